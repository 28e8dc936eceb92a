import { splitPackedRows } from '../../sheets/formats/csv-rows';
import { failure, sheetsAsSaved } from '../../sheets/formats/sheets-of';
import type { SheetFile } from '../../sheets/reading';
import { isFilled, keyOf, numberIn, type Row, type Sheet, tidy } from '../../sheets/sheet';
import { grouped } from '../hand-ins/grouped';
import { CannotMark } from '../hand-ins/limits';
import { byName, wordsOf } from '../hand-ins/names';
import type { GradebookEntry, Roster } from '../settings';
import { columnOf, is, statedMaximum, unexplainedNumber } from './headings';
import { saysDraft, type WorksheetColumns, worksheetColumns } from './moodle-worksheet';

export interface GradeColumn {
  readonly heading: string;
  readonly column: number;
  /** Where the gradebook says. */
  readonly outOf?: number;
  /** Where it only hints: numbers that may be the maximum, or 0 for one that is left blank. */
  readonly mayBeOutOf?: readonly number[];
  /** How many pupils have a mark in it already. */
  readonly filled: number;
  readonly highest?: number;
}

/** Plain data. */
export interface Gradebook extends Roster {
  readonly file: SheetFile;
  readonly sheet: Sheet;
  readonly headingRow: number;
  /** Those that the teacher can choose from. */
  readonly columns: readonly GradeColumn[];
  /** The row that says what each column is out of. */
  readonly pointsRow?: number;
  readonly worksheet?: WorksheetColumns;
  /** Canvas's columns that say who each pupil is. */
  readonly pupilColumns?: readonly number[];
}

type Layout = Omit<Gradebook, 'file' | 'sheet'>;

const HEADINGS_WITHIN = 30;
/** Canvas puts an assignment's id after its name. */
const CANVAS_ASSIGNMENT = /\(\d+\)$/;

export function plainName(name: string | undefined): string {
  return tidy(name).normalize().replace(/\s+/g, ' ');
}

function nameColumns(headings: Row): number[] {
  const [whole, first, last] = (['name', 'firstName', 'lastName'] as const).map((word) =>
    columnOf(word, headings),
  );
  if (first >= 0 && last >= 0) return whole >= 0 ? [whole] : [first, last];
  // Beside "Surname", "Name" is the first name, and beside "Prénom", "Nom" is the last.
  const isWhole = /full|display|complet|student|pupil/.test(keyOf(headings[whole]));
  return whole < 0 ? [] : (isWhole ? [whole] : [first, whole, last]).filter((column) => column >= 0);
}

/** A spreadsheet may save 101 as 101.0. */
const idIn = (cell: string | undefined): string => tidy(cell).replace(/^(\d+)[.,]0+$/, '$1');

function gradeColumn(
  rows: readonly Row[],
  entries: readonly GradebookEntry[],
  heading: string,
  column: number,
): GradeColumn {
  const marks = entries
    .map(({ row }) => tidy(rows[row][column]))
    .filter((cell) => cell && !is('notToMark', cell));
  const highest = marks.reduce((most, cell) => Math.max(most, numberIn(cell) ?? 0), 0);
  return { heading: tidy(heading), column, filled: marks.length, highest };
}

function worksheetLayout(rows: readonly Row[], headingRow: number, worksheet: WorksheetColumns): Layout {
  const entries = rows.flatMap((cells, row): GradebookEntry[] => {
    const id = /\d+$/.exec(idIn(cells[worksheet.id]))?.[0];
    if (row <= headingRow || !id) return [];
    const name = plainName(cells[worksheet.name]) || idIn(cells[worksheet.id]);
    const isDraft = worksheet.statuses.some((column) => saysDraft(cells[column])) || undefined;
    return [{ row, name, id, group: plainName(cells[worksheet.group]) || undefined, isDraft }];
  });
  const columns = [gradeColumn(rows, entries, rows[headingRow][worksheet.grade], worksheet.grade)];
  return { platform: 'moodle', headingRow, entries, columns, worksheet };
}

