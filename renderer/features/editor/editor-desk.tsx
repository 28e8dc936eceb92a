import './files/dialogs.css';
import './editor.css';
import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../kit/controls/button';
import { TitleBar } from '../../kit/controls/page';
import { useUndoCommands } from '../../kit/input/controls';
import { goBack, openScreen, useIsShown } from '../../platform/navigation';
import { Stage } from '../../play/stage';
import { AssignmentTicks } from '../assignment/assignment-ticks';
import { editorPointer } from './canvas/editor-pointer';
import { EditorView } from './canvas/editor-view';
import { ownSpritesOf, type Pictures } from './canvas/scene';
import { EditorFooter, KeysDialog } from './editor-footer';
import { SettingsDialog } from './settings-dialog';
import type { Editor } from './state/editor';
import { type Judgement, keepJudging } from './state/judge';
import { PLAY_KEY } from './state/tools';
import { Toolbox } from './toolbox';
import { useClipboard } from './use-clipboard';
import { useEditorKeys } from './use-editor-keys';
import { useListener } from './use-listener';
import { VerdictBar } from './verdict-bar';

function TestPlayBanner(): JSX.Element {
  useListener('keydown', (event) => {
    if (event.key !== PLAY_KEY) return;
    event.preventDefault();
    void goBack();
  });
  return (
    <div class="editor-banner">
      <p>A test play. It stays off the leaderboard.</p>
      <Button icon="pencil" shortcut={PLAY_KEY} onClick={goBack}>
        Back to the editor
      </Button>
    </div>
  );
}

interface EditorDeskProps {
  readonly editor: Editor;
  readonly title: string;
  readonly pictures: ReadonlySignal<Pictures>;
  /** For the title bar, before Play. */
  readonly buttons: ComponentChildren;
  /** Under the title bar. */
  readonly children?: ComponentChildren;
}

/** All of the editor but its files, which the app and the workshop each keep in their own way. */
export function EditorDesk({ editor, title, pictures, buttons, children }: EditorDeskProps): JSX.Element {
  const [judgement] = useState(() => signal<Judgement | null>(null));
  const view = useMemo(() => new EditorView(editor, judgement, pictures), [editor, judgement, pictures]);
  const pointer = useMemo(() => editorPointer(editor, view), [editor, view]);
  const [dialog, setDialog] = useState<'settings' | 'keys' | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const shown = useIsShown();

  useLayoutEffect(() => view.follow(), [view]);
  useLayoutEffect(
    () => (shown ? keepJudging(editor.design, judgement) : undefined),
    [shown, editor, judgement],
  );

  const focusMaze = (): void => root.current?.querySelector('canvas')?.focus();
  const show = (wanted: typeof dialog) => (): void => {
    editor.release();
    setDialog(wanted);
  };
  const play = (): Promise<void> => {
    editor.release();
    const [design, placement] = [editor.design.value, editor.placement.value];
    const level = { design, title, placement, ownSprites: ownSpritesOf(design, pictures.value) };
    return openScreen('maze', { ...level, practice: true, onEdit: goBack, banner: <TestPlayBanner /> });
  };
  useEditorKeys(editor, view, { play, showSettings: show('settings'), showKeys: show('keys'), focusMaze });
  useClipboard(editor);
  useUndoCommands(editor);

  return (
    <div
      ref={root}
      class="editor"
      onClickCapture={({ target, detail }) => {
        // After a click, the arrows and Space belong to the maze again.
        if (detail > 0 && target instanceof Element && !target.closest('dialog')) focusMaze();
      }}
    >
      <TitleBar title={title}>
        {buttons}
        <Button kind="primary" icon="play" shortcut={PLAY_KEY} onClick={play}>
          Play
        </Button>
      </TitleBar>
      {children}
      <div class="editor-middle">
        <div class="editor-sheet">
          <Stage painter={view.painter} label="The maze being drawn" events={pointer} />
          <AssignmentTicks design={() => editor.design.value} />
          <VerdictBar
            editor={editor}
            judgement={judgement}
            onMended={(mend) => {
              if (mend.kind === 'sweet') view.reveal(mend);
              focusMaze();
            }}
          />
        </div>
        <Toolbox editor={editor} onSettings={show('settings')} />
      </div>
      <EditorFooter editor={editor} view={view} onKeys={show('keys')} />
      {dialog === 'settings' && <SettingsDialog editor={editor} onClose={show(null)} />}
      {dialog === 'keys' && <KeysDialog onClose={show(null)} />}
    </div>
  );
}
