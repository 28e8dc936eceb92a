import { JUMP_HEIGHT } from '../../../core/rules/runner/stretches';
import { PALETTE, SPRINKLES } from '../../kit/art/palette';
import { box } from '../../kit/art/shapes';
import type { Context2D } from '../../kit/art/sprite';
import { scatter } from './scenery';

/** One column of ground, with the heights of its neighbours. */
export interface Slice {
  readonly column: number;
  readonly before: number;
  readonly height: number;
  readonly after: number;
  /** It is the floor of a pit that no jump gets out of. */
  readonly deadly: boolean;
}

export function sliceAt(heights: readonly number[], index: number, column: number): Slice {
  const height = heights[index];
  const next = heights.find((other, at) => at > index && other !== height) ?? height;
  const [before = height, after] = [heights[index - 1], heights[index + 1]];
  return { column, before, height, after, deadly: next - height > JUMP_HEIGHT };
}

/** In rows, as is everything here. A slice is painted from x 0 to 1, with y the negative of the height. */
const OUTLINE = 0.11;
const ICING = 0.5;
const WALL_FACE = 0.5;

/** A step of one needs no jump, so it is drawn as a slope. Anything else keeps its sheer side. */
function surfaceBeside(height: number, neighbour: number): number {
  return Math.abs(neighbour - height) === 1 ? neighbour : height;
}

/** It runs on to the middle of each neighbour, so that strokes meet across slices. */
function traceSurface(pen: Context2D, { before, height, after }: Slice): void {
  pen.beginPath();
  pen.moveTo(-0.5, -surfaceBeside(height, before));
  pen.lineTo(0.5, -height);
  pen.lineTo(1.5, -surfaceBeside(height, after));
}

function paintSponge(pen: Context2D, { height }: Slice, depth: number): void {
  pen.fillStyle = PALETTE.chocolate;
  pen.fillRect(0, -height - 1, 1, height + 1 + depth);
  for (let row = height + (height % 2); row > -depth; row -= 2) {
    pen.fillStyle = '#a2623c';
    pen.fillRect(0, -row, 1, 1);
    pen.fillStyle = '#f6d7ab';
    pen.fillRect(0, 0.84 - row, 1, 0.16);
  }
}

function paintCrumbs(pen: Context2D, { column, height }: Slice, depth: number): void {
  pen.fillStyle = '#4a261b55';
  for (let row = height - 1; row > -depth; row--) {
    const chance = scatter(column * 31 + row);
    if (chance < 0.3) pen.fillRect(0.1 + chance * 2, 0.25 + chance - row, 0.16, 0.14);
  }
}

function paintIcing(pen: Context2D, slice: Slice): void {
  const { column, height } = slice;
  pen.strokeStyle = PALETTE.icing;
  pen.lineWidth = ICING * 2;
  traceSurface(pen, slice);
  pen.stroke();
  box(pen, PALETTE.icing, [0.25, -height, 0.5, ICING + 0.15 + scatter(column) * 0.5], 0.25);
  pen.fillStyle = SPRINKLES[Math.floor(scatter(column + 0.5) * SPRINKLES.length)];
  pen.fillRect(0.38, 0.22 + scatter(column + 0.25) * 0.15 - height, 0.24, 0.11);
}

/** The side that must be jumped is a candy cane, one red stripe a row. */
function paintWall(pen: Context2D, { before, height }: Slice): void {
  pen.fillStyle = PALETTE.plum;
  pen.fillRect(0, -height, WALL_FACE + 2 * OUTLINE, height - before + OUTLINE);
  pen.fillStyle = '#fff';
  pen.fillRect(OUTLINE, -height, WALL_FACE, height - before);
  pen.fillStyle = '#ee2b47';
  for (let row = height; row > before; row--) {
    pen.beginPath();
    pen.moveTo(OUTLINE, 0.4 - row);
    pen.lineTo(OUTLINE + WALL_FACE, 0.1 - row);
    pen.lineTo(OUTLINE + WALL_FACE, 0.6 - row);
    pen.lineTo(OUTLINE, 0.9 - row);
    pen.fill();
  }
}

/** A shard of red toffee. */
function paintSpike(pen: Context2D, { height }: Slice): void {
  pen.fillStyle = '#ee2b47';
  pen.lineWidth = OUTLINE;
  pen.beginPath();
  pen.moveTo(OUTLINE, -height);
  pen.lineTo(0.5, OUTLINE - 1 - height);
  pen.lineTo(1 - OUTLINE, -height);
  pen.fill();
  pen.stroke();
}

/** `depth` is how far the cake goes below height 0. High contrast is plain black. */
export function paintSlice(pen: Context2D, slice: Slice, depth: number, highContrast: boolean): void {
  const { before, height, after } = slice;
  pen.lineJoin = 'round';
  pen.fillStyle = '#000';
  traceSurface(pen, slice);
  pen.lineTo(1.5, depth);
  pen.lineTo(-0.5, depth);
  pen.fill();
  pen.globalCompositeOperation = 'source-atop';
  if (!highContrast) {
    paintSponge(pen, slice, depth);
    paintCrumbs(pen, slice, depth);
    if (!slice.deadly) paintIcing(pen, slice);
  }
  if (height - before > 1) paintWall(pen, slice);
  pen.fillStyle = PALETTE.plum;
  if (height - after > 1) pen.fillRect(1 - OUTLINE, -height, OUTLINE, height - after + OUTLINE);
  pen.strokeStyle = PALETTE.plum;
  pen.lineWidth = OUTLINE * 2;
  traceSurface(pen, slice);
  pen.stroke();
  pen.globalCompositeOperation = 'source-over';
  if (slice.deadly) paintSpike(pen, slice);
}
