import { toCsv } from './csv-text';
import type { Design } from './design';
import { designRows } from './design-rows';
import type { SheetKind } from './reading';

export function toCsvSheets(design: Design): Record<SheetKind, string> {
  const rows = designRows(design);
  return {
    'maze-layout': toCsv(rows['maze-layout']),
    items: toCsv(rows.items),
    settings: toCsv(rows.settings),
  };
}
