import { cellOf, isFloor, type Point } from '../../level/level';
import { LARGEST_SETTING } from '../../level/settings';
import type { Input } from '../game';
import { ruleOf } from './item-rules';
import { cellsOf, isLeg, isSlide, type Leg } from './legs';
import { itemAt, type MazeEvent, type MazeState, maze, staminaAfter } from './maze';
import { STEPS } from './moves';

/** A cell that Doug can get to, and the last step of the way there. */
interface Stop {
  readonly state: MazeState;
  readonly input: Input;
  readonly before: Stop | null;
}

/** Stops that wait to be left, by the effort of getting to them. */
type Frontier = Map<number, Stop[]>;

const isOnArrow = (state: MazeState): boolean => !!ruleOf(itemAt(state, cellOf(state.level, state))).releases;

/** Where ice and arrows take Doug is the puzzle, so a walk is over after a slide, and once he is off its arrows. */
function endsWalk(left: Stop, leg: Leg, state: MazeState): boolean {
  return isSlide(leg) || (left.before !== null && isOnArrow(left.state) && !isOnArrow(state));
}

/**
 * Finds walks from one position by trying the rules' own steps, for a Doug who never tires. It searches only as far as
 * it is asked to, and keeps what it has found, so a pointer that sweeps over a maze pays for each cell once. No walk
 * stops on a cell twice, so none turns aside to fetch a key.
 */
export class WalkFinder {
  private readonly stops = new Map<number, Stop>();
  /** For each cell, the first walk whose last step ends on it or slides over it. */
  private readonly touches = new Map<number, Stop>();
  private readonly search: Iterator<void>;

  /**
   * A walk stays within `reach` tiles either way. One that `goesRound` eats as few items as it can. Then it spends the
   * least stamina, sweets aside, and then takes the fewest steps.
   */
  constructor(
    private readonly from: MazeState,
    private readonly reach: number,
    private readonly goesRound: boolean,
  ) {
    const start = { state: { ...from, stamina: null }, input: '', before: null };
    for (const found of [this.stops, this.touches]) found.set(cellOf(from.level, from), start);
    this.search = this.explore(start);
  }

  /** Ends on the target. */
  walkTo(target: Point): Input[] | null {
    return this.walkIn(this.stops, target);
  }

  /** Ends on the target, or slides over it. */
  walkOver(target: Point): Input[] | null {
    return this.walkIn(this.touches, target);
  }

  private walkIn(found: ReadonlyMap<number, Stop>, target: Point): Input[] | null {
    if (!isFloor(this.from.level, target) || !this.isInReach(target)) return null;
    const cell = cellOf(this.from.level, target);
    while (!found.has(cell)) if (this.search.next().done) return null;
    const inputs: Input[] = [];
    for (let stop = found.get(cell); stop?.before; stop = stop.before) inputs.push(stop.input);
    return inputs.reverse();
  }

  private isInReach({ x, y }: Point): boolean {
    return Math.abs(x - this.from.x) <= this.reach && Math.abs(y - this.from.y) <= this.reach;
  }

  private effortOf(events: readonly MazeEvent[]): number {
    const { stamina, level } = this.from;
    const tile = stamina === null ? undefined : events.find((event) => event.type === 'trod')?.effect;
    return LARGEST_SETTING - staminaAfter(level.settings, LARGEST_SETTING, tile, 1);
  }

  /**
   * One frontier at a time: all that costs no item, then all that costs one, and so on. What a step costs depends only
   * on where it ends, so the first walk to a cell is its best.
   */
  private *explore(start: Stop): Generator<void> {
    const { level } = this.from;
    const passed = new Set([cellOf(level, this.from)]);
    for (let frontier: Frontier = new Map([[0, [start]]]); frontier.size > 0; ) {
      const nextFrontier: Frontier = new Map();
      for (const [effort, stop] of easiestFirst(frontier)) {
        for (const input of STEPS.keys()) {
          const { state, events } = maze.step(stop.state, input);
          const leg = events.find(isLeg);
          if (!leg) continue;
          const next = { state, input, before: stop };
          for (const at of cellsOf(leg)) {
            if (!this.touches.has(cellOf(level, at))) this.touches.set(cellOf(level, at), next);
          }
          const cell = cellOf(level, state);
          if (!this.stops.has(cell)) this.stops.set(cell, next);
          if (passed.has(cell) || !this.isInReach(state) || endsWalk(stop, leg, state)) continue;
          passed.add(cell);
          const eats = this.goesRound && events.some(({ type }) => type === 'ate');
          add(eats ? nextFrontier : frontier, effort + this.effortOf(events), next);
        }
        yield;
      }
      frontier = nextFrontier;
    }
  }
}

function add(frontier: Frontier, effort: number, stop: Stop): void {
  if (!frontier.get(effort)?.push(stop)) frontier.set(effort, [stop]);
}

/** Empties a frontier, which may gain harder stops meanwhile. */
function* easiestFirst(frontier: Frontier): Generator<[effort: number, stop: Stop]> {
  for (let effort = Math.min(...frontier.keys()); frontier.size > 0; effort++) {
    const stops = frontier.get(effort)?.sort((one, other) => one.state.moves - other.state.moves) ?? [];
    frontier.delete(effort);
    for (const stop of stops) yield [effort, stop];
  }
}
