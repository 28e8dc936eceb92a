import { useLayoutEffect } from 'preact/hooks';
import type { Launch } from '../../core/bridge/app-calls';
import type { Copied } from '../../core/sheets/formats/copied-cells';
import { openGame } from '../games/list';
import { isTextField } from '../kit/controls/focus';
import { ask } from '../kit/controls/prompts';
import { useCommand } from '../platform/commands';
import { offerFiles } from '../platform/file-taker';
import { call, dropFiles } from '../platform/host';
import { stack } from '../platform/navigation';
import { reportFailure, toast } from '../platform/toasts';
import { startAfresh } from '../play/leave-run';

async function openFolder(token: string): Promise<void> {
  const isMarking = stack.peek().some(({ name }) => name === 'classFolder' || name === 'markedClass');
  if (isMarking || !(await call('shelf.mayBePack', token))) return startAfresh('classFolder', { token });
  // The answer isn't waited for, as at start-up nothing is on the screen yet.
  void reportFailure(async () => {
    const screen = await ask({
      title: 'Whose mazes are these?',
      message: 'A pack is played in order, for stars. A class’s hand-ins are marked.',
      answers: { pack: 'Play it as a pack', classFolder: 'Mark it as a class' },
    });
    if (screen) await startAfresh(screen, { token });
  });
}

export async function launch(wanted: Launch): Promise<void> {
  switch (wanted.open) {
    case 'level':
      if (await offerFiles(wanted.token)) return;
      return (await import('../features/opening/open-level')).openLevel({ token: wanted.token });
    case 'folder':
      return openFolder(wanted.token);
    case 'nothing':
      return void toast(wanted.why, { tone: 'warning' });
    default:
      return openGame(startAfresh, wanted.open, { seed: wanted.seed, difficulty: wanted.difficulty });
  }
}

async function playCells(copied: Copied): Promise<void> {
  await (await import('../features/opening/open-level')).openCells(copied);
}

async function showOverlay(shown: boolean): Promise<void> {
  (await import('../features/opening/drop-overlay')).showDropOverlay(shown);
}

function onPaste({ defaultPrevented, target, clipboardData }: ClipboardEvent): void {
  const taken = defaultPrevented || isTextField(target) || stack.peek().at(-1)?.name === 'editor';
  if (taken || !clipboardData) return;
  const copied = { text: clipboardData.getData('text/plain'), html: clipboardData.getData('text/html') };
  // Spreadsheets copy a picture of the cells along with them; a file manager copies the files.
  const files = [...clipboardData.files].filter(({ type }) => !type.startsWith('image/'));
  if (files.length > 0) dropFiles(files);
  else void reportFailure(() => playCells(copied));
}

function onDrag(event: DragEvent): void {
  const { type, dataTransfer, relatedTarget } = event;
  if (!dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  dataTransfer.dropEffect = 'copy';
  if (type === 'drop') dropFiles([...dataTransfer.files]);
  const hasLeft = type === 'drop' || (type === 'dragleave' && !relatedTarget);
  void showOverlay(!hasLeft);
}

/** The open dialog, dropped files and pasted cells. All that they need loads on first use. */
export function useWaysIn(): void {
  useCommand('open', async () => {
    const token = await call('levels.choose');
    if (token) await launch({ open: 'level', token });
  });
  useCommand('paste-level', async () => playCells(await call('levels.copied')));
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    window.addEventListener('paste', onPaste, { signal });
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, { signal });
    return () => stop.abort();
  }, []);
}
