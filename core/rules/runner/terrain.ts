import { Dice, type RandomState, seedRandom } from '../random';
import type { RunnerSetup } from './runner';
import { nextStretch, openingStretch } from './stretches';

/** How many columns the rules hold, whatever a window or terminal has room to show. */
export const FIELD_COLUMNS = 80;

export const START_COLUMN = 20;

export interface Hills {
  /** `FIELD_COLUMNS` heights, from the left edge. */
  readonly heights: readonly number[];
  readonly supply: Supply;
}

/** Where the columns beyond the right edge come from. */
interface Supply {
  readonly stretch: readonly number[];
  readonly used: number;
  /** Columns given so far. */
  readonly given: number;
  /** Null for given terrain, whose last height repeats. */
  readonly random: RandomState | null;
}

export function startTerrain(setup: RunnerSetup): Hills {
  const supply = { ...firstStretch(setup), used: 0, given: 0 };
  let terrain: Hills = { heights: Array.from({ length: FIELD_COLUMNS }, () => supply.stretch[0]), supply };
  for (let column = START_COLUMN; column < FIELD_COLUMNS; column++) terrain = scrolled(terrain);
  return terrain;
}

/** The terrain one column further on. */
export function scrolled({ heights, supply }: Hills): Hills {
  const { stretch, used, given, random } = supply.used < supply.stretch.length ? supply : refilled(supply);
  return {
    heights: [...heights.slice(1), stretch[used]],
    supply: { stretch, used: used + 1, given: given + 1, random },
  };
}

function firstStretch(setup: RunnerSetup): Pick<Supply, 'stretch' | 'random'> {
  if ('heights' in setup) return { stretch: setup.heights, random: null };
  const dice = new Dice(seedRandom(setup.seed));
  return { stretch: openingStretch(dice), random: dice.state };
}

function refilled({ stretch, given, random }: Supply): Supply {
  const last = stretch[stretch.length - 1];
  if (random === null) return { stretch: [last], used: 0, given, random };
  const dice = new Dice(random);
  return { stretch: nextStretch(dice, last, given), used: 0, given, random: dice.state };
}
