import { signal } from '@preact/signals';
import { type Effect, ITEMS } from '../../../../core/level/items';
import { cellOf, type Level, type Point } from '../../../../core/level/level';
import { isLeg, isSlide, type Leg, legsOf } from '../../../../core/rules/maze/legs';
import {
  canJumpTo,
  itemAt,
  type Landing,
  type MazeEvent,
  type MazeState,
} from '../../../../core/rules/maze/maze';
import { directionBetween, stepDirection } from '../../../../core/rules/maze/moves';
import { Effects } from '../../../kit/art/effects';
import { ITEM_SPRITES } from '../../../kit/art/item-sprites';
import { PALETTE, SPRINKLES } from '../../../kit/art/palette';
import type { Context2D } from '../../../kit/art/sprite';
import { DOUG } from '../../../kit/art/sprites';
import { Camera } from '../../../kit/canvas/camera';
import type { Surface } from '../../../kit/canvas/painter';
import { cellAt, centreOf, type Viewport } from '../../../kit/canvas/viewport';
import { Backdrop } from '../../../kit/maze-art/backdrop';
import { drawItems, NO_OWN_SPRITES, type OwnSprites } from '../../../kit/maze-art/items';
import { drawLegs, drawMarker, drawReach, tintCells } from '../../../kit/maze-art/overlays';
import type { Theme } from '../../../kit/maze-art/themes';
import { playSound } from '../../../kit/sound/sound';
import { highContrast } from '../../../platform/preferences';
import { asGhost, type Frame, type GameView, type Moment } from '../../../play/game-kit';
import { Glide, type Waypoint } from './glide';
import { Minimap } from './minimap';
import { type AimedTile, type CardPlace, cardPlace, drawAim, drawWay } from './plan-art';
import { BUMP, FOOTSTEPS, HEARTBEAT, JUMP, RATTLE, soundOf } from './sounds';
import { drawStaminaBadge, isLowOnStamina } from './stamina-badge';

/** What the screen asks to have pointed out. */
interface Highlights {
  /** The tile that is pointed at. The camera follows it if that is by keys. */
  aim: AimedTile | null;
  /** A portal is being aimed. */
  jumping: boolean;
  hint: Point | null;
  /** How far Doug can get in a level that can't be won. */
  reach: Uint8Array | null;
  /** Where one more sweet would mend it. */
  mend: Point | null;
}

const DOUG_SIZE = 1.2;

const TRAIL = '#2f86d6';
/** Of a longer trail, only the end is drawn. */
const LONGEST_TRAIL = 2000;
const NO_TURN: TurnInView = { state: null, cells: [], waiting: [] };

/** The last turn, while Doug is still seen running it. */
interface TurnInView {
  readonly state: MazeState | null;
  readonly cells: readonly Waypoint[];
  /** Events that wait until he has `reached` so many of the cells. */
  readonly waiting: { readonly reached: number; readonly event: MazeEvent }[];
}

const middle = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

function poseOf({ status, facing }: MazeState): keyof typeof DOUG {
  return status === 'playing' ? facing : status === 'won' ? 'cheer' : 'dizzy';
}

function drawDoug(context: Context2D, view: Viewport, pose: keyof typeof DOUG, { at, lift }: Glide): void {
  const { x, y } = centreOf(view, at);
  DOUG[pose].draw(context, x, y - (0.12 + lift) * view.unit, view.unit * DOUG_SIZE);
}

function drawPortalRange(context: Context2D, view: Viewport, state: MazeState, jumping: boolean): void {
  const colour = jumping ? '#b08cff' : highContrast.peek() ? '#cdb6ff' : '#e0d0ff';
  tintCells(context, state.level, view, colour, (x, y) => canJumpTo(state, { x, y }));
}

/** Only what the maze leaves bare, so that no pixel is painted twice. */
function drawSurround(context: Context2D, level: Level, { left, top, unit, width, height }: Viewport): void {
  const [right, bottom] = [left + level.width * unit, top + level.height * unit];
  context.fillStyle = highContrast.peek() ? '#000' : PALETTE.night;
  if (top > 0) context.fillRect(0, 0, width, top);
  if (bottom < height) context.fillRect(0, bottom, width, height - bottom);
  if (left > 0) context.fillRect(0, top, left, bottom - top);
  if (right < width) context.fillRect(right, top, width - right, bottom - top);
}

