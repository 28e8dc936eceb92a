import type { Dice } from '../../rules/random';

/** A random choice that leans toward merit: the more draws, the stronger the lean. */
export function bestOfDraws(
  dice: Dice,
  cells: readonly number[],
  draws: number,
  merit: (cell: number) => number,
): number | undefined {
  if (cells.length === 0) return undefined;
  const drawn = Array.from({ length: draws }, () => dice.pick(cells));
  const merits = drawn.map(merit);
  return drawn[merits.indexOf(Math.max(...merits))];
}
