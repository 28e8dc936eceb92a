import type { Grid } from '../../core/rules/maze/level';
import { contextOf } from '../art/sprite';
import { shapeAt, TileSet } from './tiles';
import { eachCell, type Viewport, visibleCells } from './viewport';

const UNPAINTED = -1;

/** The stretches that `from` to `to` make in a ring of `size` slots: at most two. */
function stretches(
  from: number,
  to: number,
  size: number,
): { start: number; slot: number; length: number }[] {
  const first = Math.min(to - from, size - (from % size));
  return [
    { start: from, slot: from % size, length: first },
    { start: from + first, slot: 0, length: to - from - first },
  ].filter(({ length }) => length > 0);
}

/**
 * The walls and floor in view, kept in a picture that wraps around at its edges.
 * Scrolling paints only the tiles that come into view, so a frame costs the same on any size of maze.
 */
export class Backdrop {
  private tiles = new TileSet(0, false);
  private ring = contextOf(new OffscreenCanvas(1, 1), { alpha: false });
  private columns = 0;
  private rows = 0;
  private shapes = new Int16Array(0);

  /** `stark` is black on white, for high contrast and for print. */
  draw(context: CanvasDrawImage, grid: Grid, view: Viewport, stark: boolean): void {
    this.fit(grid, view, stark);
    const { ring, columns, rows, shapes, tiles } = this;
    const { unit, left, top } = view;
    const range = visibleCells(grid, view);
    eachCell(range, (x, y) => {
      const shape = shapeAt(grid, x, y);
      const slot = (y % rows) * columns + (x % columns);
      if (shapes[slot] === shape) return;
      shapes[slot] = shape;
      ring.drawImage(tiles.tile(shape), (x % columns) * unit, (y % rows) * unit);
    });
    for (const across of stretches(range.fromX, range.toX, columns)) {
      for (const down of stretches(range.fromY, range.toY, rows)) {
        const [width, height] = [across.length * unit, down.length * unit];
        context.drawImage(
          ring.canvas,
          across.slot * unit,
          down.slot * unit,
          width,
          height,
          left + across.start * unit,
          top + down.start * unit,
          width,
          height,
        );
      }
    }
  }

  private fit(grid: Grid, { unit, width, height }: Viewport, stark: boolean): void {
    const columns = Math.min(grid.width, Math.ceil(width / unit) + 1);
    const rows = Math.min(grid.height, Math.ceil(height / unit) + 1);
    const sameTiles = this.tiles.size === unit && this.tiles.stark === stark;
    if (sameTiles && columns === this.columns && rows === this.rows) return;
    if (!sameTiles) this.tiles = new TileSet(unit, stark);
    this.columns = columns;
    this.rows = rows;
    this.shapes = new Int16Array(columns * rows).fill(UNPAINTED);
    this.ring.canvas.width = columns * unit;
    this.ring.canvas.height = rows * unit;
  }
}