/** Canvas's export, Classroom's or a teacher's own. */
function listLayout(rows: readonly Row[], headingRow: number, names: readonly number[]): Layout {
  const headings = rows[headingRow];
  const places = [...headings.keys()];
  const [id, group] = (['id', 'group'] as const).map((word) => columnOf(word, headings));
  const logins = places.filter(
    (at) => is('login', headings[at]) || /^\S+@\S+$/.test(rows.at(-1)?.[at] ?? ''),
  );
  const assignments = places.filter((at) => CANVAS_ASSIGNMENT.test(tidy(headings[at])));
  const hasCanvasIds = id >= 0 && headings.some((cell) => /^sis(user|login)id$/.test(keyOf(cell)));
  const isLabelled = (cells: Row, ...words: ('outOf' | 'maximum' | 'points')[]): boolean =>
    [cells.find(isFilled), ...names.map((at) => cells[at])].some((cell) =>
      words.some((word) => is(word, cell)),
    );
  const isPoints = (cells: Row): boolean =>
    isLabelled(cells, 'outOf', 'maximum', 'points') ||
    (hasCanvasIds && !tidy(cells[id]) && assignments.some((at) => numberIn(cells[at]) !== undefined));
  const nameIn = (cells: Row): string => plainName(names.map((column) => cells[column] ?? '').join(' '));
  const isPupil = (cells: Row, row: number): boolean =>
    row > headingRow &&
    /[\p{L}\p{N}]/u.test(nameIn(cells)) &&
    nameIn(cells) !== nameIn(headings) &&
    !is('nobody', nameIn(cells)) &&
    !isPoints(cells);
  const firstPupil = rows.findIndex(isPupil);
  const found = rows.findIndex(
    (cells, row) =>
      row > headingRow &&
      isPoints(cells) &&
      cells.join() !== headings.join() &&
      (row < firstPupil || !isLabelled(cells, 'maximum')),
  );
  const pointsRow = found < 0 ? undefined : found;
  const points = rows[found] ?? [];
  if (hasCanvasIds && found < 0)
    throw new CannotMark('It has lost its row of Points Possible. Export it from Canvas again.');
  const isCanvas = hasCanvasIds || (id >= 0 && points.some((cell) => keyOf(cell) === 'pointspossible'));

  const entries = rows.flatMap((cells, row): GradebookEntry[] => {
    if (!isPupil(cells, row)) return [];
    const name = nameIn(cells);
    if (isCanvas && (!idIn(cells[id]) || keyOf(name) === 'teststudent')) return [];
    const own = logins.map((at) => tidy(cells[at]).replace(/@.*/s, '')).filter(Boolean);
    return [
      {
        row,
        name,
        id: idIn(cells[id]) || undefined,
        logins: own.length > 0 && !isCanvas ? own : undefined,
        group: plainName(cells[group]) || undefined,
      },
    ];
  });
  const isAboutPupil = (at: number): boolean =>
    [id, group, ...names, ...logins].includes(at) ||
    (['name', 'firstName', 'lastName'] as const).some((word) => is(word, headings[at]));
  const holdsMaximums = (at: number): boolean => is('outOf', headings[at]) || is('maximum', headings[at]);
  const unlabelled = rows.slice(headingRow + 1, firstPupil).filter((cells) => !nameIn(cells));
  const maximums = rows.filter((cells, row) => row > firstPupil && isPoints(cells));
  const scaled = (at: number): GradeColumn => {
    const column = gradeColumn(rows, entries, headings[at], at);
    const numbersIn = (some: readonly Row[], place: number): number[] => [
      ...new Set(some.flatMap((cells) => numberIn(cells[place]) ?? [])),
    ];
    const beside = numbersIn(holdsMaximums(at + 1) ? entries.map(({ row }) => rows[row]) : [], at + 1);
    const stated = [headings, points, ...unlabelled].flatMap((cells) => statedMaximum(cells[at]) ?? []);
    const outOf = numberIn(points[at]) ?? stated[0] ?? (beside.length === 1 ? beside[0] : undefined);
    const mayBeOutOf = [
      unexplainedNumber(column.heading) ?? [],
      beside,
      numbersIn(unlabelled, at),
      numbersIn(maximums, at).filter((number) => number !== column.highest),
      found < 0 ? [] : 0,
    ].flat();
    return { ...column, outOf, mayBeOutOf };
  };
  const takesMarks = (at: number): boolean =>
    isCanvas
      ? numberIn(points[at]) !== undefined
      : isFilled(headings[at]) && !holdsMaximums(at) && !isAboutPupil(at);
  const columns = places.filter(takesMarks).map(scaled);
  if (!isCanvas) return { platform: 'none', headingRow, entries, columns, pointsRow };
  if (columns.length === 0)
    throw new CannotMark('It has no column for marks. Make the assignment, then export it again.');
  const first = Math.min(columns[0].column, ...assignments);
  const pupilColumns = places.filter(
    (at) =>
      isAboutPupil(at) ||
      /^(sis\w+id|integrationid|section|rootaccount)$/.test(keyOf(headings[at])) ||
      (at < first && !hasCanvasIds && keyOf(headings[at]) !== 'notes'),
  );
  return { platform: 'canvas', headingRow, entries, columns, pointsRow, pupilColumns };
}