export class MazeView implements GameView<MazeState, MazeEvent> {
  readonly camera = new Camera();
  readonly highlights: Highlights = { aim: null, jumping: false, hint: null, reach: null, mend: null };
  readonly cardPlace = signal<CardPlace | null>(null);
  ownSprites: OwnSprites = NO_OWN_SPRITES;
  private readonly backdrop = new Backdrop();
  private readonly minimap: Minimap;
  private readonly effects = new Effects();
  private readonly doug = new Glide();
  private readonly ghost = new Glide();
  private turn = NO_TURN;
  private trail: { readonly of: unknown; readonly legs: readonly Leg[] } | null = null;

  /** A replay always shows the trail. In play, only a loss does. */
  constructor(
    private readonly level: Level,
    private readonly isReplay = false,
    public theme?: Theme,
  ) {
    this.minimap = new Minimap(level);
  }

  /** The cell under a canvas pixel, unless the minimap hides it. */
  cellUnder(pixel: Point): Point | null {
    return !this.camera.showsAll && this.minimap.covers(pixel) ? null : cellAt(this.camera.view, pixel);
  }

  react(events: readonly MazeEvent[], state: MazeState): void {
    this.camera.recentre();
    this.answerUpTo(Number.POSITIVE_INFINITY);
    const cells = events.filter(isLeg).map((leg) => ({ ...leg.to, slid: isSlide(leg) }));
    const takesAWhile = cells.length > 1 || cells[0]?.slid;
    let reached = 0;
    const waiting = events.flatMap((event, index) => {
      if (isLeg(event)) reached++;
      // A run is too quick for a sound at every step.
      if (event.type === 'stepped' && index > 0 && !isSlide(event)) return [];
      return [{ reached: takesAWhile && index > 0 ? reached : 0, event }];
    });
    this.turn = { state, cells, waiting };
    this.answerUpTo(0);
  }

  reset(): void {
    this.effects.clear();
    this.turn = NO_TURN;
    this.doug.reset();
    this.ghost.reset();
    this.camera.recentre();
  }

  draw(surface: Surface, { player, ghost, nowMs }: Frame<MazeState>): boolean {
    const { context } = surface;
    const { state } = player;
    const { level, highlights, doug } = this;
    const { aim } = highlights;
    if (this.turn.state !== state) this.turn = NO_TURN;
    doug.follow(this.turn.cells.at(-1) ?? state, nowMs, this.turn.cells);
    this.answerUpTo(doug.reached);
    const view = this.camera.frame(surface, level, aim?.by === 'keys' ? aim.at : doug.at);

    drawSurround(context, level, view);
    this.backdrop.draw(context, level, view, highContrast.peek(), this.theme);
    if (highlights.reach) drawReach(context, level, view, highlights.reach);
    if (state.portals > 0) drawPortalRange(context, view, state, highlights.jumping);
    if (this.isReplay || state.status === 'lost') drawLegs(context, view, this.trailOf(player), TRAIL, 0.14);
    if (aim?.plan) drawWay(context, view, aim.plan);
    this.drawItems(context, view, state);
    if (highlights.mend) drawMarker(context, view, highlights.mend, PALETTE.caramel);
    if (highlights.hint) drawMarker(context, view, highlights.hint, PALETTE.mint);
    if (ghost) {
      const { x, y, moves } = ghost.state;
      const isFar = Math.abs(x - this.ghost.at.x) + Math.abs(y - this.ghost.at.y) > 2;
      this.ghost.follow({ x, y, slid: isFar && !!stepDirection(ghost.inputs[moves - 1]) }, nowMs);
      asGhost(context, () => drawDoug(context, view, poseOf(ghost.state), this.ghost));
    }
    if (aim) drawAim(context, view, aim.at, aim.plan);
    const heading = this.turn.cells.length > 1 && this.turn.cells[doug.reached];
    drawDoug(context, view, heading ? directionBetween(doug.at, heading) : poseOf(state), doug);
    if (state.stamina !== null && state.status !== 'won')
      drawStaminaBadge(surface, view, doug.at, state.stamina, state.stamina === 0 || isLowOnStamina(state));
    const sparkling = this.effects.draw(context, view, nowMs);
    if (!this.camera.showsAll) this.minimap.draw(surface, view, doug.at);
    this.cardPlace.value = aim && cardPlace(surface, view, state, aim);
    return sparkling || doug.moving || (ghost !== null && this.ghost.moving);
  }

