import type { Design } from '../../level/design';
import { EFFECTS } from '../../level/items';
import { IDENTITIES } from '../../level/roles';
import { BYTE_ORDER_MARK, toCsv } from '../formats/csv-text';
import {
  isPlain,
  itemRows,
  itemsAndEnds,
  type ListedItem,
  mazeRows,
  type NewRows,
  settingsRows,
} from './design-rows';
import type { SaveFormat } from './save-formats';
import { type NewTab, type SymbolColour, workbookOf, workbookParts } from './write-workbook';
import { zipHolds } from './zip-files';

const MARKS = (['start', 'exit', ...EFFECTS] as const).map(
  (role) => [role, IDENTITIES[role].letter] as const,
);

const KEY: NewRows = [
  ['Key'],
  ['x', 'Wall'],
  ['o', 'Floor'],
  ...MARKS.map(([role, letter]) => [letter, IDENTITIES[role].name]),
];
/** Empty columns between the maze and its key. */
const GAP = 2;

const COLOURS: readonly SymbolColour[] = [
  { text: 'x', ink: '#b184a4', fill: '#7a3b69' },
  { text: 'o', ink: '#c9bcc5' },
  ...MARKS.map(([role, text]) => ({
    text,
    ink: role === 'ice' ? '#3a1f3d' : '#ffffff',
    fill: IDENTITIES[role].colour,
  })),
];

/** The maze with its ends and sweets in its cells, and other cells to its right. */
function drawnRows(design: Design, beside: NewRows): NewRows {
  const rows = mazeRows(design);
  for (const { x, y, role } of itemsAndEnds(design)) rows[y][x] = IDENTITIES[role].letter;
  beside.forEach((cells, row) => {
    const margin = Array<string>(GAP + (row < design.height ? 0 : design.width)).fill('');
    rows[row] = cells.length > 0 ? [...(rows[row] ?? []), ...margin, ...cells] : (rows[row] ?? []);
  });
  return rows;
}

function listsOf(design: Design, listed: readonly ListedItem[]): NewTab[] {
  const items = { name: 'items', rows: itemRows(listed, design.extraColumns), widths: [18, 6, 6, 22, 12] };
  const settings = { name: 'settings', rows: settingsRows(design), widths: [12, 32] };
  return listed.length + design.extraColumns.length > 0 ? [settings, items] : [settings];
}

function csvFile(rows: NewRows): Uint8Array {
  const text = toCsv(rows);
  // Whoever types an accent into it later then has it saved as UTF-8.
  return new TextEncoder().encode(text.startsWith(BYTE_ORDER_MARK) ? text : BYTE_ORDER_MARK + text);
}

const stacked = (lists: readonly NewTab[]): NewRows => lists.flatMap(({ rows }) => [[], ...rows]);

/** A way to lay a level out. A CSV file holds only the first tab. */
type Layout = (design: Design, format: SaveFormat) => NewTab[];
type Write = (design: Design, format: SaveFormat, onProgress?: (share: number) => void) => Uint8Array;

const mazeTab = (rows: NewRows): NewTab => ({ name: 'maze-layout', rows, colours: COLOURS });

const usualLayout: Layout = (design, format) => {
  const unusual = itemsAndEnds(design).filter((item) => !isPlain(item));
  const lists = listsOf(design, unusual);
  if (format === 'csv') return [mazeTab(drawnRows(design, [...KEY, ...stacked(lists)]))];
  return [mazeTab(drawnRows(design, KEY)), ...lists];
};

const plainLayout: Layout = (design, format) => {
  const [rows, lists] = [mazeRows(design), listsOf(design, itemsAndEnds(design))];
  return format === 'csv' ? [mazeTab([...rows, ...stacked(lists)])] : [mazeTab(rows), ...lists];
};

const writerOf =
  (layout: Layout): Write =>
  (design, format, onProgress) => {
    const tabs = layout(design, format);
    return format === 'csv' ? csvFile(tabs[0].rows) : workbookOf(tabs, onProgress);
  };

/** A whole level as one file, with its ends and sweets in the maze beside a key. The same level always gives the same bytes. */
export const newFile = writerOf(usualLayout);

/** With only x and o in the maze. It is for a level that could not be told from a key, being tiny or all sweets. */
export const plainFile = writerOf(plainLayout);

async function holdsJust(bytes: Uint8Array, tabs: NewTab[], format: SaveFormat): Promise<boolean> {
  // A file that is no sound archive, whatever its name, is not one of the game's workbooks.
  if (format === 'workbook') return zipHolds(bytes, workbookParts(tabs)).catch(() => false);
  const own = csvFile(tabs[0].rows);
  return own.length === bytes.length && own.every((byte, at) => byte === bytes[at]);
}

/** Whether a file holds just what `newFile` or `plainFile` would write. */
export async function isNewFile(bytes: Uint8Array, design: Design, format: SaveFormat): Promise<boolean> {
  for (const layout of [usualLayout, plainLayout]) {
    if (await holdsJust(bytes, layout(design, format), format)) return true;
  }
  return false;
}
