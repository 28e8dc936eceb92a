import { type Level, type Point, samePoint } from '../../level/level';
import type { Input } from '../game';
import { type MazeEvent, type MazeState, maze } from './maze';
import { directionBetween, neighbour } from './moves';

/** Where one move began and ended. */
export type Leg = Extract<MazeEvent, { type: 'stepped' | 'jumped' }>;

export function isLeg(event: MazeEvent): event is Leg {
  return event.type === 'stepped' || event.type === 'jumped';
}

const lengthOf = ({ from, to }: Leg): number => Math.abs(to.x - from.x) + Math.abs(to.y - from.y);

export function isSlide(leg: Leg): boolean {
  return leg.type === 'stepped' && lengthOf(leg) > 1;
}

/** The cells that Doug touches, in order, without the one that he left. */
export function cellsOf(leg: Leg): Point[] {
  if (!isSlide(leg)) return [leg.to];
  const way = directionBetween(leg.from, leg.to);
  const cells = [neighbour(leg.from, way)];
  while (cells.length < lengthOf(leg)) cells.push(neighbour(cells[cells.length - 1], way));
  return cells;
}

/** A route from the start, for a Doug who never tires. Only the rules know where a step ends. */
export function* legsOf(level: Level, route: readonly Input[]): Generator<Leg> {
  let state: MazeState = { ...maze.start(level), stamina: null };
  for (const input of route) {
    const step = maze.step(state, input);
    state = step.state;
    for (const event of step.events) if (isLeg(event)) yield event;
  }
}

/** Joins steps that carry on the same way. */
export function* straightened(legs: Iterable<Leg>): Generator<Leg> {
  const way = ({ type, from, to }: Leg): string => (type === 'stepped' ? directionBetween(from, to) : type);
  let run: Leg | null = null;
  for (const leg of legs) {
    const carriesOn: boolean =
      run !== null && leg.type === 'stepped' && way(run) === way(leg) && samePoint(run.to, leg.from);
    if (run && !carriesOn) yield run;
    run = run && carriesOn ? { type: leg.type, from: run.from, to: leg.to } : leg;
  }
  if (run) yield run;
}
