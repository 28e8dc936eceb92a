import { type Game, type Input, type ModeSetup, NO_KEY, type Step, skip } from '../game';
import { type Course, laidAround, newCourse } from './course';
import { BODY, BOUNCE_TICKS, gearAt, heightIn, JUMP_TICKS, METRE, placeAt, TICK_MS } from './motion';
import { EDITIONS, type Edition, SHIELD_STARS, type Track } from './rooms';
import { HAZARDS, type Hazard, isHazard, type Pickup, REACH, type Stretch } from './things';

export const JUMP: Input = 'J';

/** A jump that is pressed in the last so many ticks of a flight starts on landing. */
const EARLY_PRESS_TICKS = 6;
/** A shield's burst clears the sections that begin within so many ticks, which outlasts any flight. */
const CLEARED_TICKS = 50;

export const POINTS = { sweet: 5, star: 20 } as const;
export const TOP_STREAK = 5;

interface Flight {
  /** How many ticks it lasts, or 0 on the ground. */
  readonly flight: number;
  readonly flown: number;
  /** The height at which it began, which only a jump in the fizz has. */
  readonly lift: number;
  /** Another jump was pressed, and follows it. */
  readonly jumpWaits: boolean;
}

export interface RushState extends Flight {
  readonly track: Track;
  readonly ticks: number;
  /** The middle of Doug's feet. */
  readonly x: number;
  readonly y: number;
  readonly course: Course;
  readonly caughtBy: Hazard | null;
  readonly treatPoints: number;
  readonly stars: number;
  /** Stars taken in a row, up to `TOP_STREAK`. */
  readonly streak: number;
  /** Stars that are kept for shields. */
  readonly charge: number;
}

export type RushEvent =
  | { readonly type: 'jumped' | 'landed' | 'bounced' | 'faster' | 'shielded' | 'lost' }
  | { readonly type: 'took'; readonly pickup: Pickup; readonly points: number; readonly streak: number }
  /** A star went by, and ended a streak of so many. */
  | { readonly type: 'missed'; readonly streak: number }
  /** A shield took a hit. */
  | { readonly type: 'saved'; readonly cleared: readonly Stretch[] };

const RUNNING: Flight = { flight: 0, flown: 0, lift: 0, jumpWaits: false };

type IsAt = (kind: Stretch['kind']) => boolean;

function isOver({ from, to }: Stretch, x: number, halfWidth = 0): boolean {
  return x + halfWidth > from && x - halfWidth < to;
}

function fly(before: RushState, pressed: boolean, isAt: IsAt, events: RushEvent[]): Flight {
  const { flight, lift } = before;
  const jumps = flight === 0 ? pressed || before.jumpWaits : pressed && lift === 0 && isAt('fizz');
  if (jumps) {
    events.push({ type: 'jumped' });
    return { flight: JUMP_TICKS, flown: 1, lift: before.y, jumpWaits: false };
  }
  const hangs = flight > 0 && before.flown === JUMP_TICKS / 2 && !pressed && isAt('lace');
  const flown = before.flown + Number(!hangs);
  const jumpWaits = before.jumpWaits || (pressed && flight - flown < EARLY_PRESS_TICKS);
  if (flown < flight) return { flight, flown, lift, jumpWaits };
  const bounces = isAt('jelly') || isAt('popper');
  if (bounces || flight > 0) events.push({ type: bounces ? 'bounced' : 'landed' });
  return bounces ? { ...RUNNING, flight: BOUNCE_TICKS } : { ...RUNNING, jumpWaits };
}

function catches(stretch: Stretch, x: number, y: number, isHeldUp: boolean): boolean {
  if (!isHazard(stretch.kind)) return false;
  const { top, bottom } = HAZARDS[stretch.kind];
  if (top) return y < top && isOver(stretch, x, BODY.halfWidth);
  if (bottom) return y + BODY.height > bottom && isOver(stretch, x, BODY.halfWidth);
  return !isHeldUp && isOver(stretch, x);
}

function burstShield(state: RushState, events: RushEvent[]): RushState {
  const { course, ticks, charge } = state;
  const isCleared = ({ section }: Stretch): boolean => section < ticks + CLEARED_TICKS;
  events.push({ type: 'saved', cleared: course.stretches.filter(isCleared) });
  const stretches = course.stretches.filter((stretch) => !isCleared(stretch));
  return { ...state, course: { ...course, stretches }, caughtBy: null, charge: charge - SHIELD_STARS };
}

