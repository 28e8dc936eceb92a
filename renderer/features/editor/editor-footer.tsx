import type { JSX } from 'preact';
import { addressOf, contains, rangeOf } from '../../../core/editing/area';
import { pointName } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import type { EditorView } from './canvas/editor-view';
import type { Editor } from './state/editor';
import { COMMAND_KEY, PLAY_KEY, tileName } from './state/tools';
import { worksWhileHeld } from './use-editor-keys';

/** Key caps, parted by spaces, and what they do. */
type KeyHelp = readonly [keys: string, does: string];

const HINTS: readonly KeyHelp[] = [
  ['← ↑ ↓ →', 'Move the cursor'],
  [`${COMMAND_KEY} →`, 'Move ten tiles'],
  ['Home End', 'To the left or right'],
  ['PgUp PgDn', 'To the top or bottom'],
  ['Space', 'Use the tool'],
  ['Esc', 'Cancel or deselect'],
  ['Shift →', 'Select'],
  [`${COMMAND_KEY} A`, 'Select all'],
  ['Delete', 'Erase'],
  [`${COMMAND_KEY} C X V`, 'Copy, cut, paste'],
  [`${COMMAND_KEY} Z Y`, 'Undo, redo'],
  [`${COMMAND_KEY} S`, 'Save'],
  ['+ − 0', 'Zoom, or show it all'],
  ['V', 'Hide the route'],
  ['T', 'Title, size and settings'],
  [PLAY_KEY, 'Play, and come back'],
];

function KeyCaps({ hint: [keys, does] }: { hint: KeyHelp }): JSX.Element {
  return (
    <span class="key-hint">
      {keys.split(' ').map((key) => (
        <kbd key={key} class="key">
          {key}
        </kbd>
      ))}
      <span>{does}</span>
    </span>
  );
}

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="The editor's keys" onCancel={onClose}>
      <div class="editor-keys">
        {HINTS.map((hint) => (
          <KeyCaps key={hint[1]} hint={hint} />
        ))}
      </div>
      <p class="soft">
        Each tool and paint shows its key. The right mouse button erases. The wheel scrolls, and with{' '}
        {COMMAND_KEY} it zooms. Copy and paste work with a spreadsheet.
      </p>
      <div class="actions">
        <Button kind="primary" onClick={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}

/** What Space would do now. */
function spaceDoes(editor: Editor): string {
  const { tool, selection, cursor, inGesture } = editor;
  if (worksWhileHeld(editor)) return tool.value === 'fill' ? 'Fill' : 'Hold to draw';
  if (inGesture.value) return 'Finish';
  if (tool.value !== 'select') return 'Begin';
  return selection.value && contains(selection.value, cursor.value) ? 'Pick up' : 'Select';
}

function Whereabouts({ editor }: { editor: Editor }): JSX.Element {
  const cursor = editor.cursor.value;
  const selection = editor.selection.value;
  const placement = editor.placement.value;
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
