import type { Effect } from '../../level/items';

// What a spot of a `SearchGrid` holds. The first two match a level's `walls`.
export const FLOOR = 0;
export const WALL = 1;
export const REFILL = 2;
export const HEAL = 3;
export const TRAP = 4;
export const PORTAL = 5;
/** Never on a grid. A lenient search puts it for a trap that may be eaten or not, whichever suits Doug. */
export const HARMLESS_TRAP = 6;

// From here on, tiles belong to the `Terrain`, and are floor to all else.
export const TOFFEE = 8;
export const ICE = 9;
/** Plus its way, in the order of `DIRECTIONS`. */
export const ARROW = 16;
/** Plus its colour, as is a gate. */
export const KEY = 32;
export const GATE = 64;

/**
 * The tile for each item that the solver has been taught: a level with any other item is
 * "undecided". A number here vouches for every proof, so first read "Teaching it an item" in docs/engineering/solver.md.
 */
export const TILE_OF: Readonly<Partial<Record<Effect, number>>> = {
  refill: REFILL,
  heal: HEAL,
  trap: TRAP,
  portal: PORTAL,
  toffee: TOFFEE,
  ice: ICE,
  'arrow-up': ARROW,
  'arrow-left': ARROW + 1,
  'arrow-down': ARROW + 2,
  'arrow-right': ARROW + 3,
  'red-key': KEY,
  'green-key': KEY + 1,
  'blue-key': KEY + 2,
  'red-gate': GATE,
  'green-gate': GATE + 1,
  'blue-gate': GATE + 2,
};
