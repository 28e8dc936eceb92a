import { ARENA } from '../../../core/rules/chase/arena';
import { multiplierOf, PAUSE_TICKS, STREAK, type WavesState } from '../../../core/rules/waves/waves';
import type { Projection } from '../../kit/art/effects';
import { PALETTE } from '../../kit/art/palette';
import { disc } from '../../kit/art/shapes';
import type { Context2D } from '../../kit/art/sprite';
import { reducedMotion } from '../../platform/preferences';
import type { Moment } from '../../play/game-kit';
import { pixelOf } from '../chase/figures';
import { WAVES } from './sprites';

export const POWER_COLOUR = '#3f7bff';

/** In the arena's units. */
const POWER_SWEET_SIZE = 820;
const GAUGE = { width: 760, height: 110, edge: 28, drop: 470 };
const HALO = { sweetsLeft: 3, radius: 560, edge: 40 };
const SHUTTER_STRIPES = 16;

const SHUTTER_TICKS = 14;

/** Each is wider than an enemy, so one that stands on the last sweet can't leave the room looking empty. */
export function drawHalos(pen: Context2D, view: Projection, { sweets }: WavesState): void {
  if (sweets.length > HALO.sweetsLeft) return;
  pen.strokeStyle = PALETTE.caramel;
  pen.lineWidth = HALO.edge * view.unit;
  for (const sweet of sweets) {
    const { x, y } = pixelOf(view, sweet);
    disc(pen, PALETTE.lemon, x, y, HALO.radius * view.unit);
    pen.stroke();
  }
}

export function drawPowerSweets(pen: Context2D, view: Projection, { powerSweets, ticks }: WavesState): void {
  const hop = reducedMotion.peek() ? 0 : Math.abs(Math.sin(ticks / 10)) * 110 * view.unit;
  for (const sweet of powerSweets) {
    const { x, y } = pixelOf(view, sweet);
    WAVES.power.draw(pen, x, y - hop, POWER_SWEET_SIZE * view.unit);
  }
}

/** What is left of the power, or else of the streak, at Doug's feet, where the eyes already are. */
export function drawGauge(
  pen: Context2D,
  view: Projection,
  { state, previous, blend }: Moment<WavesState>,
): void {
  const { power, plan, streak, streakTicks, phase } = state;
  if (phase !== 'playing' || (power === 0 && multiplierOf(streak) === 1)) return;
  const share = power > 0 ? power / plan.powerTicks : streakTicks / STREAK.ticks;
  const at = pixelOf(view, state.player, previous.player, blend);
  const [width, height, edge, drop] = [GAUGE.width, GAUGE.height, GAUGE.edge, GAUGE.drop].map((length) =>
    Math.ceil(length * view.unit),
  );
  const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y + drop)];
  pen.fillStyle = PALETTE.plum;
  pen.fillRect(x - edge, y - edge, width + 2 * edge, height + 2 * edge);
  pen.fillStyle = power > 0 ? PALETTE.sky : PALETTE.caramel;
  pen.fillRect(x, y, Math.round(width * share), height);
}

/** How far down the shutter is, from 0 to 1. */
function shutterDrop({ phase, phaseTicks, wave, unscathed }: WavesState, blend: number): number {
  const ticks = phaseTicks + blend;
  if (phase === 'leaving') return 1 - (PAUSE_TICKS.leaving - ticks) / SHUTTER_TICKS;
  return phase === 'playing' && wave > 1 && unscathed ? 1 - ticks / SHUTTER_TICKS : 0;
}

/** A striped blind comes down on one room and goes up on the next. */
export function drawShutter(
  pen: Context2D,
  { left, top, unit }: Projection,
  { state, blend }: Moment<WavesState>,
): void {
  const drop = shutterDrop(state, blend);
  if (drop <= 0 || reducedMotion.peek()) return;
  const width = (ARENA.width * unit) / SHUTTER_STRIPES;
  const height = Math.round(ARENA.height * unit * drop);
  for (let stripe = 0; stripe < SHUTTER_STRIPES; stripe++) {
    pen.fillStyle = stripe % 2 ? PALETTE.cream : PALETTE.icing;
    pen.fillRect(Math.floor(left + stripe * width), top, Math.ceil(width), height);
  }
  const bar = Math.min(height, Math.round(width / 5));
  pen.fillStyle = PALETTE.plum;
  pen.fillRect(left, top + height - bar, Math.round(ARENA.width * unit), bar);
}
