import type { Dice } from '../random';

export const LOWEST_GROUND = 1;
/** With a jump on top, this still fits a terminal of 24 rows. */
export const HIGHEST_GROUND = 14;

/** The highest step that a jump clears. */
export const JUMP_HEIGHT = 3;

const HARDEST = 10;
const COLUMNS_PER_HARDNESS = 200;

/** Only a jump from the very edge crosses the widest chasm, so even the slowest run ends at last. */
const WIDEST_CHASM = 7;
const NARROWEST_CHASM = 2;
const COLUMNS_PER_CHASM_WIDTH = 900;

interface Site {
  readonly dice: Dice;
  /** The ground that leads in. */
  readonly height: number;
  /** Columns from the start. */
  readonly distance: number;
  /** From 0 to `HARDEST`. */
  readonly hardness: number;
}

interface Feature {
  readonly fromHardness: number;
  /** How far it may reach above and below the ground that leads in. */
  readonly above: number;
  readonly below: number;
  build(site: Site): number[];
}

function level(height: number, length: number): number[] {
  return Array.from({ length }, () => height);
}

function stairs(height: number, steps: number, rise: number, tread: () => number): number[] {
  return Array.from({ length: steps }, (_, index) => level(height + (index + 1) * rise, tread())).flat();
}

/** Shrinks from the gentlest length to the hardest. */
function eased({ hardness }: Site, gentlest: number, hardest: number): number {
  return gentlest + Math.round(((hardest - gentlest) * hardness) / HARDEST);
}

function hill({ dice, height }: Site): number[] {
  const steps = dice.between(1, 3);
  const tread = (): number => dice.between(2, 4);
  return [...stairs(height, steps, 1, tread), ...stairs(height + steps, dice.between(1, steps), -1, tread)];
}

function slopeDown({ dice, height }: Site): number[] {
  return stairs(height, dice.between(2, 3), -1, () => dice.between(2, 3));
}

function ledge({ dice, height, hardness }: Site): number[] {
  return level(height + (hardness === 0 ? 2 : dice.between(2, JUMP_HEIGHT)), 3);
}

function cliff({ dice, height }: Site): number[] {
  const drop = dice.between(3, 6);
  return level(height - drop, drop);
}

function hurdle({ dice, height }: Site): number[] {
  return [...level(height + dice.between(2, JUMP_HEIGHT), dice.between(2, 3)), ...level(height, 3)];
}

function ditch({ dice, height }: Site): number[] {
  return [...level(height - dice.between(2, JUMP_HEIGHT), dice.between(4, 6)), height];
}

function terraces(site: Site): number[] {
  return stairs(site.height, 2, JUMP_HEIGHT, () => eased(site, 8, 3));
}

function fence(site: Site): number[] {
  const { dice, height } = site;
  const post = (): number[] => [...level(height + JUMP_HEIGHT, 2), ...level(height, eased(site, 10, 4))];
  return Array.from({ length: dice.between(2, 4) }, post).flat();
}

/** Too deep to jump out of, so it must be jumped over. */
function chasm(site: Site): number[] {
  const width = Math.min(WIDEST_CHASM, NARROWEST_CHASM + Math.floor(site.distance / COLUMNS_PER_CHASM_WIDTH));
  return [...level(site.height - JUMP_HEIGHT - 2, width), ...level(site.height, 2)];
}

function pillars(site: Site): number[] {
  const pillar = (): number[] => [...chasm(site), ...level(site.height, site.dice.between(2, 4))];
  return Array.from({ length: site.dice.between(2, 3) }, pillar).flat();
}

const FEATURES: readonly Feature[] = [
  { fromHardness: 0, above: 3, below: 0, build: hill },
  { fromHardness: 0, above: 0, below: 3, build: slopeDown },
  { fromHardness: 0, above: 3, below: 0, build: ledge },
  { fromHardness: 0, above: 0, below: 6, build: cliff },
  { fromHardness: 1, above: 3, below: 0, build: hurdle },
  { fromHardness: 1, above: 0, below: 3, build: ditch },
  { fromHardness: 2, above: 6, below: 0, build: terraces },
  { fromHardness: 3, above: 3, below: 0, build: fence },
  { fromHardness: 4, above: 0, below: 5, build: chasm },
  { fromHardness: 7, above: 0, below: 5, build: pillars },
];

/** Flat ground and then one hill, which need no key. */
export function openingStretch(dice: Dice): number[] {
  const site = { dice, height: 3, distance: 0, hardness: 0 };
  return withRunUp(site, [...level(site.height, 12), ...hill(site)]);
}

/** One feature that fits the ground so far, and the flat run-up to the next. */
export function nextStretch(dice: Dice, height: number, distance: number): number[] {
  const hardness = Math.min(HARDEST, Math.floor(distance / COLUMNS_PER_HARDNESS));
  const site = { dice, height, distance, hardness };
  const fitting = FEATURES.filter(
    ({ fromHardness, above, below }) =>
      fromHardness <= hardness && height + above <= HIGHEST_GROUND && height - below >= LOWEST_GROUND,
  );
  return withRunUp(site, dice.pick(fitting).build(site));
}

function withRunUp(site: Site, heights: number[]): number[] {
  const length = eased(site, 9, 2) + site.dice.between(0, 3);
  return [...heights, ...level(heights[heights.length - 1], length)];
}
