import type { SheetCells } from '../../../../core/asking/sheet-cells';
import { clamp } from '../../../../core/editing/area';
import type { CellPlace, CellRange } from '../../../../core/sheets/address';
import { around, grown, heightOf, widthOf } from '../../../../core/sheets/find/ranges';
import type { Surface } from '../../../kit/canvas/painter';
import type { Viewport } from '../../../kit/canvas/viewport';
import { HEADER } from './paint-sheet';

/** A cell's side, in CSS pixels. */
const CELL = { leastForSheet: 13, leastForMaze: 7, usual: 18, most: 56 };
const ZOOM_STEP = 1.4;
const SPARE_CELLS = 1;

const usedRange = ({ textRows, columns }: SheetCells): CellRange => ({
  top: 0,
  left: 0,
  bottom: textRows.length - 1 + SPARE_CELLS,
  right: columns - 1 + SPARE_CELLS,
});

/** Which part of a sheet is in view, and how large. A real scrolling element holds the place. */
export class SheetScroller {
  element: HTMLElement | null = null;
  /** A cell's side in CSS pixels. It is whole device pixels, down to where a pixel holds several cells. */
  private side = CELL.usual;
  private used: CellRange = { top: 0, left: 0, bottom: 0, right: 0 };

  /** Shows the whole sheet if it stays legible, or else the maze, or else the maze's first corner. */
  fit(sheet: SheetCells, maze?: CellRange): void {
    this.used = maze ? around(usedRange(sheet), maze) : usedRange(sheet);
    const whole = this.sideToFit(this.used);
    const part = maze ? this.sideToFit(grown(maze, SPARE_CELLS)) : 0;
    const closer = part >= CELL.leastForMaze ? clamp(whole, Math.min(part, CELL.usual), part) : CELL.usual;
    this.resize(whole >= CELL.leastForSheet ? whole : closer);
    const { side } = this;
    this.element?.scrollTo(((maze?.left ?? 0) - SPARE_CELLS) * side, ((maze?.top ?? 0) - SPARE_CELLS) * side);
  }

  zoom(way: 'in' | 'out'): void {
    const { scrollLeft = 0, scrollTop = 0 } = this.element ?? {};
    const before = this.side;
    const least = Math.min(CELL.usual, this.sideToFit(this.used));
    const larger = Math.max(before * ZOOM_STEP, before + Math.min(before, 1));
    this.resize(Math.max(least, way === 'in' ? larger : before / ZOOM_STEP));
    const scale = this.side / before;
    this.element?.scrollTo(scrollLeft * scale, scrollTop * scale);
  }

  shows({ top, left, bottom, right }: CellRange): boolean {
    const [first, last] = [this.cellAt(0, 0), this.cellAt(this.room.width - 1, this.room.height - 1)];
    return top >= first.row && left >= first.column && bottom <= last.row && right <= last.column;
  }

  reveal({ row, column }: CellPlace): void {
    const { element, room, side } = this;
    element?.scrollTo(
      clamp(element.scrollLeft, (column + 1) * side - room.width, column * side),
      clamp(element.scrollTop, (row + 1) * side - room.height, row * side),
    );
  }

  cellUnder({ clientX, clientY }: MouseEvent): CellPlace {
    const { left = 0, top = 0 } = this.element?.getBoundingClientRect() ?? {};
    return this.cellAt(clientX - left, clientY - top);
  }

  /** The nearest cell that the sheet uses, or that lies just beyond those. */
  nearest({ row, column }: CellPlace): CellPlace {
    return { row: clamp(row, 0, this.used.bottom), column: clamp(column, 0, this.used.right) };
  }

  view({ width, height, ratio }: Surface): Viewport {
    const { scrollLeft = 0, scrollTop = 0 } = this.element ?? {};
    const unit = this.side * ratio;
    return {
      left: Math.round((HEADER.width - scrollLeft) * ratio),
      top: Math.round((HEADER.height - scrollTop) * ratio),
      unit: unit >= 1 ? Math.round(unit) : unit,
      width,
      height,
    };
  }

  private get room(): { width: number; height: number } {
    return { width: this.element?.clientWidth ?? 1, height: this.element?.clientHeight ?? 1 };
  }

  private cellAt(x: number, y: number): CellPlace {
    const { scrollLeft = 0, scrollTop = 0 } = this.element ?? {};
    const { side } = this;
    return this.nearest({
      row: Math.floor((scrollTop + y) / side),
      column: Math.floor((scrollLeft + x) / side),
    });
  }

  private sideToFit(range: CellRange): number {
    return Math.min(this.room.width / widthOf(range), this.room.height / heightOf(range));
  }

  private resize(wanted: number): void {
    const unit = Math.min(wanted, CELL.most) * devicePixelRatio;
    const side = (unit >= 1 ? Math.floor(unit + 0.001) : 1 / Math.ceil(1 / unit - 0.001)) / devicePixelRatio;
    this.side = side;
    this.element?.style.setProperty('--cell', `${side}px`);
    this.element?.style.setProperty('--columns', String(widthOf(this.used)));
    this.element?.style.setProperty('--rows', String(heightOf(this.used)));
  }
}
