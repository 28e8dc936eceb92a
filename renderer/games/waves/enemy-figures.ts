import { type Point, within } from '../../../core/rules/chase/arena';
import { turned } from '../../../core/rules/chase/heading';
import { AIM_TICKS, type Enemy, isResting } from '../../../core/rules/waves/enemies';
import { TILE, tileOf } from '../../../core/rules/waves/room';
import { FADING_TICKS, type WavesState } from '../../../core/rules/waves/waves';
import type { Projection } from '../../kit/art/effects';
import type { Context2D } from '../../kit/art/sprite';
import { highContrast, reducedMotion } from '../../platform/preferences';
import type { Moment } from '../../play/game-kit';
import { ENEMY_SIZE, footOf, pixelOf } from '../chase/figures';
import { HUMBUG_STEPS } from '../chase/sprites';
import { BULL, MOUSE, WAVES } from './sprites';

const SIZE = ENEMY_SIZE * 1.1;
const RESTING_OPACITY = 0.55;
/** Under three flashes a second. */
const FLASH_TICKS = 12;
const LANE_WIDTH = 0.7 * TILE;

/** Where each charge will go. The lane of a bull's-eye fills as it takes aim. */
export function drawWarnings(pen: Context2D, view: Projection, { enemies }: WavesState): void {
  for (const enemy of enemies) {
    if (enemy.mood !== 'aiming' && enemy.mood !== 'charging') continue;
    const to = pixelOf(view, enemy.to);
    if (enemy.kind === 'saucer') {
      WAVES.mark.draw(pen, to.x, to.y, TILE * view.unit);
      continue;
    }
    const from = pixelOf(view, enemy.mood === 'aiming' ? tileOf(enemy) : enemy);
    const half = (LANE_WIDTH / 2) * view.unit * (1 - (0.7 * enemy.wait) / AIM_TICKS);
    pen.fillStyle = highContrast.peek() ? '#e0233f99' : '#e0233f50';
    pen.fillRect(
      Math.round(Math.min(from.x, to.x) - half),
      Math.round(Math.min(from.y, to.y) - half),
      Math.round(Math.abs(to.x - from.x) + 2 * half),
      Math.round(Math.abs(to.y - from.y) + 2 * half),
    );
  }
}

function drawBody(
  pen: Context2D,
  { x, y }: Point,
  size: number,
  enemy: Enemy,
  { ticks, power }: WavesState,
): void {
  const isStill = reducedMotion.peek() || isResting(enemy) || enemy.mood === 'hiding';
  const bob = isStill ? 0 : Math.sin(ticks / 5 + enemy.id) * size * 0.05;
  const foot = isStill ? 0 : footOf(enemy, ticks);
  const waddle = isStill ? enemy.heading : turned(enemy.heading, 2 * foot - 1);
  if (enemy.scared) {
    const isPale = power <= FADING_TICKS && (reducedMotion.peek() || Math.floor(power / FLASH_TICKS) % 2 > 0);
    WAVES[isPale ? 'fadingJelly' : 'jelly'].draw(pen, x, y + bob, size);
  } else if (enemy.kind === 'humbug') HUMBUG_STEPS[foot].draw(pen, { x, y }, size, enemy.heading);
  else if (enemy.kind === 'mouse') MOUSE.draw(pen, { x, y }, size, waddle);
  else if (enemy.kind === 'bull') BULL.draw(pen, { x, y }, size, waddle);
  else WAVES[enemy.mood === 'hiding' ? 'hidingMallow' : enemy.kind].draw(pen, x, y + bob, size);
}

export function drawEnemies(
  pen: Context2D,
  view: Projection,
  { state, previous, blend }: Moment<WavesState>,
): void {
  const size = SIZE * view.unit;
  for (const enemy of state.enemies) {
    // One that was eaten is back at its post at once, and must not streak across the room.
    const before = previous.enemies[enemy.id];
    const at = pixelOf(view, enemy, within(enemy, before, TILE / 2) ? before : enemy, blend);
    pen.globalAlpha = isResting(enemy) && !enemy.scared ? RESTING_OPACITY : 1;
    drawBody(pen, at, size, enemy, state);
    pen.globalAlpha = 1;
    const isAlert = enemy.kind === 'bull' && enemy.mood === 'aiming';
    const sign =
      enemy.mood === 'asleep' || enemy.mood === 'dazed' ? WAVES[enemy.mood] : isAlert && WAVES.alert;
    if (sign) sign.draw(pen, at.x + size * 0.35, at.y - size * 0.35, size / 2);
  }
}
