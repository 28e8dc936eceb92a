import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Draft } from '../../../core/bridge/editor-calls';
import { blankDesign } from '../../../core/editing/resize';
import type { Design } from '../../../core/level/design';
import { CLASSIC_SIZE } from '../../../core/solver/generator/request';
import { ask } from '../../kit/controls/prompts';
import { useIsShown, useLeaveGuard } from '../../platform/navigation';
import { EditorDesk } from './editor-desk';
import { ChangedOnDisk, FileButtons } from './file-bar';
import { DraftKeeper } from './files/draft-keeper';
import { FileLink } from './files/file-link';
import { NewDialog } from './new-dialog';
import { Editor } from './state/editor';
import { keepMarkingSeen } from './state/judge';

interface EditorScreenProps {
  /** Without one, the editor starts on an empty room. */
  readonly design?: Design;
  /** The files that the design was read from, which Save writes back to. */
  readonly token?: string;
  readonly draft?: Draft;
}

/** The parts of one run of the editor. */
class Workbench {
  readonly editor: Editor;
  readonly link: FileLink;
  readonly drafts: DraftKeeper;

  constructor({ design, draft }: EditorScreenProps) {
    this.editor = new Editor(draft?.design ?? design ?? blankDesign(CLASSIC_SIZE));
    this.link = new FileLink(this.editor, draft);
    this.drafts = new DraftKeeper(this.editor, this.link);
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
  const { editor, link, drafts } = bench;
  const [isNewOpen, setNewOpen] = useState(false);
  const shown = useIsShown();

  useLayoutEffect(() => link.connect(props.token), [link, props.token]);
  useLayoutEffect(() => drafts.start(), [drafts]);
  useLayoutEffect(() => (shown ? keepMarkingSeen(editor.design) : undefined), [shown, editor]);
  useLeaveGuard(link.unsaved.value || link.saving.value ? () => mayClose(bench) : null);

  const openNew = (): void => {
    editor.release();
    setNewOpen(true);
  };
  return (
    <EditorDesk
      editor={editor}
      title={link.title.value}
      pictures={link.pictures}
      buttons={<FileButtons editor={editor} link={link} onNew={openNew} />}
    >
      {link.changedOnDisk.value && <ChangedOnDisk link={link} />}
      {isNewOpen && <NewDialog onClose={() => setNewOpen(false)} />}
    </EditorDesk>
  );
}
