import { cellName, columnNumber } from './address';
import { LEVEL_LIMITS, MAX_CELLS, MAX_ROWS, Unreadable } from './limits';

const MAX_ROWS_IN_ALL_TABS = 4 * MAX_ROWS;
const ROW_OR_CELL = /<(?:[\w.-]+:)?(row|c)(\s[^<>]*)>/g;
const ADDRESS = /\sr\s*=\s*["']([A-Z]{0,3})(\d{1,7})["']/;
const ANY_ADDRESS = /[\s:]r\s*=/g;

/**
 * Measures a workbook's tabs before they are parsed. The parser fills in every cell up to the last one,
 * so a single value in XFD1048576 would have it ask for seventeen billion.
 */
export class WorkbookExtent {
  private cells = 0;
  private rows = 0;

  add(xml: string): void {
    let lastRow = 0;
    let currentRow = 0;
    let [height, width] = [0, 0];
    for (const [, tag, attributes] of xml.matchAll(ROW_OR_CELL)) {
      const isEmptyCell = tag === 'c' && attributes.endsWith('/');
      if (isEmptyCell && currentRow > 0) continue;
      const [, letters, digits] = ADDRESS.exec(attributes) ?? [];
      if ((attributes.match(ANY_ADDRESS)?.length ?? 0) !== (digits ? 1 : 0))
        throw new Error('a cell has a bad address');
      const row = Number(digits ?? 0);
      if (tag === 'row') currentRow = row;
      lastRow = Math.max(lastRow + Number(tag === 'row'), row);
      if (tag === 'row' || isEmptyCell || !letters) continue;
      const column = columnNumber(letters);
      [height, width] = [lastRow, Math.max(width, column + 1)];
      if (this.cells + height * width > MAX_CELLS) {
        throw new Unreadable(
          `This workbook has too many cells: they reach as far as ${cellName({ row: height - 1, column: width - 1 })}. ${LEVEL_LIMITS} Delete whatever lies far outside the level.`,
        );
      }
    }
    this.cells += height * width;
    this.rows += lastRow;
    if (this.rows > MAX_ROWS_IN_ALL_TABS) {
      throw new Unreadable(
        `This workbook has too many rows. ${LEVEL_LIMITS} Delete the tabs that you don't need.`,
      );
    }
  }
}
