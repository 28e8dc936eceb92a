// Each section begins where Doug is back on the ground after even the latest jump of the section before.
import type { Difficulty } from '../game';
import { Dice, type RandomState, seedRandom } from '../random';
import { gearAt, placeAt, TOP_GEAR } from './motion';
import type { Track } from './rooms';
import { SECTIONS, Section } from './section';
import type { Pickup, Stretch } from './things';

/** Every display shows this much of the course. */
export const SIGHT = { behind: 4000, ahead: 20_000 } as const;

export interface Course {
  readonly stretches: readonly Stretch[];
  readonly pickups: readonly Pickup[];
  /** The tick at which the next section begins. */
  readonly laidTo: number;
  /** How many have been laid since the last door. */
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
/** Time to read a room's sign. */
const DOOR_TICKS = 110;
/** A wide display, or a ghost's, sees past `SIGHT`. */
const LAID_AHEAD = 2 * SIGHT.ahead;
const KEPT_BEHIND = 2 * SIGHT.behind;

function inGear([first, top]: readonly [number, number], gear: number): number {
  return Math.round(first + ((top - first) * gear) / TOP_GEAR);
}

export function newCourse(seed: string): Course {
  return { stretches: [], pickups: [], laidTo: RUN_UP_TICKS, sections: 0, random: seedRandom(seed) };
}

/** The course with enough of it laid ahead of `x`, and what is far behind dropped. */
export function laidAround(course: Course, track: Track, x: number): Course {
  const { laidTo, sections } = course;
  if (placeAt(track, laidTo) > x + LAID_AHEAD) return course;
  const dice = new Dice(course.random);
  const gear = gearAt(track, laidTo);
  const room = track.rooms[gear];
  const window = inGear(WINDOWS[track.difficulty], gear) + dice.between(0, 3);
  const section = new Section(track, dice, laidTo, window, sections % track.starEvery === 0);
  // Nothing is asked of a player under whisks, so they never come twice running.
  const followsWhisk = course.stretches.at(-1)?.kind === 'whisk';
  const choices = room.sections.filter((name) => !followsWhisk || name !== 'whisk');
  const end = SECTIONS[room.opening[sections] ?? dice.pick(choices)](section);
  const rest = inGear(RESTS, gear);
  const next = end + dice.between(Math.floor(rest / 3), rest);
  const door = track.rooms[gear + 1]?.name ? (gear + 1) * track.gearTicks : Number.POSITIVE_INFINITY;
  // A section that would run through the door is left out.
  const { stretches, pickups } = end > door ? { stretches: [], pickups: [] } : section;
  const longer = {
    stretches: [...course.stretches.filter(({ to }) => to > x - KEPT_BEHIND), ...stretches],
    pickups: [...course.pickups.filter((pickup) => pickup.x > x - KEPT_BEHIND), ...pickups],
    laidTo: next < door ? next : door + DOOR_TICKS,
    sections: next < door ? sections + 1 : 0,
    random: dice.state,
  };
  return laidAround(longer, track, x);
}
