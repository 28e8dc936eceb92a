import { type Effect, TOFFEE_COST } from '../../level/items';
import type { Settings } from '../../level/settings';
import { type Direction, OPPOSITES } from './moves';

/** Doug as he enters a cell, with stamina on. */
interface Arrival {
  readonly stamina: number;
  readonly maximum: number;
  /** Of the move alone: 1 for a step, 0 for a jump. */
  readonly cost: number;
}

/** How an item's cell differs from plain floor. Whatever is left out is as on floor. */
interface ItemRule {
  /** Whether Doug may come in. A jump has no `way`. */
  readonly admits?: (way: Direction | null, keys: readonly Effect[]) => boolean;
  /** Whether he may step off. He may always jump off. */
  readonly releases?: (way: Direction) => boolean;
  /** A step carries on over it while it can. Only the cell where the step ends takes effect. */
  readonly slides?: true;
  /** What he is left with, from 0 to the maximum. The move is free unless this takes its cost. */
  readonly stamina?: (arrival: Arrival, settings: Settings) => number;
  readonly portalsGained?: number;
  /** It joins his keys. */
  readonly isKept?: true;
  /** It is still there after he has entered. Any other item is then gone. */
  readonly stays?: true;
}

const arrow = (points: Direction): ItemRule => ({
  stays: true,
  admits: (way) => way !== OPPOSITES[points],
  releases: (way) => way === points,
});

const gate = (key: Effect): ItemRule => ({ stays: true, admits: (_, keys) => keys.includes(key) });

export const ITEM_RULES: Readonly<Record<Effect, ItemRule>> = {
  refill: { stamina: ({ maximum }) => maximum },
  heal: { stamina: ({ stamina, maximum }, { heal }) => Math.min(maximum, stamina + heal) },
  trap: { stamina: ({ stamina }, { trap }) => (stamina < trap ? 0 : trap) },
  portal: { portalsGained: 1 },
  toffee: { stays: true, stamina: ({ stamina, cost }) => Math.max(0, stamina - TOFFEE_COST * cost) },
  ice: { stays: true, slides: true },
  'arrow-up': arrow('up'),
  'arrow-down': arrow('down'),
  'arrow-left': arrow('left'),
  'arrow-right': arrow('right'),
  'red-key': { isKept: true },
  'green-key': { isKept: true },
  'blue-key': { isKept: true },
  'red-gate': gate('red-key'),
  'green-gate': gate('green-key'),
  'blue-gate': gate('blue-key'),
};

const FLOOR: ItemRule = {};

export function ruleOf(effect: Effect | undefined): ItemRule {
  return effect ? ITEM_RULES[effect] : FLOOR;
}
