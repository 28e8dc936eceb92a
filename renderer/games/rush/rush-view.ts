import { type Best, endOf } from '../../../core/games/rush-goal';
import type { Point } from '../../../core/level/level';
import { gearAt, JUMP_TICKS, METRE } from '../../../core/rules/rush/motion';
import { type RushEvent, type RushState, shieldsOf, speedOf } from '../../../core/rules/rush/rush';
import { endsOf, isPit } from '../../../core/rules/rush/things';
import { withCommas } from '../../../core/text/words';
import { Effects } from '../../kit/art/effects';
import { PALETTE, SPRINKLES } from '../../kit/art/palette';
import { box } from '../../kit/art/shapes';
import { DOUG } from '../../kit/art/sprites';
import type { Surface } from '../../kit/canvas/painter';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { highContrast, reducedMotion } from '../../platform/preferences';
import { asGhost, between, type Frame, type GameView, type Moment } from '../../play/game-kit';
import { drawCourse, drawFlag, drawSign, LACE_METRES } from './course-art';
import { type CourseView, frameCourse } from './framing';
import { Scenery } from './scenery';
import { BELL, BLOW, CLACK, CRASH, FIZZLE, MINT, OLLIE, POP, STARS, WHISTLE, WOBBLE } from './sounds';
import { RUSH } from './sprites';

const DOUG_METRES = 1.9;
/** Doug trails one for each star of his streak. */
const RIBBONS = [PALETTE.raspberry, PALETTE.caramel, PALETTE.lemon, PALETTE.mint, PALETTE.sky];
const RIBBON = { metres: 5, thick: 0.14 } as const;
/** A room's sign is up from just before its door, for five seconds. */
const SIGN_TICKS = { before: 25, after: 225, sliding: 12 } as const;

function inMetres({ x, y }: Point): Point {
  return { x: x / METRE, y: -y / METRE };
}

function feetOf({ state, previous, blend }: Moment<RushState>): Point {
  return inMetres({ x: between(previous.x, state.x, blend), y: between(previous.y, state.y, blend) });
}

function drawDoug(
  pen: CanvasRenderingContext2D,
  { left, top, unit }: CourseView,
  moment: Moment<RushState>,
): void {
  const { state, previous } = moment;
  const { caughtBy, flight } = state;
  const { x, y } = feetOf(moment);
  const pose = caughtBy ? DOUG.dizzy : flight > 0 ? RUSH.air : RUSH.ride;
  const sunk = caughtBy && isPit(caughtBy) ? 0.8 : 0.03;
  const [middleX, middleY] = [left + x * unit, top + (y + sunk - DOUG_METRES / 2) * unit];
  if (!caughtBy && state.flown === JUMP_TICKS / 2 && previous.flown === state.flown) {
    const hook = top - (LACE_METRES + 0.25) * unit;
    box(pen, PALETTE.cream, [middleX + 0.52 * unit, hook, 0.12 * unit, middleY - hook + 0.1 * unit], unit);
  }
  if (shieldsOf(state) > 0) RUSH.shield.draw(pen, middleX, middleY + 0.08 * unit, 2.35 * unit);
  pose.draw(pen, middleX, middleY, DOUG_METRES * unit);
}

function drawRoomSign(
  pen: CanvasRenderingContext2D,
  framing: CourseView,
  { track }: RushState,
  ticks: number,
): void {
  const gear = gearAt(track, ticks + SIGN_TICKS.before);
  const { name, advice = '' } = track.rooms[gear];
  const since = ticks - gear * track.gearTicks;
  const shown = Math.min(
    1,
    Math.min(since + SIGN_TICKS.before, SIGN_TICKS.after - since) / SIGN_TICKS.sliding,
  );
  if (name && shown > 0) drawSign(pen, framing, name, advice, reducedMotion.peek() ? 1 : shown);
}

export class RushView implements GameView<RushState, RushEvent> {
  /** Live play marks the player's record. */
  best: Best | null = null;
  private readonly scenery = new Scenery();
  private readonly sparks = new Effects();
  /** These keep up with Doug, so that they can be read. */
  private readonly words = new Effects();
  private path: Point[] = [];

  react(events: readonly RushEvent[], state: RushState): void {
    for (const event of events) this.answer(event, state);
  }

  reset(): void {
    this.sparks.clear();
    this.words.clear();
    this.path = [];
  }

