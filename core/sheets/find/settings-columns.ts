import { PRESENTATION_NAMES, type Presentation } from '../../level/presentation';
import { isFilled, keyOf, openingRows, type Row, type Sheet } from '../sheet';
import { finder } from './meanings';
import { SETTINGS_HEADINGS } from './words';

/** Only these show that cells are settings. The others are common words in any note beside a maze. */
export const TELLING_NAMES = ['title', 'stamina', 'heal', 'trap', 'range'] as const;
export const SETTING_NAMES = [...TELLING_NAMES, ...PRESENTATION_NAMES] as const;
export const settingsHeaded = finder(SETTINGS_HEADINGS);

export interface SettingsColumns {
  readonly name: number;
  readonly value: number;
  readonly headingRow?: number;
}

export function settingNamed(cell: string | undefined): (typeof SETTING_NAMES)[number] | undefined {
  const key = keyOf(cell);
  return SETTING_NAMES.find((name) => name === key);
}

export function isTellingSetting(cell: string | undefined): boolean {
  return TELLING_NAMES.some((name) => name === settingNamed(cell));
}

export function isPresentation(setting: string | undefined): setting is keyof Presentation {
  return PRESENTATION_NAMES.some((name) => name === setting);
}

export function settingsUnder(cells: Row, row: number): SettingsColumns | undefined {
  const [name, value] = ['name', 'value'].map((field) =>
    cells.findIndex((cell) => /[^ -~]|.../.test(cell) && settingsHeaded(cell)[0] === field),
  );
  return name >= 0 && value >= 0 ? { name, value, headingRow: row } : undefined;
}

/** Undefined for any other kind of sheet. `expected` makes one known setting enough. */
export function settingsColumns(sheet: Sheet, expected: boolean): SettingsColumns | undefined {
  const opening = openingRows(sheet);
  for (const row of opening) {
    const columns = settingsUnder(sheet.rows[row], row);
    if (columns) return columns;
  }
  const named = opening.map((row) => sheet.rows[row]).filter((cells) => settingNamed(cells.find(isFilled)));
  const telling = named.filter((cells) => isTellingSetting(cells.find(isFilled)));
  const isTold =
    telling.length * 2 >= opening.length || (telling.length > 0 && named.length === opening.length);
  if (named.length === 0 || !(expected || isTold)) return undefined;
  const name = (telling[0] ?? named[0]).findIndex(isFilled);
  return { name, value: name + 1 };
}
