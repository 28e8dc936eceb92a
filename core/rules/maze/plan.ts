import { type Effect, ITEMS } from '../../level/items';
import { cellOf, type Point, samePoint } from '../../level/level';
import type { Input } from '../game';
import { cellsOf, isLeg, type Leg } from './legs';
import { canJumpTo, itemAt, type MazeEvent, type MazeState, maze } from './maze';
import { jumpInput } from './moves';
import { WalkFinder } from './walk-finder';

/** How far from Doug a walk is looked for, in tiles either way. It keeps the cost the same in any size of maze. */
export const PLANNING_REACH = 100;

export type Meal = Extract<MazeEvent, { type: 'ate' }>;

/** What some inputs would do, found by playing them. */
export interface WalkPlan {
  readonly from: MazeState;
  readonly inputs: readonly Input[];
  /** One for each input, even past where Doug drops. */
  readonly legs: readonly Leg[];
  /** How many of the legs he lives to make. */
  readonly walked: number;
  readonly meals: readonly Meal[];
  readonly end: MazeState;
  /** The state before his last move. */
  readonly beforeEnd: MazeState;
  /** Where the last leg ends, for a Doug who never tires. */
  readonly tip: MazeState;
}

export function planOf(from: MazeState, inputs: readonly Input[]): WalkPlan {
  const legs: Leg[] = [];
  const meals: Meal[] = [];
  let [beforeEnd, end] = [from, from];
  let tip: MazeState = { ...from, stamina: null };
  for (const input of inputs) {
    const tireless = maze.step(tip, input);
    tip = tireless.state;
    legs.push(...tireless.events.filter(isLeg));
    if (end.status !== 'playing') continue;
    const { state, events } = maze.step(end, input);
    [beforeEnd, end] = [end, state];
    meals.push(...events.filter((event) => event.type === 'ate'));
  }
  return { from, inputs, legs, walked: end.moves - from.moves, meals, end, beforeEnd, tip };
}

/** Where Doug can't stop, he may still slide over. */
const walkWith = (finder: WalkFinder, target: Point): Input[] | null =>
  finder.walkTo(target) ?? finder.walkOver(target);

/** Plans from one position. It knows no solver: it adds up a walk, and never says which walk is good. */
export class WalkPlanner {
  private readonly round: WalkFinder;
  private readonly straight: WalkFinder;

  constructor(readonly state: MazeState) {
    this.round = new WalkFinder(state, PLANNING_REACH, true);
    this.straight = new WalkFinder(state, PLANNING_REACH, false);
  }

  /** Goes round every other item, unless there is no way round, or Doug would survive only the easiest way. */
  walkTo(target: Point): WalkPlan | null {
    const inputs = walkWith(this.round, target);
    if (!inputs?.length) return null;
    const round = planOf(this.state, inputs);
    if (round.end.status !== 'lost') return round;
    const straight = planOf(this.state, walkWith(this.straight, target) ?? inputs);
    return straight.end.status === 'lost' ? round : straight;
  }

  jumpTo(target: Point): WalkPlan | null {
    return canJumpTo(this.state, target) ? planOf(this.state, [jumpInput(target)]) : null;
  }
}

/** A path that is being drawn, after the pen has moved to `target`. Going back over the last step rubs it out. */
export function drawnOn(plan: WalkPlan, target: Point): WalkPlan {
  const { from, inputs, legs, tip } = plan;
  const last = legs.at(-1);
  if (last && samePoint(last.from, target)) return planOf(from, inputs.slice(0, -1));
  if (last && cellsOf(last).some((cell) => samePoint(cell, target))) return plan;
  // A quick pen skips tiles and cuts corners, but one that strays over a wall must not add a long way round.
  const distance = Math.abs(target.x - tip.x) + Math.abs(target.y - tip.y);
  const more = new WalkFinder(tip, Math.min(distance, PLANNING_REACH), false).walkOver(target);
  return more?.length && more.length <= distance ? planOf(from, [...inputs, ...more]) : plan;
}

/** The item that took Doug's last stamina in a losing move, or nothing if the walking did. */
export function culpritOf(before: MazeState, lost: MazeState): Effect | undefined {
  const effect = itemAt(before, cellOf(lost.level, lost));
  return effect && ITEMS[effect].turnsStaminaOn ? effect : undefined;
}
