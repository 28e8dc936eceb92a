import type { Effect } from '../../level/items';
import { pointOf } from '../../level/level';
import type { Settings } from '../../level/settings';
import type { Input } from '../../rules/game';
import { staminaAfter } from '../../rules/maze/maze';
import { directionBetween, jumpInput, STEP_INPUTS } from '../../rules/maze/moves';
import type { Dice } from '../../rules/random';
import type { Layout } from './layout';
import type { Recipe } from './recipe';
import { type Distances, distancesFrom, stepsTo, walkTo } from './walks';

const CANE_PERCENT = 45;
/** A stop lies in the last few steps of Doug's reach, so that the leg to it is tight. */
const STOP_WINDOW = 4;

export type StaminaSettings = Settings & { readonly stamina: number };

/** A winning route, and the sweets that were laid down to make it one. */
export interface Plan {
  readonly route: readonly Input[];
  readonly items: ReadonlyMap<number, Effect>;
  readonly trodden: ReadonlySet<number>;
}

/** Walks toward the exit, and lays a sweet ahead of itself whenever its stamina wouldn't last. */
export class Planner {
  private readonly route: Input[] = [];
  private readonly items = new Map<number, Effect>();
  private readonly trodden: Set<number>;
  private readonly reserve: number;
  private cell: number;
  private stamina: number;

  constructor(
    private readonly layout: Layout,
    private readonly settings: StaminaSettings,
    private readonly recipe: Recipe,
    private readonly dice: Dice,
  ) {
    this.cell = layout.start;
    this.stamina = settings.stamina;
    this.trodden = new Set([layout.start]);
    this.reserve = Math.floor((settings.stamina * recipe.reservePercent) / 100);
  }

  /** Undefined where the layout leaves no place for a sweet that is needed. */
  plan(mostPortals: number): Plan | undefined {
    let portals = mostPortals;
    while (this.stepsLeft(this.cell) > this.stamina - this.reserve) {
      const wantsJump = portals > 0 && this.dice.between(1, 100) <= this.recipe.jumpPercent;
      if (wantsJump && this.fetchPortalAndJump()) portals--;
      else if (!this.fetchSweet()) return undefined;
    }
    this.walk(distancesFrom(this.layout, [this.cell], this.stamina), this.layout.exit);
    return { route: this.route, items: this.items, trodden: this.trodden };
  }

  private stepsLeft(cell: number): number {
    return stepsTo(this.layout.toExit, cell);
  }

  /** A sweet on a cell already trodden would have been eaten too early. */
  private isFresh(cell: number): boolean {
    return cell !== this.layout.exit && !this.trodden.has(cell);
  }

  /** Places for the next sweet: nearly `reach` steps away, and well on the way to the exit. */
  private goodStops(from: number, distances: Distances, reach: number): number[] {
    return [...distances.keys()].filter((cell) => {
      const steps = stepsTo(distances, cell);
      const progress = this.stepsLeft(from) - this.stepsLeft(cell);
      const isTooEasy = this.recipe.forcesDetours && this.layout.direct.has(cell);
      return (
        this.isFresh(cell) &&
        !isTooEasy &&
        steps <= reach &&
        steps > reach - STOP_WINDOW &&
        3 * progress >= steps
      );
    });
  }

  /** Failing a good stop: the place nearest the exit, off the shortest walks if there is one. */
  private anyStop(distances: Distances): number | undefined {
    const ahead = [...distances.keys()]
      .filter((cell) => this.isFresh(cell) && this.stepsLeft(cell) < this.stepsLeft(this.cell))
      .sort((one, other) => this.stepsLeft(one) - this.stepsLeft(other));
    return ahead.find((cell) => !this.layout.direct.has(cell)) ?? ahead.at(0);
  }

  private canGoOn(from: number, stamina: number): boolean {
    const reach = stamina - this.reserve;
    if (this.stepsLeft(from) <= reach) return true;
    return this.goodStops(from, distancesFrom(this.layout, [from], reach), reach).length > 0;
  }

  private fetchSweet(): boolean {
    const reach = this.stamina - this.reserve;
    const distances = distancesFrom(this.layout, [this.cell], reach);
    const stops = this.goodStops(this.cell, distances, reach);
    const detour = (cell: number): number => stepsTo(distances, cell) + this.stepsLeft(cell);
    const stop = bestOfDraws(this.dice, stops, this.recipe.stopDraws, detour) ?? this.anyStop(distances);
    if (stop === undefined) return false;
    this.walk(distances, stop);
    const afterCane = this.staminaOnEating('heal');
    const isCane = this.dice.between(1, 100) <= CANE_PERCENT && this.canGoOn(stop, afterCane);
    this.layAndEat(isCane ? 'heal' : 'refill');
    return true;
  }

  private fetchPortalAndJump(): boolean {
    const reach = Math.floor(this.stamina / 2);
    const distances = distancesFrom(this.layout, [this.cell], reach);
    for (const stop of this.goodStops(this.cell, distances, reach)) {
      const landing = this.bestLanding(stop);
      const savesSteps = this.stepsLeft(stop) - this.stepsLeft(landing) > 2 * this.settings.range;
      if (!savesSteps || !this.canGoOn(landing, this.stamina - stepsTo(distances, stop))) continue;
      this.walk(distances, stop);
      this.layAndEat('portal');
      this.route.push(jumpInput(pointOf(this.layout, landing)));
      this.arriveAt(landing);
      return true;
    }
    return false;
  }

  private bestLanding(from: number): number {
    const { width, height } = this.layout;
    const { range } = this.settings;
    const { x, y } = pointOf(this.layout, from);
    let best = from;
    for (let row = Math.max(0, y - range); row < Math.min(height, y + range + 1); row++) {
      for (let column = Math.max(0, x - range); column < Math.min(width, x + range + 1); column++) {
        const cell = row * width + column;
        const inRange = (column - x) * (column - x) + (row - y) * (row - y) <= range * range;
        if (inRange && this.isFresh(cell) && this.stepsLeft(cell) < this.stepsLeft(best)) best = cell;
      }
    }
    return best;
  }

  private walk(distances: Distances, goal: number): void {
    for (const next of walkTo(this.layout, distances, goal)) {
      const direction = directionBetween(pointOf(this.layout, this.cell), pointOf(this.layout, next));
      this.route.push(STEP_INPUTS[direction]);
      this.stamina--;
      this.arriveAt(next);
    }
  }

  private arriveAt(cell: number): void {
    this.cell = cell;
    this.trodden.add(cell);
  }

  /** A sweet's effect replaces the cost of the step just taken onto it. */
  private staminaOnEating(effect: Effect): number {
    return staminaAfter(this.settings, this.stamina + 1, effect, 1);
  }

  private layAndEat(effect: Effect): void {
    this.items.set(this.cell, effect);
    this.stamina = this.staminaOnEating(effect);
  }
}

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