  /** An item that is eaten stays in view until Doug is seen to reach it. */
  private drawItems(context: Context2D, view: Viewport, state: MazeState): void {
    const { level } = this;
    const lingering = new Map<number, Effect>();
    for (const { event } of this.turn.waiting) {
      if (event.type === 'ate') lingering.set(cellOf(level, event.at), event.effect);
    }
    const keys = state.keys.filter((key) => ![...lingering.values()].includes(key));
    const shownAt = (cell: number): Effect | undefined => itemAt(state, cell) ?? lingering.get(cell);
    drawItems(context, level, view, this.ownSprites, shownAt, keys);
  }

  private trailOf({ state, inputs }: Moment<MazeState>): readonly Leg[] {
    // A replay's inputs never change, and a lost run's change only with its state.
    const of = this.isReplay ? inputs : state;
    if (this.trail?.of !== of) this.trail = { of, legs: [...legsOf(this.level, inputs)] };
    const shown = state.moves - Math.max(0, this.turn.cells.length - this.doug.reached);
    return this.trail.legs.slice(Math.max(0, shown - LONGEST_TRAIL), shown);
  }

  private answerUpTo(reached: number): void {
    const { state, waiting } = this.turn;
    const later = waiting.findIndex((next) => next.reached > reached);
    for (const { event } of waiting.splice(0, later < 0 ? waiting.length : later)) {
      if (state) this.answer(event, state);
    }
  }

  private answer(event: MazeEvent, state: MazeState): void {
    const { effects } = this;
    switch (event.type) {
      case 'stepped':
        if (isSlide(event)) playSound(soundOf('ice'));
        playSound(isLowOnStamina(state) ? HEARTBEAT : FOOTSTEPS[state.moves % 2]);
        break;
      case 'jumped':
        playSound(JUMP);
        for (const end of [event.from, event.to]) effects.ring(middle(end), PALETTE.grape, 1.1);
        break;
      case 'bumped':
        playSound(event.by ? RATTLE : BUMP);
        break;
      case 'ate':
        this.pop(event);
        break;
      case 'trod':
        playSound(soundOf(event.effect));
        if (ITEMS[event.effect].turnsStaminaOn) this.showChange(event);
        break;
      case 'won':
        effects.burst(middle(state), SPRINKLES, 4, 48);
        break;
      case 'lost':
        effects.ring(middle(state), PALETTE.raspberry, 1.6);
        break;
    }
  }

  private pop(meal: Landing): void {
    const { effect, at } = meal;
    const centre = middle(at);
    const sprite = this.ownSprites.get(cellOf(this.level, at)) ?? ITEM_SPRITES[effect];
    playSound(soundOf(effect));
    this.effects.burst(centre, [ITEMS[effect].colour, PALETTE.lemon], 1.2);
    this.effects.swell(centre, sprite, 1, 220);
    if (effect === 'portal') this.effects.label(centre, 'Portal!', '#d9c6ff', 0.6);
    else if (ITEMS[effect].isSweet) this.showChange(meal);
  }

  private showChange({ at, staminaChange }: Landing): void {
    const centre = middle(at);
    if (staminaChange > 0) this.effects.label(centre, `+${staminaChange}`, PALETTE.mint, 0.7);
    else if (staminaChange < 0) this.effects.label(centre, `−${-staminaChange}`, PALETTE.icing, 0.7);
  }
}
