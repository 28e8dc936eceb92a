import type { Grid, Point } from '../../../core/level/level';
import { type Leg, straightened } from '../../../core/rules/maze/legs';
import { PALETTE } from '../art/palette';
import { disc, outline } from '../art/shapes';
import type { Context2D } from '../art/sprite';
import { centreOf, eachCell, type Viewport, visibleCells } from '../canvas/viewport';

/** Steps as a line, `thickness` of a tile wide, and jumps as dotted arcs. */
export function drawLegs(
  context: Context2D,
  view: Viewport,
  legs: Iterable<Leg>,
  colour: string,
  thickness: number,
): void {
  const width = 2 * Math.max(1, Math.round((view.unit * thickness) / 2));
  const jumps = new Path2D();
  const pixelOf = (cell: Point): Point => {
    const { x, y } = centreOf(view, cell);
    return { x: Math.round(x), y: Math.round(y) };
  };
  context.save();
  context.fillStyle = colour;
  for (const leg of straightened(legs)) {
    const [from, to] = [pixelOf(leg.from), pixelOf(leg.to)];
    const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    const [right, bottom] = [Math.max(from.x, to.x), Math.max(from.y, to.y)];
    if (right < -width || bottom < -width || left > view.width + width || top > view.height + width) continue;
    if (leg.type === 'jumped') {
      jumps.moveTo(from.x, from.y);
      jumps.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 - view.unit, to.x, to.y);
      continue;
    }
    // Rectangles on whole pixels cost far less than one long smoothed line.
    if (top === bottom) context.fillRect(left, top - width / 2, right - left, width);
    else context.fillRect(left - width / 2, top, width, bottom - top);
    disc(context, colour, to.x, to.y, width / 2);
  }
  context.lineCap = 'round';
  context.lineWidth = width;
  context.setLineDash([0, width * 1.6]);
  context.strokeStyle = PALETTE.grape;
  context.stroke(jumps);
  context.restore();
}

export function drawRoute(context: Context2D, view: Viewport, legs: Iterable<Leg>): void {
  drawLegs(context, view, legs, '#14a679', 0.2);
}

const OTHER_ROUTES = '#e07b00';

/** The routes that are as short as the one drawn. */
export function drawOtherRoutes(context: Context2D, view: Viewport, legs: readonly Leg[]): void {
  drawLegs(context, view, legs, OTHER_ROUTES, 0.08);
}

export function drawFork(context: Context2D, view: Viewport, fork: Point): void {
  const { x, y } = centreOf(view, fork);
  disc(context, OTHER_ROUTES, x, y, view.unit * 0.22);
  disc(context, '#fff', x, y, view.unit * 0.11);
}

/** Lays a tile of colour on each visible cell that `isTinted`. */
export function tintCells(
  context: Context2D,
  grid: Grid,
  view: Viewport,
  colour: string,
  isTinted: (x: number, y: number) => boolean,
): void {
  const { left, top, unit } = view;
  const inset = Math.round(unit * 0.06);
  context.fillStyle = colour;
  eachCell(visibleCells(grid, view), (x, y) => {
    if (isTinted(x, y))
      context.fillRect(left + x * unit + inset, top + y * unit + inset, unit - 2 * inset, unit - 2 * inset);
  });
}

/** Shades the cells that Doug can get to. */
export function drawReach(context: Context2D, grid: Grid, view: Viewport, reach: Uint8Array): void {
  tintCells(context, grid, view, '#2fc495b0', (x, y) => reach[y * grid.width + x] === 1);
}

/** A frame round one cell, edged so that it shows on wall and floor alike. */
export function drawMarker(context: Context2D, view: Viewport, { x, y }: Point, colour: string): void {
  const { unit } = view;
  context.beginPath();
  context.roundRect(view.left + x * unit, view.top + y * unit, unit, unit, unit * 0.25);
  const weight = Math.max(14, unit);
  outline(context, PALETTE.plum, 0.2 * weight);
  outline(context, colour, 0.11 * weight);
}