/** Under headings in any language, the names on the hand-ins show which column is theirs, or which two. */
function layoutByNames(
  rows: readonly Row[],
  known: readonly string[],
  isHandedIn: (name: string) => boolean,
): Layout | undefined {
  const words = new Set(known.flatMap(wordsOf));
  const hits = rows.flatMap((cells, row) => {
    const near = [...cells.keys()].filter((at) => words.has(wordsOf(cells[at] ?? '')[0])).slice(0, 4);
    return near
      .flatMap((one) => near.filter((other) => other >= one).map((other) => [...new Set([one, other])]))
      .filter((columns) => isHandedIn(columns.map((at) => cells[at]).join(' ')))
      .map((columns) => ({ row, columns }));
  });
  const [best] = [...grouped(hits, ({ columns }) => `${columns}`).values()].sort(
    (one, other) => other.length - one.length,
  );
  if (!best) return undefined;
  const [{ row, columns }] = best;
  const belongs = (cells: Row): boolean =>
    columns.every((at) => tidy(cells[at])) || cells.some((cell) => is('points', cell) || is('nobody', cell));
  let top = row;
  while (top > 0 && belongs(rows[top - 1])) top--;
  return top < row ? listLayout(rows, top, columns) : undefined;
}

/** `names` are those on the hand-ins. Throws `CannotMark`, with a message that doesn't repeat the file's name. */
export async function readGradebook(file: SheetFile, names: readonly string[] = []): Promise<Gradebook> {
  const sheets = await sheetsAsSaved(file)
    // A lone column of "Sample, Ada" looks like rows that are packed into one cell each.
    .then((all) =>
      all.flatMap((sheet) => (sheet.hidden ? [] : [...new Set([sheet, splitPackedRows(sheet)])])),
    )
    .catch((error) => Promise.reject(new CannotMark(failure(file.name, error).message)));
  const find = byName(names, (name) => [name]);
  const isHandedIn = (name: string): boolean => find(name).length > 0;
  const matches = ({ entries }: Layout): number =>
    entries.filter(({ name, group = '', logins = [] }) => [name, group, ...logins].some(isHandedIn)).length;
  const layoutsOf = ({ rows }: Sheet): (Layout | undefined)[] => {
    for (const [row, cells] of rows.slice(0, HEADINGS_WITHIN).entries()) {
      const worksheet = worksheetColumns(cells, rows.slice(row + 1), isHandedIn);
      if (worksheet) return [worksheetLayout(rows, row, worksheet)];
      if (nameColumns(cells).length === 0) continue;
      const headed = listLayout(rows, row, nameColumns(cells));
      return matches(headed) > 0 || headed.platform === 'canvas'
        ? [headed]
        : [headed, layoutByNames(rows, names, isHandedIn)];
    }
    return [layoutByNames(rows, names, isHandedIn)];
  };
  // A workbook may have a tab for each class.
  const [book] = sheets
    .flatMap((sheet) =>
      layoutsOf(sheet).flatMap((layout) => (layout?.entries.length ? { file, sheet, ...layout } : [])),
    )
    .sort((one, other) => matches(other) - matches(one));
  if (!book) throw new CannotMark('It has no column of pupils. Put the heading "Name" above their names.');
  return book;
}