function takeTreats(moved: RushState, lastX: number, events: RushEvent[]): RushState {
  let state = moved;
  const { x, y } = moved;
  for (const pickup of moved.course.pickups) {
    if (pickup.x >= x + REACH.x || pickup.x <= lastX - REACH.x) continue;
    const isStar = pickup.kind === 'star';
    if (pickup.x <= x - REACH.x) {
      if (!isStar) continue;
      events.push({ type: 'missed', streak: state.streak });
      state = { ...state, streak: 0 };
    } else if (pickup.y >= y - REACH.y && pickup.y <= y + BODY.height + REACH.y) {
      const streak = Math.min(TOP_STREAK, state.streak + Number(isStar));
      const points = isStar ? POINTS.star * streak : POINTS.sweet;
      events.push({ type: 'took', pickup, points, streak });
      const charge = Math.min(state.track.mostCharge, state.charge + Number(isStar));
      if (charge > state.charge && charge % SHIELD_STARS === 0) events.push({ type: 'shielded' });
      state = {
        ...state,
        charge,
        course: { ...state.course, pickups: state.course.pickups.filter((other) => other !== pickup) },
        treatPoints: state.treatPoints + points,
        stars: state.stars + Number(isStar),
        streak,
      };
    }
  }
  return state;
}

function step(state: RushState, input: Input): Step<RushState, RushEvent> {
  if (state.caughtBy) return skip(state);
  const events: RushEvent[] = [];
  const { track, treatPoints, stars, streak, charge } = state;
  const ticks = state.ticks + 1;
  const x = placeAt(track, ticks);
  const course = laidAround(state.course, track, x);
  const isAt: IsAt = (kind) =>
    course.stretches.some((stretch) => stretch.kind === kind && isOver(stretch, x));
  const { flight, flown, lift, jumpWaits } = fly(state, input === JUMP, isAt, events);
  const y = heightIn(flown, flight) + Math.floor((lift * (JUMP_TICKS - flown)) / JUMP_TICKS);
  const isHeldUp = flight > 0 || isAt('wafer');
  const hazard = course.stretches.find((stretch) => catches(stretch, x, y, isHeldUp));
  const caughtBy = (hazard?.kind as Hazard | undefined) ?? null;
  // Spreading the state here makes a replay three times as slow.
  const moved = {
    track,
    ticks,
    x,
    y,
    flight,
    flown,
    lift,
    jumpWaits,
    course,
    caughtBy,
    treatPoints,
    stars,
    streak,
    charge,
  };
  const fed = takeTreats(moved, state.x, events);
  const next = caughtBy && shieldsOf(fed) > 0 ? burstShield(fed, events) : fed;
  if (next.caughtBy) events.push({ type: 'lost' });
  else if (speedOf(next) > speedOf(state)) events.push({ type: 'faster' });
  return { state: next, events };
}

export function metresOf({ x }: { readonly x: number }): number {
  return Math.floor(x / METRE);
}

/** The speed as players see it, from 1. It is the room's number too. */
export function speedOf({ track, ticks }: RushState): number {
  return gearAt(track, ticks) + 1;
}

export function shieldsOf({ charge }: RushState): number {
  return Math.floor(charge / SHIELD_STARS);
}

function rulesFor(edition: Edition, index: number): Game<ModeSetup, RushState, RushEvent> {
  return {
    rulesVersion: index + 1,
    start: ({ seed, difficulty }) => {
      const track = { ...edition, difficulty };
      return {
        track,
        ticks: 0,
        x: 0,
        y: 0,
        ...RUNNING,
        course: laidAround(newCourse(seed), track, 0),
        caughtBy: null,
        treatPoints: 0,
        stars: 0,
        streak: 0,
        charge: 0,
      };
    },
    step,
    isInput: (word) => word === JUMP || word === NO_KEY,
    status: ({ caughtBy }) => (caughtBy ? 'lost' : 'playing'),
    score: (state) => metresOf(state) + state.treatPoints,
    tickMs: () => TICK_MS,
  };
}

export const RUSH_VERSIONS = EDITIONS.map(rulesFor);
export const rush = RUSH_VERSIONS[RUSH_VERSIONS.length - 1];
