import type { Input } from '../rules/game';
import { type MazeState, maze } from '../rules/maze/maze';

/** Whether a route wins under the real rules, on its last move and with no move skipped. */
export function wins(from: MazeState, route: readonly Input[]): boolean {
  let state = from;
  for (let index = 0; index < route.length; index++) state = maze.step(state, route[index]).state;
  return state.status === 'won' && state.moves - from.moves === route.length;
}
