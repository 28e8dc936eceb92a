import { type Difficulty, type Game, type Input, type ModeSetup, NO_KEY, type Step, skip } from '../game';
import {
  type Course,
  type Hazard,
  HEIGHTS,
  laidAround,
  newCourse,
  type Pickup,
  REACH,
  type Stretch,
  WHISK_BOTTOM,
} from './course';
import { BODY, BOUNCE_TICKS, gearAt, heightIn, JUMP_TICKS, METRE, placeAt, TICK_MS } from './motion';

export const JUMP: Input = 'J';

/** A jump that is pressed in the last so many ticks of a flight starts on landing. */
const EARLY_PRESS_TICKS = 6;

export const POINTS = { sweet: 5, star: 20 } as const;
export const TOP_STREAK = 5;

interface Flight {
  /** How many ticks it lasts, or 0 on the ground. */
  readonly flight: number;
  readonly flown: number;
  /** Another jump was pressed, and follows it. */
  readonly jumpWaits: boolean;
}

export interface RushState extends Flight {
  readonly difficulty: Difficulty;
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
}

export type RushEvent =
  | { readonly type: 'jumped' | 'landed' | 'bounced' | 'faster' | 'lost' }
  | { readonly type: 'took'; readonly pickup: Pickup; readonly points: number; readonly streak: number }
  /** A star went by, and ended a streak of so many. */
  | { readonly type: 'missed'; readonly streak: number };

const RUNNING: Flight = { flight: 0, flown: 0, jumpWaits: false };

function isOver({ from, to }: Stretch, x: number, halfWidth = 0): boolean {
  return x + halfWidth > from && x - halfWidth < to;
}

function fly(before: Flight, pressed: boolean, overJelly: boolean, events: RushEvent[]): Flight {
  if (before.flight === 0) {
    if (!pressed && !before.jumpWaits) return RUNNING;
    events.push({ type: 'jumped' });
    return { flight: JUMP_TICKS, flown: 1, jumpWaits: false };
  }
  const { flight } = before;
  const flown = before.flown + 1;
  const jumpWaits = before.jumpWaits || (pressed && flight - flown < EARLY_PRESS_TICKS);
  if (flown < flight) return { flight, flown, jumpWaits };
  events.push({ type: overJelly ? 'bounced' : 'landed' });
  return overJelly ? { ...RUNNING, flight: BOUNCE_TICKS } : { ...RUNNING, jumpWaits };
}

function catches(stretch: Stretch, x: number, y: number, isFlying: boolean): boolean {
  const { kind } = stretch;
  if (kind === 'jelly') return false;
  if (kind === 'vat') return !isFlying && isOver(stretch, x);
  return (
    isOver(stretch, x, BODY.halfWidth) &&
    (kind === 'whisk' ? y + BODY.height > WHISK_BOTTOM : y < HEIGHTS[kind])
  );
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
      state = {
        ...state,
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
  const ticks = state.ticks + 1;
  const x = placeAt(state.difficulty, ticks);
  const course = laidAround(state.course, state.difficulty, x);
  const overJelly = course.stretches.some((stretch) => stretch.kind === 'jelly' && isOver(stretch, x));
  const { flight, flown, jumpWaits } = fly(state, input === JUMP, overJelly, events);
  const y = heightIn(flown, flight);
  const hazard = course.stretches.find((stretch) => catches(stretch, x, y, flight > 0));
  const caughtBy = (hazard?.kind as Hazard | undefined) ?? null;
  const { difficulty, treatPoints, stars, streak } = state;
  const moved = {
    difficulty,
    ticks,
    x,
    y,
    flight,
    flown,
    jumpWaits,
    course,
    caughtBy,
    treatPoints,
    stars,
    streak,
  };
  const next = takeTreats(moved, state.x, events);
  if (caughtBy) events.push({ type: 'lost' });
  else if (gearAt(ticks) > gearAt(state.ticks)) events.push({ type: 'faster' });
  return { state: next, events };
}

export function metresOf({ x }: { readonly x: number }): number {
  return Math.floor(x / METRE);
}

/** The speed as players see it, from 1. */
export function speedOf({ ticks }: RushState): number {
  return gearAt(ticks) + 1;
}

export const rush: Game<ModeSetup, RushState, RushEvent> = {
  rulesVersion: 1,
  start: ({ seed, difficulty }) => ({
    difficulty,
    ticks: 0,
    x: 0,
    y: 0,
    ...RUNNING,
    course: laidAround(newCourse(seed), difficulty, 0),
    caughtBy: null,
    treatPoints: 0,
    stars: 0,
    streak: 0,
  }),
  step,
  isInput: (word) => word === JUMP || word === NO_KEY,
  status: ({ caughtBy }) => (caughtBy ? 'lost' : 'playing'),
  score: (state) => metresOf(state) + state.treatPoints,
  tickMs: () => TICK_MS,
};

/** What the app and the terminal say of a loss. */
export const ENDINGS: Readonly<Record<Hazard, { readonly headline: string; readonly tip: string }>> = {
  spikes: { headline: 'Spiked!', tip: 'Be at the top of your jump over candy corn.' },
  crystals: { headline: 'Shattered!', tip: 'Jump sooner for tall rock candy.' },
  vat: { headline: 'Dunked!', tip: 'Jump a vat from near its edge.' },
  whisk: { headline: 'Whisked!', tip: 'Be on the ground under a whisk.' },
};

/** A record, and where its run ended. */
export interface Best {
  readonly score: number;
  readonly x: number;
}

/** A run's time gives its distance, so its replay need not be read. */
export function bestOf(
  difficulty: Difficulty,
  { score = 0, timeMs }: { score?: number; timeMs: number },
): Best {
  return { score, x: placeAt(difficulty, timeMs / TICK_MS) };
}
