import type { BestMoves, BoardId } from '../runs/board';
import { levelAfter, levelToContinue, starsFor } from '../runs/stars';
import type { Par } from '../solver/verdict';

/** All that counting a maze's stars needs, so that no sheet is read for it. */
export interface Stage {
  readonly board: BoardId;
  /** Null where no win is known. */
  readonly par: Par | null;
  /** On a side path: Next and Continue never lead into it. */
  readonly optional?: boolean;
}

export interface StageProgress {
  readonly stars: number;
  /** The fewest moves of any win. */
  readonly moves?: number;
  /** The stars were earned after a hint or a sight of the route. */
  readonly assisted: boolean;
  readonly unfinished: boolean;
}

export interface PackProgress {
  readonly mazes: readonly StageProgress[];
  readonly stars: number;
  readonly mostStars: number;
  readonly begun: boolean;
  /** The maze for Continue, until every star on the main way is won. */
  readonly next?: number;
}

/** The places of the mazes on the main way, or on the side path. */
function way(stages: readonly Stage[], optional = false): number[] {
  return [...stages.keys()].filter((index) => (stages[index].optional ?? false) === optional);
}

/** Stars are read from the leaderboards, so each player has their own and there is no second record to lose. */
export function progressOf(
  stages: readonly Stage[],
  bests: readonly BestMoves[],
  unfinished: readonly BoardId[] = [],
): PackProgress {
  const mazes = stages.map(({ board, par }, index): StageProgress => {
    const wins = [bests[index].unassisted, bests[index].assisted];
    // Any win earns a star, even where no par is known.
    const [alone, helped] = wins.map((moves) => (moves ? (par ? starsFor(moves, par.moves) : 1) : 0));
    const stars = Math.max(alone, helped);
    const moves = stars > 0 ? Math.min(...wins.map((one) => one ?? Infinity)) : undefined;
    return { stars, moves, assisted: helped > alone, unfinished: unfinished.includes(board) };
  });
  const main = way(stages);
  const left = unfinished.map((board) => main.findIndex((index) => stages[index].board === board));
  const next = levelToContinue(
    main.map((index) => mazes[index].stars),
    left.filter((place) => place >= 0),
  );
  return {
    mazes,
    stars: mazes.reduce((sum, { stars }) => sum + stars, 0),
    mostStars: 3 * mazes.length,
    begun: mazes.some(({ stars, unfinished }) => stars > 0 || unfinished),
    next: next === undefined ? undefined : main[next],
  };
}

/** Where Next leads, given the stars before this maze was played. It keeps to the main way, or to the side path. */
export function mazeAfter(
  stages: readonly Stage[],
  index: number,
  stars: readonly number[],
): number | undefined {
  const places = way(stages, stages[index].optional);
  return places[
    levelAfter(
      places.indexOf(index),
      places.map((place) => stars[place]),
    )
  ];
}
