import { strToU8 } from 'fflate';
import type { Design } from '../../level/design';
import { cellName } from '../address';
import { numberInBrackets } from '../find/meanings';
import { holds } from '../find/ranges';
import { surveyOf } from '../find/survey';
import { BYTE_ORDER_MARK } from '../formats/csv-text';
import { formatOfFile } from '../formats/sheets-of';
import type { LevelRead, SheetFile, SheetKind } from '../reading';
import { type Sheet, textSheet } from '../sheet';
import { csvFile } from './change-csv';
import { OdsFile } from './change-ods';
import { addTable, changedSettings, changeItems, changeSettings } from './change-tables';
import { XlsxFile } from './change-xlsx';
import { itemRows, type NewRows } from './design-rows';
import { planItems } from './plan-items';
import { redraw } from './redraw';
import { CannotKeep, type EditableFile, SheetChanges } from './sheet-changes';

/** A level as it was read, with all that it was read from. */
interface OldLevel {
  /** By their names. */
  readonly files: ReadonlyMap<string, EditableFile>;
  readonly sheets: readonly Sheet[];
  readonly reading: LevelRead;
}

export interface SavedFile {
  /** The first kind of sheet that the level has in it. */
  readonly kind: SheetKind;
  /** The name of the file that it is made from. A new file has none. */
  readonly replaces?: string;
  readonly bytes: Uint8Array;
}

/** One try at saving. */
export interface Written {
  readonly files: readonly SavedFile[];
  /** Whether the files, once read back, show all that the edits didn't touch just as it was. */
  keepsTheRest(sheets: readonly Sheet[]): boolean;
}

export async function editable({ name, bytes }: SheetFile): Promise<EditableFile> {
  const format = (await formatOfFile(bytes)).name;
  if (format === 'text') return csvFile(bytes);
  if (format === 'xlsx') return new XlsxFile(bytes);
  if (format === 'ods') return new OdsFile(bytes);
  const refuse = (): never => {
    throw new CannotKeep(`The game reads files like ${name}, but only writes .xlsx, .ods and CSV ones.`);
  };
  return { formulas: [], references: () => [], with: refuse };
}

type SheetName = Pick<Sheet, 'file' | 'tab'>;

const named =
  ({ file, tab }: SheetName) =>
  (sheet: SheetName): boolean =>
    sheet.file === file && sheet.tab === tab;

/** Excel refuses a workbook with two tabs whose names differ only in capitals. */
function freeTabName(sheets: readonly Sheet[], file: string, kind: SheetKind): string {
  const taken = sheets.filter((sheet) => sheet.file === file).map(({ tab }) => tab?.toLowerCase());
  let name: string = kind;
  for (let number = 2; taken.includes(name); number++) name = `${kind} ${number}`;
  return name;
}

function changesFor(
  { files, sheets, reading }: OldLevel,
  design: Design,
  markEnds: boolean,
): Map<SheetChanges, SheetKind> {
  const all = new Map<SheetChanges, SheetKind>();
  const on = ({ file, tab }: SheetName, kind: SheetKind): SheetChanges => {
    const isIt = named({ file, tab });
    const read = sheets.find(isIt);
    const changes =
      [...all.keys()].find(({ sheet }) => isIt(sheet)) ??
      (read
        ? new SheetChanges(surveyOf(read).sheet, files.get(file), surveyOf(read).sheet !== read)
        : new SheetChanges({ ...textSheet(file, []), tab }));
    all.set(changes, all.get(changes) ?? kind);
    return changes;
  };
  const { drawing, design: before, tables, used } = reading;
  const maze = on(drawing, 'maze-layout');
  const hasBrackets = (row: number): boolean =>
    [drawing.cells.left, drawing.cells.right].some(
      (column) => numberInBrackets(maze.textAt({ row, column })) !== undefined,
    );
  if (drawing.sheetRows.some(hasBrackets))
    throw new CannotKeep(`The rows of ${drawing.file} are lists in brackets, which the game can't write.`);
  // A level keeps its shape: tabs in a workbook, a file for each sheet, or one sheet for all. Lines of letters hold no table.
  const add = (kind: SheetKind, rows: NewRows): void => {
    const { file, tab } = drawing;
    if (tab !== undefined) addTable(on({ file, tab: freeTabName(sheets, file, kind) }, kind), 0, rows);
    else if (used.length > 1 || maze.isLetters) addTable(on({ file: `new ${kind}.csv` }, kind), 0, rows);
    else addTable(maze, drawing.sheetColumns[0], rows);
  };

  const key = sheets
    .filter(named(drawing))
    .flatMap((sheet) => surveyOf(sheet).findKey((place) => holds(drawing.cells, place)));
  const plan = planItems(reading, design, maze, key, markEnds);
  for (const label of plan.staleLabels) maze.set(label, { value: '', like: label });
  redraw(maze, drawing, { ...before, marks: plan.oldMarks }, { ...design, marks: plan.marks });

  const [items, settings] = ['items', 'settings'].map((kind) => tables.find((table) => table.kind === kind));
  const listed = plan.rows.map(({ item }) => item);
  if (items) changeItems(on(items, 'items'), items, drawing, plan.oldRows, plan.rows, design.extraColumns);
  else if (listed.length + design.extraColumns.length > 0)
    add('items', itemRows(listed, design.extraColumns));
  const changed = changedSettings(before, design);
  if (settings) changeSettings(on(settings, 'settings'), settings, changed);
  else if (changed.length > 1) add('settings', changed);
  return all;
}

