import type { Sprite } from '../../kit/art/sprite';
import type { FieldView } from './framing';
import { RUNNER } from './sprites';

/** Flat bands from the top down: a gradient would cost more than the rest of the frame. */
const SKY = ['#a9e1ff', '#b5e5ff', '#c2e8ff', '#d0eaff', '#deeafd', '#ece9fa', '#f8e8f4', '#ffe8ee'];
const HORIZON_ROW = 6;

/** Sizes and places are in columns and rows. */
interface Layer {
  readonly sprite: Sprite;
  /** Its speed as a share of the ground's. */
  readonly pace: number;
  readonly size: number;
  readonly spacing: number;
  /** The height that it stands at. */
  readonly row: number;
  /** How far one may stand from its place, along and down (or up). */
  readonly stray: { readonly x: number; readonly y: number };
  /** How far above `row` its picture reaches, if not its size. */
  readonly peak?: number;
  /** The land under its feet, down to where something nearer hides it. */
  readonly land?: { readonly colour: string; readonly rows: number };
}

const LAYERS: readonly Layer[] = [
  { sprite: RUNNER.cloud, pace: 0.03, size: 6, spacing: 13, row: 14, stray: { x: 6, y: -5 }, peak: 10 },
  { sprite: RUNNER.pudding, pace: 0.07, size: 11, spacing: 14, row: HORIZON_ROW, stray: { x: 6, y: 3.5 } },
  {
    sprite: RUNNER.hill,
    pace: 0.18,
    size: 10,
    spacing: 7,
    row: HORIZON_ROW,
    stray: { x: 3, y: 2.4 },
    peak: 4,
    land: { colour: '#bdeedb', rows: 2 },
  },
  {
    sprite: RUNNER.tree,
    pace: 0.4,
    size: 6,
    spacing: 12,
    row: 4,
    stray: { x: 6, y: 1 },
    land: { colour: '#9fe2c8', rows: 4 },
  },
];

/** A fraction that looks random, and is always the same for a number. */
export function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;
}

function drawLayer(pen: CanvasRenderingContext2D, framing: FieldView, layer: Layer, scroll: number): void {
  const { unit, right, floor } = framing;
  const { sprite, pace, size, spacing, row, stray, land, peak = size } = layer;
  const passed = scroll * pace;
  const feet = Math.round(floor - row * unit);
  // One offset for the layer, so that its pictures don't round to a new pixel in different frames.
  const offset = Math.round(passed * unit);
  const last = (passed + right / unit + size / 2) / spacing;
  // Empty and hidden pixels cost as much as any others.
  pen.save();
  pen.beginPath();
  pen.rect(0, feet - peak * unit, right, peak * unit);
  pen.clip();
  for (let index = Math.floor((passed - size - stray.x) / spacing); index <= last; index++) {
    const x = (index * spacing + scatter(index + size) * stray.x) * unit - offset;
    const y = feet + 1 + (scatter(index + spacing) * stray.y - size / 2) * unit;
    sprite.draw(pen, x, y, size * unit);
  }
  pen.restore();
  if (!land) return;
  pen.fillStyle = land.colour;
  pen.fillRect(0, feet, right, land.rows * unit);
}

/** The sky and the distant land, each layer slower than the one before it. */
export function drawScenery(pen: CanvasRenderingContext2D, framing: FieldView, scroll: number): void {
  const { unit, right, floor } = framing;
  const band = Math.ceil((floor - HORIZON_ROW * unit) / SKY.length);
  SKY.forEach((colour, index) => {
    pen.fillStyle = colour;
    pen.fillRect(0, index * band, right, band);
  });
  for (const layer of LAYERS) drawLayer(pen, framing, layer, scroll);
}
