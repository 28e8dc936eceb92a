import type { Grid } from '../../../core/level/level';
import { type Context2D, contextOf } from '../art/sprite';
import { type CellBounds, eachCell, type Viewport, visibleCells } from '../canvas/viewport';
import { HIGH_CONTRAST_THEME, SHOP_THEME } from './themes';
import { shapeAt, TileSet } from './tiles';

/** Changing a picture that has been shown copies all of it, so blocks are small. In device pixels. */
const BLOCK_SIDE = 256;
const UNPAINTED = -1;

/** A square of tiles, and the shape that each is painted with. */
interface TileBlock {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly shapes: Int16Array;
}

/**
 * The walls and floor in view, kept in blocks. One that scrolls out is reused on the other side, and only
 * tiles that differ are painted again, so a frame costs the same on any size of maze.
 */
export class Backdrop {
  private tiles = new TileSet(0, SHOP_THEME);
  private blocks: TileBlock[] = [];

  draw(context: Context2D, grid: Grid, view: Viewport, highContrast: boolean, usualTheme = SHOP_THEME): void {
    const { unit, left, top } = view;
    const theme = highContrast ? HIGH_CONTRAST_THEME : usualTheme;
    if (this.tiles.size !== unit || this.tiles.theme !== theme) {
      this.tiles = new TileSet(unit, theme);
      this.blocks = [];
    }
    // Even, so that a reused block keeps its chequered floor.
    const side = 2 * Math.ceil(BLOCK_SIDE / unit / 2);
    const [across, down] = [view.width, view.height].map((pixels) => Math.ceil(pixels / (side * unit)) + 1);
    const seen = visibleCells(grid, view);
    const blocksSeen = {
      fromX: Math.floor(seen.fromX / side),
      fromY: Math.floor(seen.fromY / side),
      toX: Math.ceil(seen.toX / side),
      toY: Math.ceil(seen.toY / side),
    };
    // A whole picture under a clip is copied about twice as fast as a part of one.
    context.save();
    context.imageSmoothingEnabled = false;
    context.beginPath();
    context.rect(left, top, grid.width * unit, grid.height * unit);
    context.clip();
    eachCell(blocksSeen, (column, row) => {
      const fromX = Math.max(seen.fromX, column * side);
      const fromY = Math.max(seen.fromY, row * side);
      const toX = Math.min(seen.toX, (column + 1) * side);
      const toY = Math.min(seen.toY, (row + 1) * side);
      const slot = (row % down) * across + (column % across);
      const picture = this.paint(slot, side, grid, { fromX, fromY, toX, toY });
      context.drawImage(picture, left + column * side * unit, top + row * side * unit);
    });
    context.restore();
  }

  private paint(slot: number, side: number, grid: Grid, cells: CellBounds): OffscreenCanvas {
    const { tiles } = this;
    this.blocks[slot] ??= {
      context: contextOf(new OffscreenCanvas(side * tiles.size, side * tiles.size), { alpha: false }),
      shapes: new Int16Array(side * side).fill(UNPAINTED),
    };
    const { context, shapes } = this.blocks[slot];
    eachCell(cells, (x, y) => {
      const shape = shapeAt(grid, x, y);
      const place = (y % side) * side + (x % side);
      if (shapes[place] === shape) return;
      shapes[place] = shape;
      context.drawImage(tiles.tile(shape), (x % side) * tiles.size, (y % side) * tiles.size);
    });
    return context.canvas;
  }
}
