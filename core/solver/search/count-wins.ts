import type { Input } from '../../rules/game';
import type { CellSet } from '../../rules/maze/cell-set';
import { type MazeState, maze } from '../../rules/maze/maze';
import { jumpInput, STEPS } from '../../rules/maze/moves';
import type { Allowance } from '../model/allowance';
import type { SearchGrid } from '../model/search-grid';

/** About 200 MB. */
const MOST_POSITIONS = 400_000;

/** A real state of play, with its place on a `SearchGrid`. */
export interface Position {
  readonly state: MazeState;
  readonly spot: number;
  readonly stage: number;
  /** The routes found so far from here to the door, and how they begin. */
  wins: number;
  readonly winningInputs: Input[];
}

interface Counted {
  readonly wins: number;
  /** The positions on the routes that were counted. */
  readonly winners: Position[];
}

/**
 * Counts, to `most`, the wins that make only the moves allowed, depth first through the real rules. A route is left
 * out if another passes the same way sooner with as much stamina, which never happens to a shortest one.
 * Null where the budget or the memory ran out.
 */
export function countWins(
  grid: SearchGrid,
  most: number,
  allowance: Allowance,
  allows: (after: Position, before: Position, input: Input) => boolean,
): Counted | null {
  let held = 0;
  const eatenIds = new Map<CellSet | string, number>();
  const keyOf = ({ spot, state: { portals, eaten } }: Position): string => {
    if (!eatenIds.has(eaten)) {
      const cells = JSON.stringify(eaten);
      allowance.spend(cells.length >> 5);
      eatenIds.set(cells, eatenIds.get(cells) ?? eatenIds.size);
      eatenIds.set(eaten, eatenIds.get(cells) ?? 0);
      held += cells.length >> 8;
    }
    return `${spot} ${portals} ${eatenIds.get(eaten)}`;
  };
  const visit = (position: Position): { position: Position; inputs: Input[] } => {
    const jumps = position.state.portals > 0 ? grid.jumpsFrom(position.spot, allowance) : [];
    return { position, inputs: [...jumps.map((spot) => jumpInput(grid.pointAt(spot))), ...STEPS.keys()] };
  };
  const seen = new Map<string, Position[]>();
  const winners: Position[] = [];
  const path = [visit({ state: grid.state, spot: grid.start, stage: 0, wins: 0, winningInputs: [] })];
  let wins = 0;
  /** Ends the try of the last input at the end of the path. */
  const credit = (found: number): void => {
    const last = path.at(-1);
    const input = last?.inputs.pop();
    if (!last || !input || found === 0) return;
    last.position.wins += found;
    if (last.position.winningInputs.push(input) === 1) winners.push(last.position);
  };

  for (let last = path.at(-1); last; last = path.at(-1)) {
    const { position: before, inputs } = last;
    const input = wins < most && inputs.at(-1);
    if (!input) {
      path.pop();
      credit(before.wins);
      continue;
    }
    if (!allowance.spend(1) || held > MOST_POSITIONS) return null;
    const { state, skipped } = maze.step(before.state, input);
    const spot = grid.spotOf(state);
    const after = { state, spot, stage: grid.stages.after(before.stage, spot), wins: 0, winningInputs: [] };
    let found: number | undefined = 0;
    if (!skipped && state.status !== 'lost' && allows(after, before, input)) {
      const key = keyOf(after);
      found = state.status === 'won' ? 1 : knownWins(state, seen.get(key));
      if (found === undefined) {
        seen.set(key, [after, ...(seen.get(key) ?? [])]);
        held++;
        path.push(visit(after));
        continue;
      }
    }
    wins += found;
    credit(found);
  }
  // A guide that `allows` began to work out may have been cut short.
  return allowance.isEmpty() ? null : { wins: Math.min(wins, most), winners };
}

/** What earlier visits to the same spot, with the same things eaten and held, say of this one. */
function knownWins({ moves, stamina }: MazeState, visits: readonly Position[] = []): number | undefined {
  for (const { state, wins } of visits) {
    if (state.moves > moves || (state.stamina ?? 0) < (stamina ?? 0)) continue;
    if (state.moves < moves || wins === 0) return 0;
    if (state.stamina === stamina) return wins;
  }
  return undefined;
}
