import type { JSX } from 'preact';
import { Button } from '../../kit/controls/button';
import { openDialogs } from '../../kit/controls/dialog';
import { Icon } from '../../kit/controls/icon';
import { useCommand } from '../../platform/commands';
import { ownSpritesOf } from './canvas/scene';
import type { FileLink } from './files/file-link';
import { openInEditor } from './files/open-in-editor';
import type { Editor } from './state/editor';

export function ChangedOnDisk({ link }: { link: FileLink }): JSX.Element {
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
export function FileButtons({ editor, link, onNew }: FileButtonsProps): JSX.Element {
  const save = (): unknown => link.save('in-place');
  const saveAs = (): unknown => link.save('elsewhere');
  const print = async (): Promise<void> =>
    (await import('../print/print-level')).printLevels([
      { design: editor.design.value, title: link.title.value },
    ]);
  const share = async (): Promise<void> => {
    const design = editor.design.value;
    const level = {
      design,
      title: link.title.value,
      ownSprites: ownSpritesOf(design, await link.loadedPictures()),
    };
    await (await import('../sharing/share-dialog')).shareLevel(level);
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