/**
 * A workbook saves each formula's result. Those that the changes outdate are taken out, so that a spreadsheet works
 * them out on opening. Returns the changes with those that this needs on other tabs.
 */
function withoutOldResults(
  file: EditableFile,
  sheets: readonly Sheet[],
  given: readonly SheetChanges[],
): SheetChanges[] {
  const shared = given.flatMap((changes) => changes.changedFormulas()).find(({ isShared }) => isShared);
  if (shared)
    throw new CannotKeep(
      `Cell ${cellName(shared)} of ${sheets[0].file} holds a formula that other cells share. Change that cell in your spreadsheet program.`,
    );
  const byTab = new Map(given.map((changes) => [changes.sheet.tab?.toLowerCase(), changes]));
  const current = new Set(file.formulas);
  for (let before = Infinity; current.size < before; ) {
    before = current.size;
    for (const formula of current) {
      if (!formula.reads.some((range) => byTab.get(range.tab)?.altersAnyOf(range))) continue;
      current.delete(formula);
      const sheet = sheets.find(({ tab }) => tab === formula.tab);
      if (!sheet) continue;
      const changes = byTab.get(formula.tab.toLowerCase()) ?? new SheetChanges(sheet, file);
      byTab.set(formula.tab.toLowerCase(), changes);
      const place = changes.moved(formula);
      const cell = changes.at(place);
      if (cell?.keepsFormula) changes.set(place, { ...cell, value: '' });
    }
  }
  return [...byTab.values()];
}

function keepsOtherCells(
  before: Sheet,
  after: Sheet | undefined,
  changes: SheetChanges | undefined,
): boolean {
  const textAt = (sheet: Sheet | undefined, row: number, column: number): string =>
    sheet?.rows[row]?.[column] ?? '';
  // A merged cell shows whatever the cell to its left, or above it, does.
  const follows = (row: number, column: number, up: number, left: number): boolean =>
    [before, after].every((sheet) => textAt(sheet, row, column) === textAt(sheet, row - up, column - left));
  return before.rows.every((texts, row) => {
    const changed = changes?.rows.get(row);
    if (changed && changes?.isLetters) return true;
    return texts.every(
      (text, column) =>
        text === textAt(after, row, column) ||
        changed?.[column] !== undefined ||
        follows(row, column, 0, 1) ||
        follows(row, column, 1, 0),
    );
  });
}

/** The files that must change to turn a level into a design, each changed in as few cells as will do. */
export function changedFiles(
  old: OldLevel,
  design: Design,
  markEnds: boolean,
  onProgress: (share: number) => void,
): Written {
  const kinds = changesFor(old, design, markEnds);
  const edited = [...kinds.keys()].filter(({ rows }) => rows.size > 0);
  const all: SheetChanges[] = [];
  const files = [...new Set(edited.map(({ sheet }) => sheet.file))].map((name) => {
    const isOwn = ({ sheet }: SheetChanges): boolean => sheet.file === name;
    const [[, kind]] = [...kinds].filter(([changes]) => isOwn(changes));
    const file = old.files.get(name) ?? csvFile(strToU8(BYTE_ORDER_MARK));
    const sheets = old.sheets.filter((sheet) => sheet.file === name);
    const changes = withoutOldResults(file, sheets, edited.filter(isOwn));
    all.push(...changes);
    return { kind, replaces: old.files.has(name) ? name : undefined, bytes: file.with(changes, onProgress) };
  });
  const keepsTheRest = (sheets: readonly Sheet[]): boolean =>
    old.sheets.every((before) => {
      const isIt = named(before);
      const changes = all.find(({ sheet }) => isIt(sheet));
      return keepsOtherCells(before, sheets.find(isIt), changes);
    });
  return { files, keepsTheRest };
}
