import { EFFECTS, type Effect, ITEMS } from '../../level/items';
import { withCommas } from '../../text/words';

/** Checks that take further searches, which are made only for an assignment that has one. */
const ANALYSED_CHECKS: readonly CheckName[] = ['one best route', 'no unneeded item'];
/** Checks that are simply met or not, with what each asks. */
export const PLAIN_CHECKS = {
  winnable: 'It can be won',
  'sweets needed': "It can't be won without its sweets",
  'walled in': 'It has a wall all the way round',
  'one best route': 'There is only one shortest way',
  'no unneeded item': 'Every kind of item makes a difference',
};
/** Checks on a number. Any item can be counted too. */
export const MEASURES = ['width', 'height', 'sweets', 'par', 'arrows', 'keys', 'gates'] as const;

export type CheckName = keyof typeof PLAIN_CHECKS | (typeof MEASURES)[number] | Effect;

export interface Check {
  readonly check: CheckName;
  readonly least?: number;
  readonly most?: number;
  readonly points: number;
}

export type Assignment = readonly Check[];

/** All that a form can offer. */
export const CHECK_NAMES = [
  ...Object.keys(PLAIN_CHECKS),
  ...MEASURES,
  ...Object.keys(ITEMS),
] as readonly CheckName[];
export const MOST_CHECKS = 50;
const LARGEST = 10_000_000;

/** Ten points, which a pupil can reach in one lesson. */
export const DEFAULT_ASSIGNMENT: Assignment = [
  { check: 'winnable', points: 4 },
  { check: 'walled in', points: 1 },
  { check: 'width', least: 15, points: 1 },
  { check: 'sweets', least: 3, points: 1 },
  { check: 'par', least: 30, points: 1 },
  { check: 'sweets needed', points: 2 },
];

export function isItemCheck(name: CheckName): name is Effect {
  return Object.hasOwn(ITEMS, name);
}

/** The items that a check counts, if it counts any. */
export function countedBy(name: CheckName): Effect[] {
  return EFFECTS.filter((effect) => {
    const { isSweet, family } = ITEMS[effect];
    return name === effect || name === (isSweet ? 'sweets' : family?.toLowerCase());
  });
}

export function needsAnalysis(assignment: Assignment): boolean {
  return assignment.some(({ check }) => ANALYSED_CHECKS.includes(check));
}

export function takesBounds(name: CheckName): name is Exclude<CheckName, keyof typeof PLAIN_CHECKS> {
  return !Object.hasOwn(PLAIN_CHECKS, name);
}

/** As a sheet and the JSON have it. */
export function checkName(name: CheckName): string {
  return isItemCheck(name) ? ITEMS[name].name : name;
}

/** The same for the same demand, whatever its points. A settled check is kept by it. */
export function checkKey({ check, least, most }: Check): string {
  return [check, least ?? '', most ?? ''].join(':');
}

/** To two decimals, so that 0.1 and 0.2 make 0.3. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function totalPoints(checks: readonly Pick<Check, 'points'>[]): number {
  return rounded(checks.reduce((sum, { points }) => sum + points, 0));
}

/** What is wrong with a row of the sheet or the form, if anything. */
export function checkProblem({ check, least, most, points }: Check): string | undefined {
  const bounds = [least, most].filter((bound) => bound !== undefined);
  if (!(points >= 0 && points <= LARGEST)) return 'Give the points as a number, 0 or more.';
  if (!takesBounds(check))
    return bounds.length > 0
      ? `"${check}" is simply met or not. Leave "at least" and "at most" empty.`
      : undefined;
  if (bounds.length === 0) return `Give "${checkName(check)}" a number for "at least", "at most" or both.`;
  if (bounds.some((bound) => !Number.isInteger(bound) || bound < 0 || bound > LARGEST))
    return '"At least" and "at most" take whole numbers, 0 or more.';
  if (bounds.length === 2 && bounds[0] > bounds[1])
    return `No maze can have at least ${withCommas(bounds[0])} and at most ${withCommas(bounds[1])}.`;
  return undefined;
}
