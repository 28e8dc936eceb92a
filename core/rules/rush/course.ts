// The course is laid out in ticks and then turned into places, so a jump has the same window at any speed.
// Each section begins where Doug is back on the ground after even the latest jump of the section before.
import type { Difficulty } from '../game';
import { Dice, type RandomState, seedRandom } from '../random';
import { BODY, BOUNCE_TICKS, gearAt, heightIn, JUMP_TICKS, placeAt, TOP_GEAR } from './motion';

export type Hazard = 'spikes' | 'crystals' | 'vat' | 'whisk';
type Treat = 'sweet' | 'star';

export interface Stretch {
  readonly kind: Hazard | 'jelly';
  readonly from: number;
  readonly to: number;
}

export interface Pickup {
  readonly kind: Treat;
  readonly x: number;
  readonly y: number;
}

/** Feet below these heights are caught. A vat takes only those that touch the ground. */
export const HEIGHTS = { spikes: 700, crystals: 1700, vat: 1 } as const;

/** It passes over a running Doug, and catches a jumping one. */
export const WHISK_BOTTOM = 1900;

/** How far from the middle of his body, and from his head or feet, a treat is taken. */
export const REACH = { x: 500, y: 250 } as const;

/** Every display shows this much of the course. */
export const SIGHT = { behind: 4000, ahead: 20_000 } as const;

export interface Course {
  readonly stretches: readonly Stretch[];
  readonly pickups: readonly Pickup[];
  /** The tick at which the next section begins. */
  readonly laidTo: number;
  readonly sections: number;
  readonly random: RandomState;
}

/** The fewest ticks in which a jump can be started, in the first gear and in the top one. */
export const WINDOWS: Readonly<Record<Difficulty, readonly [first: number, top: number]>> = {
  easy: [20, 12],
  normal: [17, 9],
  hard: [14, 7],
};

/** The most ticks between two sections. The fewest is a third of it. */
const RESTS = [30, 9] as const;
const RUN_UP_TICKS = 70;
/** A wide display, or a ghost's, sees past `SIGHT`. */
const LAID_AHEAD = 2 * SIGHT.ahead;
const KEPT_BEHIND = 2 * SIGHT.behind;

const TRAIL = { y: 450, gap: 900, sweets: 2 } as const;
/** A jump is low enough to take a treat of the trail for this many ticks at each end. */
const LOW_TICKS = 2;
/** The share of a jump's window, at one end of it, that takes the star. */
const DARING_SHARE = 0.4;
/** Within reach until this many ticks into a jump. */
const LURE = { y: 3600, lastTick: 23 } as const;

function inGear([first, top]: readonly [number, number], gear: number): number {
  return Math.round(first + ((top - first) * gear) / TOP_GEAR);
}

/** Lays one section. Each way of doing so answers with the tick at which Doug is surely running again. */
class Section {
  readonly stretches: Stretch[] = [];
  readonly pickups: Pickup[] = [];
  /** The last tick at which its jump can be started. */
  private readonly last: number;

  constructor(
    private readonly difficulty: Difficulty,
    private readonly dice: Dice,
    private readonly first: number,
  ) {
    this.last = first + inGear(WINDOWS[difficulty], gearAt(first)) - 1 + dice.between(0, 3);
  }

  spikes(): number {
    return this.leap('spikes');
  }

  vat(): number {
    return this.leap('vat');
  }

  /** Early on, a window is too long to leave room for anything so tall. */
  crystals(): number {
    return this.leap(this.last - this.first < 14 ? 'crystals' : 'spikes');
  }

  whisk(from = this.first): number {
    const to = from + this.dice.between(12, 30);
    this.stretches.push({
      kind: 'whisk',
      from: this.at(from) + BODY.halfWidth,
      to: this.at(to) - BODY.halfWidth,
    });
    return to;
  }

  /** A star hangs before a whisk. A jump for it must be early enough to land again. */
  lure(): number {
    this.pickups.push({ kind: 'star', x: this.at(this.first + LURE.lastTick) + REACH.x - 1, y: LURE.y });
    return this.whisk(this.last + JUMP_TICKS - LOW_TICKS);
  }

