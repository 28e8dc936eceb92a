import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Draft } from '../../../core/bridge/editor-calls';
import { blankDesign } from '../../../core/editing/resize';
import type { Design } from '../../../core/level/design';
import { CLASSIC_SIZE } from '../../../core/solver/generator/request';
import { Button } from '../../kit/controls/button';
import { openDialogs } from '../../kit/controls/dialog';
import { Icon } from '../../kit/controls/icon';
import { ask } from '../../kit/controls/prompts';
import { useCommand } from '../../platform/commands';
import { useIsShown, useLeaveGuard } from '../../platform/navigation';
import { ownSpritesOf } from './canvas/scene';
import { EditorDesk } from './editor-desk';
import { DraftKeeper } from './files/draft-keeper';
import { FileLink } from './files/file-link';
import { openInEditor } from './files/open-in-editor';
import { NewDialog } from './new-dialog';
import { Editor } from './state/editor';
import { keepMarkingSeen } from './state/judge';

function ChangedOnDisk({ link }: { link: FileLink }): JSX.Element {
  return (
    <div class="editor-banner warning" role="alert">
      <Icon shape="warning" />
      <p>{link.file.value?.name} or one of its sheets has changed on disk.</p>
      <Button onClick={() => link.reload()}>Load that version</Button>
      <Button onClick={() => link.save('in-place')}>Save mine…</Button>
    </div>
  );
}

function stateOf({ saving, unsaved, file }: FileLink): string | undefined {
  if (saving.value) return 'Saving…';
  if (unsaved.value) return 'Not saved';
  return file.value ? 'Saved' : undefined;
}

interface FileButtonsProps {
  readonly editor: Editor;
  readonly link: FileLink;
  readonly onNew: () => void;
}

/** Also answers the menu's commands that go with them. */
function FileButtons({ editor, link, onNew }: FileButtonsProps): JSX.Element {
  const save = (): unknown => link.save('in-place');
  const saveAs = (): unknown => link.save('elsewhere');
  const print = async (): Promise<void> =>
    (await import('../print/print-level')).printLevels([
      { design: editor.design.value, title: link.title.value },
    ]);
  const share = async (): Promise<void> => {
    const design = editor.design.value;
    const ownSprites = ownSpritesOf(design, await link.loadedPictures());
    await (await import('../sharing/share-dialog')).shareLevel({
      design,
      title: link.title.value,
      ownSprites,
    });
  };
  // A second Ctrl+S over the save's own question must not line up another of them.
  const whenFree = (command: () => unknown): (() => unknown) | null =>
    openDialogs.value.length > 0 ? null : command;
  useCommand('new-level', () => whenFree(onNew)?.());
  useCommand('open', () => whenFree(openInEditor)?.());
  useCommand('save', whenFree(save));
  useCommand('save-as', whenFree(saveAs));
  useCommand('print', whenFree(print));
  useCommand('share', whenFree(share));
  const state = stateOf(link);
  return (
    <>
      {state && (
        <span class={`tag save-state${state === 'Saved' ? ' saved' : ''}`} title={link.file.value?.name}>
          {state}
        </span>
      )}
      <div class="file-buttons">
        <Button kind="quiet" icon="file" onClick={onNew}>
          New
        </Button>
        <Button kind="quiet" icon="open" onClick={openInEditor}>
          Open
        </Button>
        <Button kind="quiet" icon="save" onClick={save}>
          Save
        </Button>
        <Button kind="quiet" onClick={saveAs}>
          Save As
        </Button>
        <Button kind="quiet" icon="print" label="Print or export" onClick={print} />
        <Button kind="quiet" icon="share" label="Share" onClick={share} />
      </div>
    </>
  );
}

interface EditorScreenProps {
  /** Without one, the editor starts on an empty room. */
  readonly design?: Design;
  /** The files that the design was read from, which Save writes back to. */
  readonly token?: string;
  readonly draft?: Draft;
}

async function mayClose(editor: Editor, link: FileLink, drafts: DraftKeeper): Promise<boolean> {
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

export function EditorScreen({ design, token, draft }: EditorScreenProps): JSX.Element {
  const [editor] = useState(() => new Editor(draft?.design ?? design ?? blankDesign(CLASSIC_SIZE)));
  const [link] = useState(() => new FileLink(editor, draft));
  const [drafts] = useState(() => new DraftKeeper(editor, link));
  const [isNewOpen, setNewOpen] = useState(false);
  const shown = useIsShown();

  useLayoutEffect(() => link.connect(token), [link, token]);
  useLayoutEffect(() => drafts.start(), [drafts]);
  useLayoutEffect(() => (shown ? keepMarkingSeen(editor.design) : undefined), [shown, editor]);
  useLeaveGuard(link.unsaved.value || link.saving.value ? () => mayClose(editor, link, drafts) : null);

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
