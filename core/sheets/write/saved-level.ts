import type { Design } from '../../level/design';
import { cellName } from '../address';
import { cellOfTile, type Placement } from '../placement';
import { parseFiles } from '../read/read-level';
import { type ParsedFiles, readSheets } from '../read/read-sheets';
import { recall, remember } from '../read/remembered';
import { type Answers, type DrawingRead, type Message, messageLine, type SheetFile } from '../reading';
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
  /** Set where the edits leave the reader with a question. They settle it, and are to be remembered. */
  readonly answers?: Answers;
}

/** How a maze was read before it was edited, and the answers that held then. */
interface Known {
  readonly drawing: DrawingRead;
  readonly answers: Answers;
  /** Set where it has answers, without which the reader would at worst ask. Saving keeps it so. */
  readonly onlyAsked: boolean;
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

/** Whether the files would silently open as another level on a computer that has none of the user's answers. */
function misleads(parsed: ParsedFiles, design: Design): boolean {
  const { reading } = readSheets(parsed, {});
  return reading.ok && !isSameLevel(reading.design, design);
}

/**
 * The editor knows where the maze is and what its looks mean, so it can answer a question that an edit raises.
 * It gives as few answers as will do, since they hold for later edits in the spreadsheet too.
 */
function answered(
  parsed: ParsedFiles,
  design: Design,
  { drawing, answers: given }: Known,
): Pick<PlacedLevel, 'placement' | 'answers'> | undefined {
  const { row: bottom, column: right } = cellOfTile(drawing, { x: design.width - 1, y: design.height - 1 });
  const { tab, borders } = drawing;
  const place = { ...given, tab, borders, cells: { ...drawing.cells, bottom, right } };
  const roles = drawing.looks.flatMap(({ look, role }) => (role ? [{ look, role }] : []));
  for (const tried of [place, { ...place, roles }]) {
    if (!readSheets(parsed, tried).reading.ok) continue;
    const answers = remember(parsed, tried);
    const { reading } = recall(parsed, answers);
    if (reading.ok && isSameLevel(reading.design, design)) return { placement: reading.drawing, answers };
  }
  return undefined;
}

async function firstThatReadsBack(
  ways: readonly Way[],
  design: Design,
  old: OldFiles,
  onProgress: OnProgress,
  known?: Known,
): Promise<PlacedLevel> {
  let withWarnings: PlacedLevel | undefined;
  let withAnswers: PlacedLevel | undefined;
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
    if (!keepsTheRest(parsed.sheets)) continue;
    if (known?.onlyAsked && misleads(parsed, design)) continue;
    const settled = known && !reading.ok && reading.questions.length > 0 && answered(parsed, design, known);
    if (settled) withAnswers = { maze: old.maze, files, ...settled };
    if (!reading.ok || !isSameLevel(reading.design, design)) continue;
    const placed = { maze: old.maze, files, placement: reading.drawing };
    // An author's files may have warnings of their own, but a new file should have none.
    if (old.files.length > 0 || reading.warnings.length === 0) return placed;
    withWarnings ??= placed;
  }
  const nextBest = withWarnings ?? withAnswers;
  if (nextBest) return nextBest;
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
  const { files } = old;
  const nothing = { ...old, files: [], answers: {} };
  if (!files.some(({ name }) => name === old.maze))
    return firstThatReadsBack(afresh(design, old.maze), design, nothing, onProgress);

  const parsed = await parseFiles(files, between(onProgress, 0, 0.3));
  const { reading, answers } = recall(parsed, old.answers);
  if (!reading.ok)
    throw new CannotKeep(
      `What is there now doesn't read as a level, and would be lost. ${messageLine(reading.problems[0])}`,
    );
  const maze = reading.drawing.file;
  if (isSameLevel(reading.design, design)) return { maze, files: [], placement: reading.drawing };
  const readBack = (ways: readonly Way[], known?: Known): Promise<PlacedLevel> =>
    firstThatReadsBack(ways, design, { ...old, maze }, between(onProgress, 0.4, 1), known);
  if (await isUntouched(files, reading.design)) return readBack(afresh(design, maze, maze));
  const used = files.filter(({ name }) => reading.used.includes(name));
  const opened = await Promise.all(used.map(async (file) => [file.name, await editable(file)] as const));
  const onlyAsked = Object.keys(old.answers).length > 0 && !misleads(parsed, reading.design);
  const level = { files: new Map(opened), sheets: parsed.sheets, reading };
  return readBack(
    [false, true].map((markEnds) => (onStep) => changedFiles(level, design, markEnds, onStep)),
    { drawing: reading.drawing, answers, onlyAsked },
  );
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
