import type { JSX } from 'preact';
import { addressOf, contains, rangeOf } from '../../../core/editing/area';
import { pointName } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import type { EditorView } from './canvas/editor-view';
import { KeyCaps } from './keys-dialog';
import type { Editor } from './state/editor';
import { tileName } from './state/tools';
import { worksWhileHeld } from './use-editor-keys';

/** What Space would do now. */
function spaceDoes(editor: Editor): string {
  const { tool, selection, cursor, inGesture } = editor;
  if (worksWhileHeld(editor)) return tool.value === 'fill' ? 'Fill' : 'Hold to draw';
  if (inGesture.value) return 'Finish';
  if (tool.value !== 'select') return 'Begin';
  return selection.value && contains(selection.value, cursor.value) ? 'Pick up' : 'Select';
}

function Whereabouts({ editor }: { editor: Editor }): JSX.Element {
  const [cursor, selection, placement] = [
    editor.cursor.value,
    editor.selection.value,
    editor.placement.value,
  ];
  const holds = selection
    ? `${rangeOf(placement, selection)} (${selection.width} × ${selection.height})`
    : tileName(editor.design.value, cursor);
  return (
    <>
      <p class="whereabouts cut-short">
        <strong>{addressOf(placement, cursor)}</strong> <span>{pointName(cursor)}</span> {holds}
      </p>
      <KeyCaps hint={['← ↑ ↓ →', 'Move']} />
      <KeyCaps hint={['Space', spaceDoes(editor)]} />
    </>
  );
}

interface FooterProps {
  readonly editor: Editor;
  readonly view: EditorView;
  readonly onKeys: () => void;
}

export function EditorFooter({ editor, view, onKeys }: FooterProps): JSX.Element {
  return (
    <footer class="play-footer">
      <Whereabouts editor={editor} />
      <Button kind="quiet" shortcut="?" onClick={onKeys}>
        All keys
      </Button>
      <Button
        kind="quiet"
        icon="eye"
        label="Hide the route and the reach (V)"
        pressed={!editor.showsVerdict.value}
        onClick={() => editor.toggleVerdict()}
      />
      <Button kind="quiet" icon="minus" label="Zoom out (−)" onClick={() => view.zoomAtCursor('out')} />
      <Button kind="quiet" icon="plus" label="Zoom in (+)" onClick={() => view.zoomAtCursor('in')} />
      <Button kind="quiet" icon="fullScreen" label="Show the whole maze (0)" onClick={() => view.showAll()} />
    </footer>
  );
}
