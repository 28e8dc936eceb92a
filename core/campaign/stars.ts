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
