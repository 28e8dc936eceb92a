import { clamp } from '../../../core/editing/area';
import { ARENA, EIGHTH_TURN, FULL_TURN, type Point, SPRITE_RADIUS } from '../../../core/rules/chase/arena';
import type { Sweet } from '../../../core/rules/chase/layout';
import type { Player } from '../../../core/rules/chase/player';
import type { Status } from '../../../core/rules/game';
import { Effects, type Projection } from '../../kit/art/effects';
import { PALETTE } from '../../kit/art/palette';
import { disc } from '../../kit/art/shapes';
import type { Context2D } from '../../kit/art/sprite';
import { DOUG } from '../../kit/art/sprites';
import type { Surface } from '../../kit/canvas/painter';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { highContrast, reducedMotion } from '../../platform/preferences';
import { between, type Frame, type GameView, type Moment } from '../../play/game-kit';
import { type Decor, fitArena, ShopFloor } from './shop-floor';
import { NIP, SHOP_BELL } from './sounds';
import { CHASE, FACINGS, SWEETS } from './sprites';

/** Each picture has a little air round its figure, and Doug's pointer reaches out ahead of him. */
export const SIZES = {
  player: SPRITE_RADIUS.player * 2.25,
  pointer: SPRITE_RADIUS.player * 4,
  enemy: SPRITE_RADIUS.enemy * 2.3,
  sweet: SPRITE_RADIUS.sweet * 2.3,
  exit: SPRITE_RADIUS.exit * 2,
};

const TICKS_PER_STEP = 7;
const BEACON_TICKS = 45;

/** What Chase and Waves both have. */
interface ArenaState {
  readonly ticks: number;
  readonly player: Player;
  readonly sweets: readonly Sweet[];
}

/** One frame's moment, with the canvas and where the arena lies on it. */
export interface Scene<State = ArenaState> extends Projection, Omit<Moment<State>, 'inputs'> {
  readonly pen: Context2D;
}

/** Where a thing is drawn that has come `from` somewhere in this tick. */
export function pixelOf({ left, top, unit, blend }: Scene, to: Point, from = to): Point {
  return { x: left + between(from.x, to.x, blend) * unit, y: top + between(from.y, to.y, blend) * unit };
}

export function drawExit(scene: Scene, exit: Point, isOpen: boolean): void {
  const { x, y } = pixelOf(scene, exit);
  const size = SIZES.exit * scene.unit;
  if (isOpen && !reducedMotion.peek()) {
    const age = (scene.state.ticks % BEACON_TICKS) / BEACON_TICKS;
    disc(scene.pen, `rgb(20 166 121 / ${0.5 * (1 - age)})`, x, y, size * (0.45 + age * 0.4));
  }
  CHASE[isOpen ? 'exit' : 'lockedExit'].draw(scene.pen, x, y, size);
}

export function drawSweets(scene: Scene): void {
  const { pen, unit, state } = scene;
  const sway = reducedMotion.peek() ? 0 : 28 * unit;
  for (const sweet of state.sweets) {
    const { x, y } = pixelOf(scene, sweet);
    const bob = Math.sin(state.ticks / 14 + sweet.id) * sway;
    SWEETS[sweet.id % SWEETS.length].sprite.draw(pen, x, y + bob, SIZES.sweet * unit);
  }
}

/** Which of its two steps a walker is in: 0 or 1. */
export function footOf({ id }: { readonly id: number }, ticks: number): number {
  return reducedMotion.peek() ? 0 : Math.floor(ticks / TICKS_PER_STEP + id / 3) % 2;
}

export function drawDoug(scene: Scene, status: Status): void {
  const { pen, unit, state, previous, blend } = scene;
  const { player, ticks } = state;
  const at = pixelOf(scene, player, previous.player);
  const size = SIZES.player * unit;
  if (status !== 'playing') {
    DOUG[status === 'won' ? 'cheer' : 'dizzy'].draw(pen, at.x, at.y, size);
    return;
  }
  const walking = player.x !== previous.player.x || player.y !== previous.player.y;
  const hop = walking && !reducedMotion.peek() ? Math.abs(Math.sin((ticks + blend) / 3)) * size * 0.07 : 0;
  CHASE.pointer.drawTurned(pen, at, SIZES.pointer * unit, player.heading / FULL_TURN);
  FACINGS[Math.round(player.heading / EIGHTH_TURN) % FACINGS.length].draw(pen, at.x, at.y - hop, size);
}

/** The floor and the effects of Chase and of Waves. Each draws its own figures between them. */
export abstract class ArenaView<State, Event> implements GameView<State, Event> {
  protected readonly effects = new Effects();
  private readonly floor = new ShopFloor();

  react(events: readonly Event[], state: State): void {
    for (const event of events) this.answer(event, state);
  }

  reset(): void {
    this.effects.clear();
  }

  draw(surface: Surface, { player, ghost, nowMs }: Frame<State>): boolean {
    const view = { ...fitArena(surface), pen: surface.context };
    const sceneOf = ({ state, previous, blend }: Moment<State>): Scene<State> => ({
      ...view,
      state,
      previous,
      blend,
    });
    this.floor.draw(surface, highContrast.peek(), this.decorOf?.(player.state));
    this.drawFigures(sceneOf(player), ghost && sceneOf(ghost));
    return this.effects.draw(surface.context, view, nowMs);
  }

  protected decorOf?(state: State): Decor;
  protected abstract drawFigures(scene: Scene<State>, ghost: Scene<State> | null): void;
  protected abstract answer(event: Event, state: State): void;

  /** Labels float up, so one near an edge starts further in. */
  protected label({ x, y }: Point, text: string, colour: string, size = 520): void {
    this.effects.label({ x: clamp(x, 1000, ARENA.width - 1000), y: Math.max(1200, y) }, text, colour, size);
  }

  protected popSweet(sweet: Sweet): void {
    const { sprite, colour } = SWEETS[sweet.id % SWEETS.length];
    this.effects.burst(sweet, [colour, PALETTE.caramel], 800);
    this.effects.swell(sweet, sprite, SIZES.sweet, 200);
  }

  protected openDoor(at: Point): void {
    playSound(SHOP_BELL);
    announce('The door is open.');
    this.effects.ring(at, PALETTE.mint, 2400);
    this.label(at, 'Open!', PALETTE.mint);
  }

  protected nip(player: Point): void {
    playSound(NIP);
    this.effects.ring(player, PALETTE.raspberry, 1400);
  }
}
