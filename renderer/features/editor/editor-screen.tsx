import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Draft } from '../../../core/bridge/editor-calls';
import { blankDesign } from '../../../core/editing/resize';
import type { Design } from '../../../core/level/design';
import { CLASSIC_SIZE } from '../../../core/solver/generator/request';
import type { CanvasEvents } from '../../kit/canvas/painter';
import { ask } from '../../kit/controls/prompts';
import { useUndoCommands } from '../../kit/input/controls';
import { useIsShown, useLeaveGuard } from '../../platform/navigation';
import { Stage } from '../../play/stage';
import { AssignmentTicks } from '../assignment/assignment-ticks';
import { editorPointer } from './canvas/editor-pointer';
import { EditorView } from './canvas/editor-view';
import { EditorFooter } from './editor-footer';
import { FileBar } from './file-bar';
import { DraftKeeper } from './files/draft-keeper';
import { FileLink } from './files/file-link';
import { KeysDialog } from './keys-dialog';
import { NewDialog } from './new-dialog';
import { SettingsDialog } from './settings-dialog';
import { Editor } from './state/editor';
import { type Judgement, keepJudging, keepMarkingSeen } from './state/judge';
import { testPlay } from './test-play';
import { Toolbox } from './toolbox';
import { useClipboard } from './use-clipboard';
import { useEditorKeys } from './use-editor-keys';
import { VerdictBar } from './verdict-bar';
import './files/dialogs.css';
import './editor.css';

interface EditorScreenProps {
  /** Without one, the editor starts on an empty room. */
  readonly design?: Design;
  /** The files that the design was read from, which Save writes back to. */
  readonly token?: string;
  readonly draft?: Draft;
}

/** The parts of one run of the editor. */
class Workbench {
  readonly judgement = signal<Judgement | null>(null);
  readonly editor: Editor;
  readonly link: FileLink;
  readonly drafts: DraftKeeper;
  readonly view: EditorView;
  readonly pointer: CanvasEvents;

  constructor({ design, draft }: EditorScreenProps) {
    this.editor = new Editor(draft?.design ?? design ?? blankDesign(CLASSIC_SIZE));
    this.link = new FileLink(this.editor, draft);
    this.drafts = new DraftKeeper(this.editor, this.link);
    this.view = new EditorView(this.editor, this.judgement, this.link.pictures);
    this.pointer = editorPointer(this.editor, this.view);
  }
}

async function mayClose({ editor, link, drafts }: Workbench): Promise<boolean> {
  editor.release();
  await link.settled();
  while (link.unsaved.value) {
    const answer = await ask({
      title: 'Save your changes?',
      message: `"${link.title.value}" has changes that are not saved.`,
      answers: { save: 'Save', discard: "Don't save" },
      dangerous: 'discard',
    });
    if (answer === 'discard') break;
    if (!answer || !(await link.save('in-place'))) return false;
  }
  await drafts.letGo();
  return true;
}

export function EditorScreen(props: EditorScreenProps): JSX.Element {
  const [bench] = useState(() => new Workbench(props));
  const { editor, link, drafts, view, judgement } = bench;
  const [dialog, setDialog] = useState<'new' | 'settings' | 'keys' | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const shown = useIsShown();

  useLayoutEffect(() => link.connect(props.token), [link, props.token]);
  useLayoutEffect(() => drafts.start(), [drafts]);
  useLayoutEffect(() => view.follow(), [view]);
  useLayoutEffect(
    () => (shown ? keepJudging(editor.design, judgement) : undefined),
    [shown, editor, judgement],
  );
  useLayoutEffect(() => (shown ? keepMarkingSeen(editor.design) : undefined), [shown, editor]);
  useLeaveGuard(link.unsaved.value || link.saving.value ? () => mayClose(bench) : null);

  const focusMaze = (): void => root.current?.querySelector('canvas')?.focus();
  const show = (wanted: typeof dialog) => (): void => {
    editor.release();
    setDialog(wanted);
  };
  const play = (): Promise<void> => {
    editor.release();
    return testPlay(editor.design.value, link.title.value, link.pictures.value, editor.placement.value);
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
      <FileBar editor={editor} link={link} onNew={show('new')} onPlay={play} />
      <div class="editor-middle">
        <div class="editor-sheet">
          <Stage painter={view.painter} label="The maze being drawn" events={bench.pointer} />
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
      {dialog === 'new' && <NewDialog onClose={show(null)} />}
      {dialog === 'settings' && <SettingsDialog editor={editor} onClose={show(null)} />}
      {dialog === 'keys' && <KeysDialog onClose={show(null)} />}
    </div>
  );
}
