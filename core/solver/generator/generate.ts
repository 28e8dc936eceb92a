import { type Design, toDesign } from '../../level/design';
import { type Level, pointOf, type Size } from '../../level/level';
import { DEFAULT_SETTINGS } from '../../level/settings';
import type { Difficulty, Input } from '../../rules/game';
import { maze } from '../../rules/maze/maze';
import { Dice, normalSeed, seedRandom } from '../../rules/random';
import { shorten } from '../solve';
import { wins } from '../verdict';
import { withExtras } from './extras';
import { chooseLayout, type Layout } from './layout';
import { Planner } from './plan';
import { RECIPES, type Recipe } from './recipe';
import { type GenerateRequest, sizeProblem } from './request';
import { someShortestWalkWins } from './walks';

interface Construction {
  readonly level: Level;
  /** Wins, but may not be the shortest way. */
  readonly route: readonly Input[];
}

/** In a maze under three jumps across, one jump would skip most of it. */
function portalsFor({ width, height }: Size): number {
  if (Math.max(width, height) < 3 * DEFAULT_SETTINGS.range) return 0;
  return Math.ceil((width + height) / 60);
}

function staminaFor({ length }: Layout, recipe: Recipe): number {
  const defaultWillDo = !recipe.forcesDetours || length > DEFAULT_SETTINGS.stamina;
  return defaultWillDo ? DEFAULT_SETTINGS.stamina : Math.floor((2 * length) / 3);
}

function attempt(size: Size, recipe: Recipe, dice: Dice): Construction | undefined {
  const layout = chooseLayout(size, dice);
  const settings = { ...DEFAULT_SETTINGS, stamina: staminaFor(layout, recipe) };
  const portals = portalsFor(size);
  const plan = new Planner(layout, settings, recipe, dice).plan(portals);
  if (!plan) return undefined;
  const items = withExtras(layout, plan, recipe, portals, dice);
  const level = {
    width: layout.width,
    height: layout.height,
    walls: layout.walls,
    start: pointOf(layout, layout.start),
    exit: pointOf(layout, layout.exit),
    items: new Map([...items].sort(([one], [other]) => one - other)),
    settings,
  };
  if (recipe.forcesDetours && someShortestWalkWins(level, settings.stamina, layout.toExit)) return undefined;
  return { level, route: plan.route };
}

/**
 * Builds a level around a winning route. The solver has no part in it,
 * so a request gives the same level however the solver changes.
 */
export function constructLevel(request: GenerateRequest): Construction {
  const dice = new Dice(seedRandom(`${request.difficulty} ${normalSeed(request.seed)}`));
  for (;;) {
    const construction = attempt(request, RECIPES[request.difficulty], dice);
    if (construction && wins(maze.start(construction.level), construction.route)) return construction;
  }
}

/** Counted in nodes rather than time, so that every machine finds the same par. */
const PAR_BUDGET = { nodes: 5_000_000 };

export interface Generated {
  readonly design: Design;
  /** Null where the route wins but isn't proven shortest, as happens in large mazes. */
  readonly par: number | null;
  readonly route: readonly Input[];
}

export function titleOf(noun: string, seed: string, difficulty: Difficulty): string {
  const word = normalSeed(seed).replace(/[\s\p{Cc}]+/gu, ' ');
  return `${noun} ${word} (${difficulty})`;
}

/** The same request always gives the same design. Throws a RangeError for a size beyond the limits. */
export function generateLevel(request: GenerateRequest): Generated {
  const problem = sizeProblem(request);
  if (problem) throw new RangeError(problem);
  const { level, route } = constructLevel(request);
  const design = toDesign(level, titleOf('Maze', request.seed, request.difficulty));
  const best = shorten(maze.start(level), PAR_BUDGET, route);
  if (best.verdict !== 'winnable') return { design, par: null, route };
  return { design, par: best.optimal ? best.moves : null, route: best.route };
}
