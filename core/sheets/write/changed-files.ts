import { strFromU8, strToU8 } from 'fflate';
import type { Design } from '../../level/design';
import { listOf } from '../../text/words';
import { survives } from '../features';
import { nameParts } from '../file-names';
import { holds } from '../find/ranges';
import { surveyOf } from '../find/survey';
import { BYTE_ORDER_MARK } from '../formats/csv-text';
import type { LevelRead, SheetFile, SheetKind } from '../reading';
import { type Sheet, textSheet } from '../sheet';
import { changedCsv } from './change-csv';
import { addTable, changedSettings, changeItems, changeSettings } from './change-tables';
import { changedWorkbook } from './change-workbook';
import { type Cells, itemRows } from './design-rows';
import { planPieces } from './plan-pieces';
import { redraw } from './redraw';
import { CannotKeep, SheetChanges } from './sheet-changes';

/** A level as it was read, with all that it was read from. */
export interface OldLevel {
  readonly files: readonly SheetFile[];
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

/** Excel refuses a workbook with two tabs whose names differ only in capitals. */
function freeTabName(sheets: readonly Sheet[], file: string, kind: SheetKind): string {
  const taken = sheets.filter((sheet) => sheet.file === file).map(({ tab }) => tab?.toLowerCase());
  let name: string = kind;
  for (let number = 2; taken.includes(name); number++) name = `${kind} ${number}`;
  return name;
}

function changesFor(
  { sheets, reading }: OldLevel,
  design: Design,
  markEnds: boolean,
): Map<SheetChanges, SheetKind> {
  const all = new Map<SheetChanges, SheetKind>();
  const on = ({ file, tab }: Pick<Sheet, 'file' | 'tab'>, kind: SheetKind): SheetChanges => {
    const isIt = (sheet: Sheet): boolean => sheet.file === file && sheet.tab === tab;
    const read = sheets.find(isIt);
    const changes =
      [...all.keys()].find(({ sheet }) => isIt(sheet)) ??
      (read
        ? new SheetChanges(surveyOf(read).sheet, surveyOf(read).sheet !== read)
        : new SheetChanges({ ...textSheet(file, []), tab }));
    all.set(changes, all.get(changes) ?? kind);
    return changes;
  };
  const { drawing, design: before, tables, used } = reading;
  const maze = on(drawing, 'maze-layout');
  // A level keeps its shape: tabs in a workbook, a file for each sheet, or one sheet for all. Lines of letters hold no table.
  const add = (kind: SheetKind, rows: Cells): void => {
    const { file, tab } = drawing;
    if (tab !== undefined) addTable(on({ file, tab: freeTabName(sheets, file, kind) }, kind), 0, rows);
    else if (used.length > 1 || maze.isLetters) addTable(on({ file: `new ${kind}.csv` }, kind), 0, rows);
    else addTable(maze, drawing.sheetColumns[0], rows);
  };

  const key = sheets
    .filter(({ file, tab }) => file === drawing.file && tab === drawing.tab)
    .flatMap((sheet) => surveyOf(sheet).findKey((place) => holds(drawing.cells, place)));
  const plan = planPieces(reading, design, maze, key, markEnds);
  for (const label of plan.staleLabels) maze.set(label, { value: '', like: label });
  redraw(maze, drawing, { ...before, marks: plan.oldMarks }, { ...design, marks: plan.marks });

  const [items, settings] = ['items', 'settings'].map((kind) => tables.find((table) => table.kind === kind));
  if (items) changeItems(on(items, 'items'), items, drawing, plan.oldRows, plan.rows, design.extraColumns);
  else if (plan.rows.length + design.extraColumns.length > 0)
    add(
      'items',
      itemRows(
        plan.rows.map(({ piece }) => piece),
        design.extraColumns,
      ),
    );
  const changed = changedSettings(before, design);
  if (settings) changeSettings(on(settings, 'settings'), settings, changed);
  else if (changed.length > 1) add('settings', changed);
  return all;
}

/** Excel reads a file's first accent rightly only after a byte order mark. */
function changedText(bytes: Uint8Array, changes: SheetChanges): Uint8Array {
  const isAscii = (some: Uint8Array): boolean => some.every((byte) => byte < 128);
  const changed = changedCsv(bytes, changes);
  return isAscii(bytes) && !isAscii(changed) ? strToU8(BYTE_ORDER_MARK + strFromU8(changed)) : changed;
}

function checkKept({ file, tab, features }: Sheet): void {
  const { extension } = nameParts(file);
  if (tab !== undefined && !/^\.xls[xm]$/.test(extension))
    throw new CannotKeep(`The game reads workbooks like ${file}, but only writes .xlsx ones.`);
  const unsure = features.filter((feature) => !survives(feature, 'changes'));
  if (unsure.length > 0)
    throw new CannotKeep(`${file} has ${listOf(unsure, 'and')}, which the game can't be sure to keep right.`);
}

/** The files that must change to turn a level into a design, each changed in as few cells as will do. */
export function changedFiles(
  old: OldLevel,
  design: Design,
  markEnds: boolean,
  onProgress: (share: number) => void,
): SavedFile[] {
  const all = [...changesFor(old, design, markEnds)];
  const changed = all.map(([changes]) => changes).filter(({ rows }) => rows.size > 0);
  for (const sheet of old.sheets) if (changed.some((one) => one.sheet.file === sheet.file)) checkKept(sheet);
  return [...new Set(changed.map(({ sheet }) => sheet.file))].map((name) => {
    const [[, kind]] = all.filter(([{ sheet }]) => sheet.file === name);
    const own = changed.filter(({ sheet }) => sheet.file === name);
    const file = old.files.find((one) => one.name === name);
    const bytes = file?.bytes ?? strToU8(BYTE_ORDER_MARK);
    return {
      kind,
      replaces: file?.name,
      bytes:
        own[0].sheet.tab === undefined ? changedText(bytes, own[0]) : changedWorkbook(bytes, own, onProgress),
    };
  });
}
