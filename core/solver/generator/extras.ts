import type { Effect } from '../../level/items';
import type { Dice } from '../../rules/random';
import type { Layout } from './layout';
import { bestOfDraws, type Plan } from './plan';
import type { Recipe } from './recipe';
import { distancesFrom, floorBeside, stepsTo } from './walks';

/** Each sweet's place is the best of so many drawn at random. */
const DRAWS = 24;
/** Sweets closer together than this look like a heap. */
const SPACING = 3;

function extrasFor(layout: Layout, plan: Plan, recipe: Recipe, portals: number, dice: Dice): Effect[] {
  const planned = [...plan.items.values()];
  const missing = (['trap', 'heal', 'refill'] as const).filter((effect) => !planned.includes(effect));
  const portalsLeft = portals - planned.filter((effect) => effect === 'portal').length;
  const more = Math.floor(layout.toExit.size / recipe.floorPerExtra) - missing.length;
  return [
    ...missing,
    ...new Array<Effect>(portalsLeft).fill('portal'),
    ...Array.from({ length: Math.max(0, more) }, () => dice.pick(recipe.extras)),
  ];
}

/** The plan's sweets, and others that keep off its route: spares, bait, and Twizzlers on the tempting ways. */
export function withExtras(
  layout: Layout,
  plan: Plan,
  recipe: Recipe,
  portals: number,
  dice: Dice,
): Map<number, Effect> {
  const items = new Map(plan.items);
  const fromRoute = distancesFrom(layout, plan.trodden);
  const free = [...fromRoute.keys()].filter((cell) => !plan.trodden.has(cell));
  const crowded = new Set(distancesFrom(layout, items.keys(), SPACING).keys());

  const merit = (cell: number, effect: Effect): number => {
    if (items.has(cell)) return -1;
    const isDirect = layout.direct.has(cell);
    const ways = floorBeside(layout, cell).length;
    const roomy = crowded.has(cell) ? 0 : 8;
    if (effect === 'trap') return roomy + (isDirect && recipe.forcesDetours ? 2 : 0) + Number(ways === 2);
    const isBait = !isDirect && stepsTo(fromRoute, cell) >= recipe.baitDistance;
    return roomy + (isBait ? 4 : 0) + Number(ways === 1);
  };

  for (const effect of extrasFor(layout, plan, recipe, portals, dice)) {
    const cell = bestOfDraws(dice, free, DRAWS, (drawn) => merit(drawn, effect));
    if (cell === undefined || items.has(cell)) continue;
    items.set(cell, effect);
    for (const near of distancesFrom(layout, [cell], SPACING).keys()) crowded.add(near);
  }
  return items;
}
