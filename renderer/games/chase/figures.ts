import { ARENA, type Point, SPRITE_RADIUS } from '../../../core/rules/chase/arena';
import type { ChaseState } from '../../../core/rules/chase/chase';
import { EIGHTH_TURN } from '../../../core/rules/chase/heading';
import type { Sweet } from '../../../core/rules/chase/layout';
import type { Status } from '../../../core/rules/game';
import type { Effects, Projection } from '../../kit/art/effects';
import { PALETTE } from '../../kit/art/palette';
import { disc } from '../../kit/art/shapes';
import type { Context2D } from '../../kit/art/sprite';
import { DOUG } from '../../kit/art/sprites';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { reducedMotion } from '../../platform/preferences';
import { between, type Moment } from '../../play/game-kit';
import { SHOP_BELL } from './sounds';
import { CHASE, FACINGS, HUMBUG_STEPS, POINTER, sweetArt } from './sprites';

/** Each picture has a little air round its figure, and Doug's pointer reaches out ahead of him. */
const SIZES = {
  player: SPRITE_RADIUS.player * 2.25,
  pointer: SPRITE_RADIUS.player * 4,
  enemy: SPRITE_RADIUS.enemy * 2.3,
  sweet: SPRITE_RADIUS.sweet * 2.3,
  exit: SPRITE_RADIUS.exit * 2,
};
export const ENEMY_SIZE = SIZES.enemy;

const TICKS_PER_STEP = 7;
const BEACON_TICKS = 45;

export function pixelOf({ left, top, unit }: Projection, to: Point, from = to, blend = 1): Point {
  return { x: left + between(from.x, to.x, blend) * unit, y: top + between(from.y, to.y, blend) * unit };
}

export function drawExit(
  pen: Context2D,
  view: Projection,
  { exit, exitOpen, ticks }: Pick<ChaseState, 'exit' | 'exitOpen' | 'ticks'>,
): void {
  if (!exit) return;
  const { x, y } = pixelOf(view, exit);
  const size = SIZES.exit * view.unit;
  if (exitOpen && !reducedMotion.peek()) {
    const age = (ticks % BEACON_TICKS) / BEACON_TICKS;
    disc(pen, `rgb(20 166 121 / ${0.5 * (1 - age)})`, x, y, size * (0.45 + age * 0.4));
  }
  CHASE[exitOpen ? 'exit' : 'lockedExit'].draw(pen, x, y, size);
}

export function drawSweets(
  pen: Context2D,
  view: Projection,
  { sweets, ticks }: Pick<ChaseState, 'sweets' | 'ticks'>,
): void {
  const sway = reducedMotion.peek() ? 0 : 28 * view.unit;
  for (const sweet of sweets) {
    const { x, y } = pixelOf(view, sweet);
    const bob = Math.sin(ticks / 14 + sweet.id) * sway;
    sweetArt(sweet.id).sprite.draw(pen, x, y + bob, SIZES.sweet * view.unit);
  }
}

/** Which of its two steps a walker is in: 0 or 1. */
export function footOf({ id }: { readonly id: number }, ticks: number): number {
  return reducedMotion.peek() ? 0 : Math.floor(ticks / TICKS_PER_STEP + id / 3) % 2;
}

export function drawEnemies(
  pen: Context2D,
  view: Projection,
  { state, previous, blend }: Moment<ChaseState>,
): void {
  for (const enemy of state.enemies) {
    const at = pixelOf(view, enemy, previous.enemies[enemy.id], blend);
    HUMBUG_STEPS[footOf(enemy, state.ticks)].draw(pen, at, SIZES.enemy * view.unit, enemy.heading);
  }
}

export function drawDoug(
  pen: Context2D,
  view: Projection,
  { state, previous, blend }: Moment<Pick<ChaseState, 'player' | 'ticks'>>,
  status: Status,
): void {
  const { player, ticks } = state;
  const at = pixelOf(view, player, previous.player, blend);
  const size = SIZES.player * view.unit;
  if (status !== 'playing') {
    DOUG[status === 'won' ? 'cheer' : 'dizzy'].draw(pen, at.x, at.y, size);
    return;
  }
  const walking = player.x !== previous.player.x || player.y !== previous.player.y;
  const hop = walking && !reducedMotion.peek() ? Math.abs(Math.sin((ticks + blend) / 3)) * size * 0.07 : 0;
  POINTER.draw(pen, at, SIZES.pointer * view.unit, player.heading);
  FACINGS[Math.round(player.heading / EIGHTH_TURN) % FACINGS.length].draw(pen, at.x, at.y - hop, size);
}

/** Labels float up, so one near an edge starts further in. */
export function labelSpot({ x, y }: Point): Point {
  return { x: Math.max(1000, Math.min(ARENA.width - 1000, x)), y: Math.max(1200, y) };
}

export function popSweet(effects: Effects, sweet: Sweet): void {
  const { sprite, colour } = sweetArt(sweet.id);
  effects.burst(sweet, [colour, PALETTE.caramel], 800);
  effects.swell(sweet, sprite, SIZES.sweet, 200);
}

export function openDoor(effects: Effects, at: Point): void {
  playSound(SHOP_BELL);
  announce('The door is open.');
  effects.ring(at, PALETTE.mint, 2400);
  effects.label(labelSpot(at), 'Open!', PALETTE.mint, 520);
}
