import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Design } from '../../../core/level/design';
import type { Placement } from '../../../core/sheets/placement';
import { asFileName } from '../../../core/text/words';
import { EditorDesk } from '../../features/editor/editor-desk';
import { Editor } from '../../features/editor/state/editor';
import { shortcutOf } from '../../features/editor/use-editor-keys';
import { useListener } from '../../features/editor/use-listener';
import { Button } from '../../kit/controls/button';
import { openDialogs } from '../../kit/controls/dialog';
import { Icon } from '../../kit/controls/icon';
import { withProgress } from '../../kit/controls/with-progress';
import { runJob } from '../../platform/jobs';
import { reportFailure } from '../../platform/toasts';
import { download } from '../shared-page/browser-host';
import { type KeptMaze, keepMaze } from './kept-mazes';

export interface WorkshopEditorProps extends Omit<KeptMaze, 'id'> {
  /** The id that it is kept under, and that of the kept maze that it was begun from. */
  readonly ids: readonly [id: string, begunFrom?: string];
  readonly placement?: Placement;
  /** Whether it is worth keeping before the first edit. */
  readonly isNew?: boolean;
}

export const UNTITLED = 'My maze';
const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const NO_PICTURES = signal(new Map());

/** Always a new workbook, which has been read back as this very maze with no question. */
async function saveToHandIn(design: Design, title: string): Promise<void> {
  const old = { maze: `${asFileName(title) || UNTITLED}.xlsx`, files: [], answers: {} };
  const saved = await withProgress('Saving the maze', (options) =>
    runJob('saveLevel', { design, old }, options),
  );
  if (!saved) return;
  if ('reason' in saved) throw new Error(saved.reason);
  download(saved.maze, saved.files[0].bytes as Uint8Array<ArrayBuffer>, WORKBOOK);
}

export function WorkshopEditor({
  ids: [id],
  design,
  placement,
  isNew,
  ...given
}: WorkshopEditorProps): JSX.Element {
  const [editor] = useState(() => {
    const made = new Editor(design);
    if (placement) made.placement.value = placement;
    return made;
  });
  const history = editor.history.value;
  const title = history.design.title || given.title;
  const [untouched] = useState(isNew ? null : history);
  const [isKept, setKept] = useState(true);
  useLayoutEffect(() => {
    if (history !== untouched) setKept(keepMaze({ id, title, design: history.design }));
  }, [history]);
  const save = (): Promise<void> => {
    editor.release();
    return saveToHandIn(editor.design.value, title);
  };
  useListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || shortcutOf(event) !== 'S') return;
    // The browser would save the page, which holds no maze.
    event.preventDefault();
    if (!event.repeat && openDialogs.peek().length === 0) void reportFailure(save);
  });
  return (
    <EditorDesk
      editor={editor}
      title={title}
      pictures={NO_PICTURES}
      buttons={
        <Button icon="save" onClick={save}>
          Save to hand in
        </Button>
      }
    >
      {!isKept && (
        <div class="editor-banner warning" role="alert">
          <Icon shape="warning" />
          <p>This browser can't keep your maze. Choose Save to hand in before you close the page.</p>
        </div>
      )}
    </EditorDesk>
  );
}
