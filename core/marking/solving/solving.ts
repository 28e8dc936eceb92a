// Solving as homework: pupils hand in runs of mazes that the teacher has set.

import type { PageMaze } from '../../page-format/page-data';
import { starsFor } from '../../runs/stars';
import { count } from '../../text/words';

export type SetMaze = Pick<PageMaze, 'title' | 'setup' | 'par'>;

export const MOST_STARS = 3;

/** A run that was played again, and won. */
export interface Win {
  /** Its place among the mazes that were set. */
  readonly maze: number;
  readonly moves: number;
  readonly timeMs: number;
  readonly assisted: boolean;
}

export interface SolvedMaze {
  readonly title: string;
  readonly par?: number;
  readonly stars: number;
  /** The win with the fewest moves. */
  readonly best?: Win;
}

export interface Solving {
  readonly mazes: readonly SolvedMaze[];
  readonly won: number;
  readonly stars: number;
  /** What a contest goes by: the best unassisted win of each maze, added up. */
  readonly unassisted: { readonly won: number; readonly moves: number; readonly timeMs: number };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

export function solvingOf(set: readonly SetMaze[], wins: readonly Win[] = []): Solving {
  const bestFirst = wins.toSorted(
    (one, other) =>
      one.moves - other.moves || Number(one.assisted) - Number(other.assisted) || one.timeMs - other.timeMs,
  );
  const mazes = set.map(({ title, par }, place) => {
    const best = bestFirst.find(({ maze }) => maze === place);
    // Where the solver found no way, the pupil's is the best known.
    return { title, par: par?.moves, best, stars: best ? starsFor(best.moves, par?.moves ?? best.moves) : 0 };
  });
  const alone = set.flatMap(
    (_, place) => bestFirst.find(({ maze, assisted }) => maze === place && !assisted) ?? [],
  );
  return {
    mazes,
    won: mazes.filter(({ best }) => best).length,
    stars: sum(mazes.map(({ stars }) => stars)),
    unassisted: {
      won: alone.length,
      moves: sum(alone.map(({ moves }) => moves)),
      timeMs: sum(alone.map(({ timeMs }) => timeMs)),
    },
  };
}

/** Gives each row with an unassisted win its place in a contest. Those who tie share one. */
export function withRanks<Row extends { readonly solving?: Solving }>(
  rows: readonly Row[],
): (Row & { rank?: number })[] {
  const entrants = rows
    .flatMap(({ solving }) => (solving?.unassisted.won ? solving.unassisted : []))
    .sort((one, other) => other.won - one.won || one.moves - other.moves || one.timeMs - other.timeMs)
    .map((total) => JSON.stringify(total));
  const ranks = new Map(entrants.map((total, place) => [total, place + 1] as const).reverse());
  return rows.map((row) =>
    row.solving ? { ...row, rank: ranks.get(JSON.stringify(row.solving.unassisted)) } : row,
  );
}

export function byRank({ rank: one }: { rank?: number }, { rank: other }: { rank?: number }): number {
  return (one ?? Number.MAX_SAFE_INTEGER) - (other ?? Number.MAX_SAFE_INTEGER);
}

export const wonText = ({ won, mazes }: Solving): string => `Won ${won} of ${mazes.length}`;

export function contestText({ unassisted: { won, moves, timeMs } }: Solving): string {
  return won > 0
    ? `${count(won, 'unassisted win')}, in ${count(moves, 'move')} and ${(timeMs / 1000).toFixed(2)} s`
    : '';
}

/** Such as "12 moves, par 10, assisted". */
export function bestText({ best, par }: SolvedMaze): string {
  const parts = [
    best ? count(best.moves, 'move') : 'Not won',
    par && `par ${par}`,
    best?.assisted && 'assisted',
  ];
  return parts.filter(Boolean).join(', ');
}

/** Finds pupils who handed in a run with the same moves and times. */
export class SameRuns {
  private readonly owners = new Map<string, Set<string>>();
  private readonly plays = new Map<string, readonly string[]>();

  set(key: string, plays: readonly string[] = []): void {
    for (const play of this.plays.get(key) ?? []) this.owners.get(play)?.delete(key);
    for (const play of plays) this.owners.set(play, (this.owners.get(play) ?? new Set<string>()).add(key));
    this.plays.set(key, plays);
  }

  of(key: string): string[] {
    const sharing = this.plays.get(key)?.flatMap((play) => [...(this.owners.get(play) ?? [])]);
    return [...new Set(sharing)].filter((other) => other !== key);
  }
}
