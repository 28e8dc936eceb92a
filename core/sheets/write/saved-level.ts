import type { Design } from '../../level/design';
import { cellName } from '../address';
import type { Placement } from '../placement';
import { parseFiles } from '../read/read-level';
import { recall } from '../read/remembered';
import { type Answers, type Message, messageLine, type SheetFile } from '../reading';
import { changedFiles, editable, type SavedFile, type Written } from './changed-files';
import { isSameLevel } from './design-rows';
import { isNewFile, newFile, plainFile } from './new-file';
import { formatOf } from './save-formats';
import { CannotKeep } from './sheet-changes';

/** What lies where a level is to be saved. */
export interface OldFiles {
  /** The name of the maze's file, which need not be there yet. */
  readonly maze: string;
  readonly files: readonly SheetFile[];
  readonly answers: Answers;
}

export interface SavedLevel {
  /** The name of the maze's file. */
  readonly maze: string;
  /** Only those that change. */
  readonly files: readonly SavedFile[];
}

export interface PlacedLevel extends SavedLevel {
  /** Where the maze then lies on its sheet. */
  readonly placement: Placement;
}

type OnProgress = (share: number) => void;
/** A way to write a level. It counts only if the result reads back as that level. */
type Way = (onProgress: OnProgress) => Written;

const between =
  (onProgress: OnProgress, from: number, to: number): OnProgress =>
  (share) =>
    onProgress(from + share * (to - from));

function afresh(design: Design, name: string, replaces?: string): Way[] {
  const format = formatOf(name);
  if (!format) throw new CannotKeep(`${name} is gone, and the game makes only .xlsx and .csv files.`);
  return [newFile, plainFile].map((write) => (onProgress) => ({
    files: [{ kind: 'maze-layout', replaces, bytes: write(design, format, onProgress) }],
    keepsTheRest: () => true,
  }));
}

/** A file that is just what the game would write has nothing in it to keep. */
async function isUntouched([file, other]: readonly SheetFile[], design: Design): Promise<boolean> {
  const format = formatOf(file.name);
  return !other && format !== undefined && isNewFile(file.bytes, design, format);
}

async function firstThatReadsBack(
  ways: readonly Way[],
  design: Design,
  old: OldFiles,
  onProgress: OnProgress,
): Promise<PlacedLevel> {
  let withWarnings: PlacedLevel | undefined;
  let formula: Message | undefined;
  for (const way of ways) {
    const { files, keepsTheRest } = way(between(onProgress, 0, 0.5));
    const nameOf = ({ kind, replaces }: SavedFile): string =>
      replaces ?? (kind === 'maze-layout' ? old.maze : `new ${kind}.csv`);
    const result = [
      ...old.files.filter(({ name }) => !files.some(({ replaces }) => replaces === name)),
      ...files.map((file) => ({ name: nameOf(file), bytes: file.bytes })),
    ];
    const parsed = await parseFiles(result, between(onProgress, 0.5, 1));
    const { reading } = recall(parsed, old.answers);
    const unsaved = new Set(parsed.sheets.flatMap(({ unsavedFormulas }) => unsavedFormulas.map(cellName)));
    if (!reading.ok) formula ??= reading.problems.find(({ cell = '' }) => unsaved.has(cell));
    if (!reading.ok || !isSameLevel(reading.design, design) || !keepsTheRest(parsed.sheets)) continue;
    const placed = { maze: old.maze, files, placement: reading.drawing };
    // An author's files may have warnings of their own, but a new file should have none.
    if (old.files.length > 0 || reading.warnings.length === 0) return placed;
    withWarnings ??= placed;
  }
  if (withWarnings) return withWarnings;
  if (formula)
    throw new CannotKeep(
      `These edits change the result of the formula in cell ${formula.cell} of ${formula.file}, which the level is read from. Make them in your spreadsheet program.`,
    );
  throw new CannotKeep(
    old.files.length > 0
      ? `The way that ${old.maze} is drawn can't hold these edits: it would open as a different level.`
      : `As ${old.maze}, this would open as a different level. Try the other kind of file.`,
  );
}

async function save(design: Design, old: OldFiles, onProgress: OnProgress): Promise<PlacedLevel> {
  const { files, answers } = old;
  if (!files.some(({ name }) => name === old.maze))
    return firstThatReadsBack(
      afresh(design, old.maze),
      design,
      { ...old, files: [], answers: {} },
      onProgress,
    );

  const parsed = await parseFiles(files, between(onProgress, 0, 0.3));
  const { reading } = recall(parsed, answers);
  if (!reading.ok)
    throw new CannotKeep(
      `What is there now doesn't read as a level, and would be lost. ${messageLine(reading.problems[0])}`,
    );
  const maze = reading.drawing.file;
  if (isSameLevel(reading.design, design)) return { maze, files: [], placement: reading.drawing };
  const readBack = (ways: readonly Way[]): Promise<PlacedLevel> =>
    firstThatReadsBack(ways, design, { ...old, maze }, between(onProgress, 0.4, 1));
  if (await isUntouched(files, reading.design)) return readBack(afresh(design, maze, maze));
  const used = files.filter(({ name }) => reading.used.includes(name));
  const opened = await Promise.all(used.map(async (file) => [file.name, await editable(file)] as const));
  const level = { files: new Map(opened), sheets: parsed.sheets, reading };
  return readBack([false, true].map((markEnds) => (onStep) => changedFiles(level, design, markEnds, onStep)));
}

/** The files that hold a design in place of some others, with nothing of those lost. Or else why there are none. */
export async function savedLevel(
  design: Design,
  old: OldFiles,
  onProgress: OnProgress = () => {},
): Promise<PlacedLevel | { readonly reason: string }> {
  try {
    return await save(design, old, onProgress);
  } catch (error) {
    if (error instanceof CannotKeep) return { reason: error.message };
    throw error;
  }
}
