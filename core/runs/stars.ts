/** Even in the shortest level, two stars leave room for a couple of wrong steps and their way back. */
const LEAST_SPARE_MOVES = 4;

/** The most moves that still earn so many stars. */
export function movesForStars(stars: 2 | 3, par: number): number {
  return stars === 3 ? par : par + Math.max(LEAST_SPARE_MOVES, Math.ceil(par / 4));
}

/** Any win earns a star. */
export function starsFor(moves: number, par: number): 1 | 2 | 3 {
  if (moves <= movesForStars(3, par)) return 3;
  return moves <= movesForStars(2, par) ? 2 : 1;
}

/**
 * The level for Continue, given each level's stars and those left unfinished, the latest first.
 * Undefined once every star is won.
 */
export function levelToContinue(stars: readonly number[], unfinished: readonly number[]): number | undefined {
  const inTurn = [...unfinished, ...stars.keys()];
  return inTurn.find((level) => stars[level] === 0) ?? inTurn.find((level) => stars[level] < 3);
}

/** The level to follow this one, given the stars before it was played. A first win skips those already won. */
export function levelAfter(level: number, stars: readonly number[]): number {
  const unwon = stars[level] === 0 ? stars.indexOf(0, level + 1) : -1;
  return unwon < 0 ? level + 1 : unwon;
}