  /** A vat too wide to jump, with a jelly in it to bounce on. */
  jelly(): number {
    const { first, last } = this;
    const flight = JUMP_TICKS + BOUNCE_TICKS;
    this.stretches.push(
      { kind: 'vat', from: this.at(last), to: this.at(first + flight) },
      { kind: 'jelly', from: this.at(first + JUMP_TICKS - 1), to: this.at(last + JUMP_TICKS + 1) },
    );
    this.trail(true);
    const bounce = Math.floor((first + last) / 2) + JUMP_TICKS;
    for (let flown = 10; flown <= BOUNCE_TICKS - 10; flown += 6) {
      const y = heightIn(flown, BOUNCE_TICKS) + BODY.height / 2;
      this.pickups.push({ kind: 'sweet', x: this.at(bounce + flown), y });
    }
    return last + flight;
  }

  /** As wide as it can be while every jump in the window clears it. */
  private leap(kind: keyof typeof HEIGHTS): number {
    let rise = 1;
    while (heightIn(rise, JUMP_TICKS) < HEIGHTS[kind]) rise++;
    const margin = kind === 'vat' ? 0 : BODY.halfWidth;
    const from = this.at(this.last + rise - 1) + margin;
    this.stretches.push({ kind, from, to: this.at(this.first + JUMP_TICKS - rise + 1) - margin });
    this.trail(this.dice.between(0, 2) > 0);
    return this.last + JUMP_TICKS;
  }

  /** Sweets along the ground, with the star nearest the hazard: before it for a late jump, or behind it for an early one. */
  private trail(isBefore: boolean): void {
    const { first, last } = this;
    const spare = Math.ceil((last - first + 1) * DARING_SHARE) - 1;
    const x = isBefore
      ? this.at(last - spare + LOW_TICKS) + REACH.x - 1
      : this.at(first + spare + JUMP_TICKS - LOW_TICKS) - REACH.x + 1;
    this.pickups.push({ kind: 'star', x, y: TRAIL.y });
    for (let sweet = 1; sweet <= TRAIL.sweets; sweet++)
      this.pickups.push({ kind: 'sweet', x: x + sweet * (isBefore ? -TRAIL.gap : TRAIL.gap), y: TRAIL.y });
  }

  private at(ticks: number): number {
    return placeAt(this.difficulty, ticks);
  }
}

type SectionName = 'spikes' | 'vat' | 'crystals' | 'whisk' | 'lure' | 'jelly';

/** Every course teaches these first. */
const OPENING: readonly SectionName[] = ['spikes', 'whisk', 'vat'];
/** Each gear draws from one more of these than the last. */
const SECTIONS: readonly SectionName[] = [
  'spikes',
  'vat',
  'whisk',
  'spikes',
  'lure',
  'jelly',
  'crystals',
  'whisk',
  'crystals',
];
const SECTIONS_IN_FIRST_GEAR = 5;

export function newCourse(seed: string): Course {
  return { stretches: [], pickups: [], laidTo: RUN_UP_TICKS, sections: 0, random: seedRandom(seed) };
}

/** The course with enough of it laid ahead of `x`, and what is far behind dropped. */
export function laidAround(course: Course, difficulty: Difficulty, x: number): Course {
  if (placeAt(difficulty, course.laidTo) > x + LAID_AHEAD) return course;
  const dice = new Dice(course.random);
  const gear = gearAt(course.laidTo);
  const followsWhisk = course.stretches.at(-1)?.kind === 'whisk';
  const choices = SECTIONS.slice(0, SECTIONS_IN_FIRST_GEAR + gear).filter(
    (name) => !followsWhisk || name !== 'whisk',
  );
  const section = new Section(difficulty, dice, course.laidTo);
  const end = section[OPENING[course.sections] ?? dice.pick(choices)]();
  const rest = inGear(RESTS, gear);
  const longer = {
    stretches: [...course.stretches.filter(({ to }) => to > x - KEPT_BEHIND), ...section.stretches],
    pickups: [...course.pickups.filter((pickup) => pickup.x > x - KEPT_BEHIND), ...section.pickups],
    laidTo: end + dice.between(Math.floor(rest / 3), rest),
    sections: course.sections + 1,
    random: dice.state,
  };
  return laidAround(longer, difficulty, x);
}
