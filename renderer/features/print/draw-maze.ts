import { cellOf, type Grid, type Level } from '../../../core/level/level';
import type { PageLayout } from '../../../core/printing/layout';
import type { Input } from '../../../core/rules/game';
import { cellsOf, legsOf } from '../../../core/rules/maze/legs';
import type { Diagnosis } from '../../../core/solver/diagnose';
import { PALETTE } from '../../kit/art/palette';
import { type Context2D, contextOf } from '../../kit/art/sprite';
import { centreOf, eachCell, type Viewport, visibleCells } from '../../kit/canvas/viewport';
import { drawItems, NO_OWN_SPRITES } from '../../kit/maze-art/items';
import { drawMarker, drawRoute } from '../../kit/maze-art/overlays';
import type { Pen } from './pen';

type Rgb = readonly [number, number, number];

/** In millimetres. Smaller tiles get plain walls, which stay clear and are quick to draw by the million. */
const SMALLEST_FANCY_TILE = 1.6;
/** Round each end, where it would be too small to find. */
const END_RING = 2.4;
const OUTLINE = 0.28;

const WALL_SHARE = 0.56;
const WALL_FILL = '#ffe1ec';
const GRID_LINE = '#ddd3dd';
const PLAIN_WALL: Rgb = [168, 122, 110];
/** Pale under a route, which must stand out from it. */
const FAINT_WALL: Rgb = [222, 203, 196];
const ROUTE: Rgb = [0, 122, 84];
const REACH: Rgb = [190, 240, 221];

function fillCells(
  context: Context2D,
  { width, height }: Grid,
  view: Viewport,
  cells: Uint8Array,
  colour: Rgb,
): void {
  const image = new ImageData(width, height);
  const [pixel] = new Uint32Array(Uint8Array.of(...colour, 255).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) pixels[cell] = pixel;
  const canvas = new OffscreenCanvas(width, height);
  contextOf(canvas).putImageData(image, 0, 0);
  context.save();
  context.imageSmoothingEnabled = view.unit < 2;
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, view.left, view.top, width * view.unit, height * view.unit);
  context.restore();
}

function drawGridLines({ context, scale }: Pen, grid: Grid, { left, top, unit }: Viewport): void {
  const thickness = 0.12 * scale;
  context.fillStyle = GRID_LINE;
  for (let x = 0; x <= grid.width; x++) context.fillRect(left + x * unit, top, thickness, grid.height * unit);
  for (let y = 0; y <= grid.height; y++) context.fillRect(left, top + y * unit, grid.width * unit, thickness);
}

/** Outlined and pale, to spare the ink. */
function drawWalls({ context, scale }: Pen, grid: Grid, view: Viewport): void {
  const isWall = (x: number, y: number): boolean => x < grid.width && grid.walls[y * grid.width + x] === 1;
  const { unit } = view;
  const outer = unit * WALL_SHARE;
  const inner = outer - 2 * Math.min(OUTLINE * scale, outer / 6);
  for (const [colour, side] of [
    [PALETTE.chocolate, outer],
    [WALL_FILL, inner],
  ] as const) {
    context.fillStyle = colour;
    // One shape, or a PDF viewer would show the seams.
    context.beginPath();
    eachCell(visibleCells(grid, view), (x, y) => {
      if (!isWall(x, y)) return;
      const centre = centreOf(view, { x, y });
      const [right, below] = [isWall(x + 1, y), isWall(x, y + 1)];
      const block = (across: boolean, down: boolean): void => {
        context.roundRect(
          centre.x - side / 2,
          centre.y - side / 2,
          side + (across ? unit : 0),
          side + (down ? unit : 0),
          side / 2,
        );
      };
      block(right, right && below && isWall(x + 1, y + 1));
      if (below) block(false, true);
    });
    context.fill();
  }
}

function cellsOnRoute(level: Level, route: readonly Input[]): Uint8Array {
  const cells = new Uint8Array(level.walls.length);
  for (const leg of legsOf(level, route)) for (const at of cellsOf(leg)) cells[cellOf(level, at)] = 1;
  return cells;
}

export function drawMaze(pen: Pen, level: Level, layout: PageLayout, answer?: Diagnosis): void {
  const { context, scale } = pen;
  const { maze, tile } = layout;
  const [width, height] = [layout.width * scale, layout.height * scale];
  const view = { left: maze.left * scale, top: maze.top * scale, unit: tile * scale, width, height };
  const route = answer?.verdict === 'winnable' ? answer.route : undefined;
  if (answer?.verdict === 'unwinnable') fillCells(context, level, view, answer.reach, REACH);
  if (tile >= SMALLEST_FANCY_TILE) {
    drawGridLines(pen, level, view);
    drawWalls(pen, level, view);
    if (route) drawRoute(context, view, legsOf(level, route));
  } else {
    fillCells(context, level, view, level.walls, route ? FAINT_WALL : PLAIN_WALL);
    if (route) fillCells(context, level, view, cellsOnRoute(level, route), ROUTE);
  }
  for (const mend of answer?.verdict === 'unwinnable' ? answer.mends : [])
    if (mend.kind === 'sweet') drawMarker(context, view, mend, PALETTE.caramel);
  drawItems(context, level, view, NO_OWN_SPRITES);
  if (tile >= SMALLEST_FANCY_TILE) return;
  context.strokeStyle = PALETTE.raspberry;
  context.lineWidth = 2 * OUTLINE * scale;
  for (const end of [level.start, level.exit]) {
    const { x, y } = centreOf(view, end);
    context.beginPath();
    context.arc(x, y, END_RING * scale, 0, 2 * Math.PI);
    context.stroke();
  }
}
