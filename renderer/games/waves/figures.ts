import { ARENA, FULL_TURN, type Point, turned, within } from '../../../core/rules/chase/arena';
import { AIM_TICKS, type Enemy, isResting } from '../../../core/rules/waves/enemies';
import { TILE, tileOf } from '../../../core/rules/waves/room';
import {
  FADING_TICKS,
  multiplierOf,
  PAUSE_TICKS,
  STREAK,
  type WavesState,
} from '../../../core/rules/waves/waves';
import { PALETTE } from '../../kit/art/palette';
import { disc, outline } from '../../kit/art/shapes';
import { highContrast, reducedMotion } from '../../platform/preferences';
import { footOf, pixelOf, type Scene, SIZES } from '../chase/arena-view';
import { HUMBUG_STEPS } from '../chase/sprites';
import { WAVES } from './sprites';

export type WavesScene = Scene<WavesState>;

/** In the arena's units. */
const POWER_SWEET_SIZE = 820;
const GAUGE = { width: 760, height: 110, edge: 28, drop: 470 };
const HALO = { sweetsLeft: 3, radius: 560, edge: 40 };
const ENEMY_SIZE = SIZES.enemy * 1.1;
const LANE_WIDTH = 0.7 * TILE;

const RESTING_OPACITY = 0.55;
/** Under three flashes a second. */
const FLASH_TICKS = 12;
const SHUTTER = { stripes: 16, ticks: 14 };

/** Each is wider than an enemy, so one that stands on the last sweet can't leave the room looking empty. */
export function drawHalos(scene: WavesScene): void {
  const { pen, unit, state } = scene;
  if (state.sweets.length > HALO.sweetsLeft) return;
  for (const sweet of state.sweets) {
    const { x, y } = pixelOf(scene, sweet);
    disc(pen, PALETTE.lemon, x, y, HALO.radius * unit);
    outline(pen, PALETTE.caramel, HALO.edge * unit);
  }
}

export function drawPowerSweets(scene: WavesScene): void {
  const { pen, unit, state } = scene;
  const hop = reducedMotion.peek() ? 0 : Math.abs(Math.sin(state.ticks / 10)) * 110 * unit;
  for (const sweet of state.powerSweets) {
    const { x, y } = pixelOf(scene, sweet);
    WAVES.power.draw(pen, x, y - hop, POWER_SWEET_SIZE * unit);
  }
}

/** What is left of the power, or else of the streak, at Doug's feet, where the eyes already are. */
export function drawGauge(scene: WavesScene): void {
  const { pen, unit, state, previous } = scene;
  const { power, plan, streak, streakTicks, phase } = state;
  if (phase !== 'playing' || (power === 0 && multiplierOf(streak) === 1)) return;
  const share = power > 0 ? power / plan.powerTicks : streakTicks / STREAK.ticks;
  const at = pixelOf(scene, state.player, previous.player);
  const [width, height, edge, drop] = [GAUGE.width, GAUGE.height, GAUGE.edge, GAUGE.drop].map((length) =>
    Math.ceil(length * unit),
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
  if (phase === 'leaving') return 1 - (PAUSE_TICKS.leaving - ticks) / SHUTTER.ticks;
  return phase === 'playing' && wave > 1 && unscathed ? 1 - ticks / SHUTTER.ticks : 0;
}

/** A striped blind comes down on one room and goes up on the next. */
export function drawShutter({ pen, left, top, unit, state, blend }: WavesScene): void {
  const drop = shutterDrop(state, blend);
  if (drop <= 0 || reducedMotion.peek()) return;
  const width = (ARENA.width * unit) / SHUTTER.stripes;
  const height = Math.round(ARENA.height * unit * drop);
  for (let stripe = 0; stripe < SHUTTER.stripes; stripe++) {
    pen.fillStyle = stripe % 2 ? PALETTE.cream : PALETTE.icing;
    pen.fillRect(Math.floor(left + stripe * width), top, Math.ceil(width), height);
  }
  const bar = Math.min(height, Math.round(width / 5));
  pen.fillStyle = PALETTE.plum;
  pen.fillRect(left, top + height - bar, Math.round(ARENA.width * unit), bar);
}

/** Where each charge will go. The lane of a bull's-eye fills as it takes aim. */
export function drawWarnings(scene: WavesScene): void {
  const { pen, unit, state } = scene;
  for (const enemy of state.enemies) {
    if (enemy.mood !== 'aiming' && enemy.mood !== 'charging') continue;
    const to = pixelOf(scene, enemy.to);
    if (enemy.kind === 'saucer') {
      WAVES.mark.draw(pen, to.x, to.y, TILE * unit);
      continue;
    }
    const from = pixelOf(scene, enemy.mood === 'aiming' ? tileOf(enemy) : enemy);
    const half = (LANE_WIDTH / 2) * unit * (1 - (0.7 * enemy.wait) / AIM_TICKS);
    pen.fillStyle = highContrast.peek() ? '#e0233f99' : '#e0233f50';
    pen.fillRect(
      Math.round(Math.min(from.x, to.x) - half),
      Math.round(Math.min(from.y, to.y) - half),
      Math.round(Math.abs(to.x - from.x) + 2 * half),
      Math.round(Math.abs(to.y - from.y) + 2 * half),
    );
  }
}

function drawBody({ pen, state }: WavesScene, { x, y }: Point, size: number, enemy: Enemy): void {
  const { ticks, power } = state;
  const isStill = reducedMotion.peek() || isResting(enemy) || enemy.mood === 'hiding';
  const bob = isStill ? 0 : Math.sin(ticks / 5 + enemy.id) * size * 0.05;
  const foot = isStill ? 0 : footOf(enemy, ticks);
  const waddle = isStill ? enemy.heading : turned(enemy.heading, 2 * foot - 1);
  if (enemy.scared) {
    const isPale = power <= FADING_TICKS && (reducedMotion.peek() || Math.floor(power / FLASH_TICKS) % 2 > 0);
    WAVES[isPale ? 'fadingJelly' : 'jelly'].draw(pen, x, y + bob, size);
  } else if (enemy.kind === 'humbug')
    HUMBUG_STEPS[foot].drawTurned(pen, { x, y }, size, enemy.heading / FULL_TURN);
  else if (enemy.kind === 'mouse' || enemy.kind === 'bull')
    WAVES[enemy.kind].drawTurned(pen, { x, y }, size, waddle / FULL_TURN);
  else WAVES[enemy.mood === 'hiding' ? 'hidingMallow' : enemy.kind].draw(pen, x, y + bob, size);
}

export function drawEnemies(scene: WavesScene): void {
  const { pen, unit, state, previous } = scene;
  const size = ENEMY_SIZE * unit;
  for (const enemy of state.enemies) {
    // One that was eaten is back at its post at once, and must not streak across the room.
    const before = previous.enemies[enemy.id];
    const at = pixelOf(scene, enemy, within(enemy, before, TILE / 2) ? before : enemy);
    pen.globalAlpha = isResting(enemy) && !enemy.scared ? RESTING_OPACITY : 1;
    drawBody(scene, at, size, enemy);
    pen.globalAlpha = 1;
    const isAlert = enemy.kind === 'bull' && enemy.mood === 'aiming';
    const sign =
      enemy.mood === 'asleep' || enemy.mood === 'dazed' ? WAVES[enemy.mood] : isAlert && WAVES.alert;
    if (sign) sign.draw(pen, at.x + size * 0.35, at.y - size * 0.35, size / 2);
  }
}
