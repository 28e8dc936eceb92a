import { type Effect, ITEMS } from '../level/items';
import { type Level, withoutItems, withStamina } from '../level/level';
import { ruleOf } from '../rules/maze/item-rules';
import { maze } from '../rules/maze/maze';
import type { Allowance } from './model/allowance';
import { SearchGrid } from './model/search-grid';
import { findReach, type Reach } from './reach';
import { decide } from './solve';
import type { Verdict } from './verdict';

const COLOURS = ['red', 'green', 'blue'] as const;
export type KeyColour = (typeof COLOURS)[number];

export interface GateObstacle {
  readonly kind: 'gate';
  readonly colour: KeyColour;
  /** Where its key is, stamina aside. Absent where the budget ran out. */
  readonly key?: 'missing' | 'locked in' | 'cut off' | 'within reach';
  /** For a key that is locked in: the gate that it lies behind. */
  readonly behind?: KeyColour;
}

/** A kind of tile that stands between Doug and the door. */
export type Obstacle = GateObstacle | { readonly kind: 'arrows' | 'ice' | 'toffee' };

const SUSPECTS: readonly Obstacle[] = [
  ...COLOURS.map((colour) => ({ kind: 'gate', colour }) as const),
  { kind: 'arrows' },
  { kind: 'ice' },
  { kind: 'toffee' },
];

function covers(obstacle: Obstacle, effect: Effect): boolean {
  if (obstacle.kind === 'gate') return effect === `${obstacle.colour}-gate`;
  return obstacle.kind === 'arrows' ? ITEMS[effect].family === 'Arrows' : effect === obstacle.kind;
}

/** The level with bare floor in place of those tiles. */
export function without(level: Level, obstacles: readonly Obstacle[]): Level {
  return withoutItems(level, (effect) => obstacles.some((obstacle) => covers(obstacle, effect)));
}

/**
 * Blames tiles for an unwinnable level by taking them away, a kind at a time. It names each kind without which the
 * level is won, or else a few that must all go. What the budget leaves in doubt is not blamed.
 */
export function findObstacles(level: Level, allowance: Allowance): Obstacle[] {
  const effects = [...new Set(level.items.values())];
  const suspects = SUSPECTS.filter((suspect) => effects.some((effect) => covers(suspect, effect)));
  const verdictWithout = (gone: readonly Obstacle[]): Verdict['verdict'] =>
    allowance.isEmpty()
      ? 'undecided'
      : decide(maze.start(without(level, gone)), allowance.part(1 / 3)).verdict;
  /** Narrows down kinds without which the level is won, until none of them can stay. */
  const narrow = (gone: Obstacle[]): Obstacle[] => {
    let isProved = true;
    for (const spared of gone) {
      const others = gone.filter((other) => other !== spared);
      const verdict = others.length > 0 ? verdictWithout(others) : 'unwinnable';
      if (verdict === 'winnable') return narrow(others);
      isProved &&= verdict === 'unwinnable';
    }
    return isProved ? gone : [];
  };

  let blamed = suspects.filter((suspect) => verdictWithout([suspect]) === 'winnable');
  if (blamed.length === 0 && suspects.length > 1 && verdictWithout(suspects) === 'winnable')
    blamed = narrow(suspects);
  return blamed.map((obstacle) =>
    obstacle.kind === 'gate' ? { ...obstacle, ...locateKey(level, obstacle.colour, allowance) } : obstacle,
  );
}

function locateKey(
  level: Level,
  colour: KeyColour,
  allowance: Allowance,
): Pick<GateObstacle, 'key' | 'behind'> {
  const keys = [...level.items].filter(([, effect]) => effect === `${colour}-key`).map(([cell]) => cell);
  if (keys.length === 0) return { key: 'missing' };
  if (allowance.isEmpty()) return {};
  const reachIn = (changed: Level): Reach =>
    findReach(new SearchGrid(maze.start(withStamina(changed, null))), allowance.part(1 / 2));
  const holdsKey = ({ reach }: Reach): boolean => keys.some((cell) => reach[cell] === 1);
  const asDrawn = reachIn(level);
  if (holdsKey(asDrawn)) return { key: 'within reach' };
  if (!asDrawn.reachExact) return {};
  // A gate may only hide another key or a Pop Rocks that leads to this key, so what Doug can't get is left out.
  const items = [...level.items].filter(
    ([cell, effect]) => asDrawn.reach[cell] === 1 || ruleOf(effect).stays,
  );
  const bare = { ...level, items: new Map(items) };
  const behind = COLOURS.find(
    (gate) => !allowance.isEmpty() && holdsKey(reachIn(without(bare, [{ kind: 'gate', colour: gate }]))),
  );
  return behind ? { key: 'locked in', behind } : { key: 'cut off' };
}