  draw(surface: Surface, { player, ghost, nowMs }: Frame<RushState>): boolean {
    const { context } = surface;
    const { state, previous, blend } = player;
    const feet = feetOf(player);
    const framing = frameCourse(surface, feet.x);
    const still = reducedMotion.peek();
    const ticks = between(previous.ticks, state.ticks, blend);
    this.scenery.draw(context, framing, state, { plain: highContrast.peek(), still });
    if (this.best) this.markBest(context, framing, this.best, endOf(state, this.best) / METRE, feet);
    drawCourse(context, framing, state.course, feet.x, still ? 0 : ticks);
    if (!state.caughtBy) drawRoomSign(context, framing, state, ticks);
    this.path = [...this.path.filter(({ x }) => x < feet.x && x > feet.x - RIBBON.metres), feet];
    if (!still) this.drawRibbons(context, framing, state.streak);
    if (ghost) asGhost(context, () => drawDoug(context, framing, ghost));
    drawDoug(context, framing, player);
    const sparkling = this.sparks.draw(context, framing, nowMs);
    const withDoug = { ...framing, left: framing.left + feet.x * framing.unit };
    return this.words.draw(context, withDoug, nowMs) || sparkling;
  }

  private markBest(
    pen: CanvasRenderingContext2D,
    framing: CourseView,
    best: Best,
    metres: number,
    feet: Point,
  ): void {
    drawFlag(pen, framing, metres, `Best ${withCommas(best.score ?? 0)}`);
    if (feet.x <= metres || (this.path.at(-1)?.x ?? feet.x) > metres) return;
    playSound(BELL);
    this.proclaim('Past your best run!', -5.2);
  }

  private drawRibbons(pen: CanvasRenderingContext2D, { left, top, unit }: CourseView, streak: number): void {
    pen.lineWidth = RIBBON.thick * unit + 1;
    pen.lineJoin = 'bevel';
    RIBBONS.slice(0, streak).forEach((colour, index) => {
      const raised = 0.2 + (streak - index) * RIBBON.thick;
      pen.strokeStyle = colour;
      pen.beginPath();
      for (const { x, y } of this.path) pen.lineTo(left + (x - 0.2) * unit, top + (y - raised) * unit);
      pen.stroke();
    });
  }

  private proclaim(text: string, y: number): void {
    announce(text);
    this.words.label({ x: 8, y }, text, PALETTE.lemon, 0.9);
  }

  private answer(event: RushEvent, state: RushState): void {
    const feet = inMetres(state);
    switch (event.type) {
      case 'jumped':
        playSound(OLLIE);
        break;
      case 'landed':
        playSound(CLACK);
        this.sparks.burst(feet, [PALETTE.cream, PALETTE.sky], 0.7, 6);
        break;
      case 'bounced':
        playSound(WOBBLE);
        this.sparks.ring(feet, PALETTE.mint, 1.8);
        break;
      case 'took':
        playSound(event.pickup.kind === 'star' ? STARS[event.streak - 1] : MINT);
        if (event.pickup.kind !== 'star') break;
        this.words.burst({ x: 0.5, y: feet.y - 0.8 }, [PALETTE.lemon, PALETTE.cream], 1.3, 10);
        this.words.label({ x: -1, y: feet.y - 1.4 }, `+${event.points}`, PALETTE.lemon, 0.65);
        break;
      case 'missed':
        if (event.streak > 1) playSound(FIZZLE);
        break;
      case 'shielded':
        playSound(BLOW);
        announce('Shield!');
        this.words.label({ x: 0, y: feet.y - 2.3 }, 'Shield!', PALETTE.icing, 0.65);
        break;
      case 'saved':
        playSound(POP);
        announce('The shield saved you.');
        this.words.ring({ x: 0, y: feet.y - 0.9 }, PALETTE.icing, 3);
        this.words.label({ x: 0, y: feet.y - 2.3 }, 'Saved!', PALETTE.icing, 0.8);
        for (const stretch of event.cleared)
          for (const x of endsOf(stretch, state.x))
            this.sparks.burst(inMetres({ x, y: METRE }), SPRINKLES, 2.2, 14);
        break;
      case 'faster': {
        playSound(WHISTLE);
        const { name, advice } = state.track.rooms[speedOf(state) - 1];
        if (name) announce(`${name}. ${advice}`);
        else this.proclaim(`Speed ${speedOf(state)}!`, -5.2);
        break;
      }
      case 'lost':
        playSound(CRASH);
        this.sparks.burst({ x: feet.x, y: feet.y - 0.8 }, SPRINKLES, 3.2, 36);
        break;
    }
  }
}
