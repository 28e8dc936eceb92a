import { ITEMS, TOFFEE_COST } from '../../../../core/level/items';
import { cellOf, isFloor, type Point, pointOf, samePoint } from '../../../../core/level/level';
import { ITEM_RULES } from '../../../../core/rules/maze/item-rules';
import { isLeg, isSlide } from '../../../../core/rules/maze/legs';
import {
  canEnter,
  isStuck,
  itemAt,
  type MazeEvent,
  type MazeState,
  maze,
} from '../../../../core/rules/maze/maze';
import { DIRECTIONS, neighbour, STEP_INPUTS } from '../../../../core/rules/maze/moves';
import { culpritOf, type Meal, PLANNING_REACH, type WalkPlan } from '../../../../core/rules/maze/plan';
import { count } from '../../../../core/text/words';
import type { AimedTile } from './plan-art';

const ITEMS_LISTED = 4;

/** What the author calls each item, by cell number. */
export type ItemNames = ReadonlyMap<number, string>;

const NO_NAMES: ItemNames = new Map();

function nameOf({ effect, at }: Pick<Meal, 'effect' | 'at'>, { level }: MazeState, names: ItemNames): string {
  return names.get(cellOf(level, at)) || ITEMS[effect].name;
}

/** The name and the effect of the item on a tile. */
export function itemLine(
  state: MazeState,
  at: Point,
  names: ItemNames,
): { readonly name: string; readonly does: string } | undefined {
  const { settings } = state.level;
  const effect = itemAt(state, cellOf(state.level, at));
  if (!effect) return undefined;
  const idle = settings.stamina === null && ITEMS[effect].turnsStaminaOn;
  const does = idle ? 'Does nothing, as stamina is off.' : ITEMS[effect].help(settings);
  return { name: nameOf({ effect, at }, state, names), does };
}

function thingAt(state: MazeState, at: Point, names: ItemNames): string | undefined {
  return samePoint(at, state.level.exit) ? 'the door' : itemLine(state, at, names)?.name;
}

/** Such as "3 right and 1 up". */
export function bearing(from: Point, to: Point): string {
  const across = to.x === from.x ? [] : [`${Math.abs(to.x - from.x)} ${to.x > from.x ? 'right' : 'left'}`];
  const along = to.y === from.y ? [] : [`${Math.abs(to.y - from.y)} ${to.y > from.y ? 'down' : 'up'}`];
  return [...across, ...along].join(' and ') || 'here';
}

/** Such as "Candy Cane × 2, Twizzler". */
function mealList(meals: readonly Meal[], state: MazeState, names: ItemNames): string {
  const counts = new Map<string, number>();
  for (const name of meals.map((meal) => nameOf(meal, state, names)))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, times]) => (times > 1 ? `${name} × ${times}` : name)).join(', ');
}

function news(state: MazeState, events: readonly MazeEvent[], names: ItemNames): string[] {
  const meals = events.filter((event) => event.type === 'ate');
  const bumps = events.filter((event) => event.type === 'bumped');
  const last = events.findLast(isLeg);
  const underfoot = thingAt(state, state, names);
  return [
    ...bumps.map(({ by, direction }) =>
      by ? `${ITEMS[by].name} bars the way ${direction}.` : `Wall ${direction}.`,
    ),
    ...(last && isSlide(last) ? [`Slid ${bearing(last.from, last.to)}.`] : []),
    ...(meals.length > 0 ? [`Picked up ${mealList(meals, state, names)}.`] : []),
    ...(underfoot ? [`On ${underfoot}.`] : []),
  ];
}

export function whyStuck(state: MazeState, names: ItemNames): string {
  const underfoot = thingAt(state, state, names);
  return underfoot ? `There is no way off this ${underfoot}.` : 'There is no way out of this tile.';
}

/** Why the move from `before` lost. */
export function causeOfLoss(before: MazeState, lost: MazeState, names: ItemNames): string {
  const effect = culpritOf(before, lost);
  if (!effect) return 'Doug ran out of stamina.';
  const { trap } = lost.level.settings;
  const least = effect === 'toffee' ? TOFFEE_COST + 1 : effect === 'trap' ? trap : 0;
  const needed = least > 0 ? `, and he needed ${least}` : '';
  return `The ${nameOf({ effect, at: lost }, lost, names)} caught Doug at ${before.stamina} stamina${needed}.`;
}

/** The same, for a loss that is only planned. */
export function whyDrops({ beforeEnd, end, legs, walked }: WalkPlan, names: ItemNames): string {
  const effect = culpritOf(beforeEnd, end);
  if (effect)
    return `The ${nameOf({ effect, at: end }, end, names)} would catch Doug at ${beforeEnd.stamina} stamina`;
  const short = legs.length - walked;
  return `Doug would drop ${short > 0 ? `${count(short, 'step')} short` : 'here'}`;
}

export function lengthOf({ legs }: WalkPlan): string {
  return legs[0]?.type === 'jumped' ? 'Jump: uses a portal' : count(legs.length, 'step');
}

/** What the way to a tile doesn't show by itself. */
export function warningOf({ end, tip }: WalkPlan, at: Point): string | undefined {
  if (isStuck(end)) return 'Doug would be stuck';
  return samePoint(tip, at) ? undefined : "Doug can't stop here, and slides on";
}

/** Why a floor tile has no plan. */
export function noWay(state: MazeState, at: Point, jumping: boolean, tooFar = false): string | undefined {
  const { level } = state;
  if (tooFar) return 'In a contest, go a few steps at a time';
  if (!isFloor(level, at)) return undefined;
  if (!canEnter(state, at, null)) return 'Get its key first';
  if (jumping) return 'Too far to jump';
  const rules = [...new Set(level.items.values())].map((effect) => ITEM_RULES[effect]);
  if (rules.some((rule) => rule.slides || rule.releases))
    return 'No simple walk there: plans stop after ice or arrows';
  const seesAll =
    Math.max(state.x, state.y, level.width - 1 - state.x, level.height - 1 - state.y) <= PLANNING_REACH;
  if (!seesAll) return 'No walk there from nearby';
  return state.portals > 0 ? 'No way to walk there, and too far to jump' : 'No way to walk there';
}

/** What a screen reader says after a move. A loss is told by the screen, which knows its cause. */
export function narrateMove(state: MazeState, events: readonly MazeEvent[], names = NO_NAMES): string {
  if (state.status === 'won') return `You reached the door in ${count(state.moves, 'move')}.`;
  if (state.status === 'lost') return `Captured at ${state.x}, ${state.y}.`;
  if (state.moves > 0 && isStuck(state)) return `Stuck at ${state.x}, ${state.y}.`;
  const open = DIRECTIONS.filter((direction) => !maze.step(state, STEP_INPUTS[direction]).skipped).map(
    (direction) => {
      const thing = thingAt(state, neighbour(state, direction), names);
      return thing ? `${direction} to ${thing}` : direction;
    },
  );
  return [
    ...news(state, events, names),
    `At ${state.x}, ${state.y}.`,
    `Open: ${open.join(', ') || 'nothing'}.`,
    ...(state.stamina === null ? [] : [`Stamina ${state.stamina}.`]),
    ...(state.portals > 0 ? [`${count(state.portals, 'portal')}.`] : []),
    ...(state.keys.length > 0 ? [`Holding ${state.keys.map((key) => ITEMS[key].name).join(', ')}.`] : []),
  ].join(' ');
}

/** The door and the nearest items, as the crow flies. Those to pick up come first, or a field of ice would crowd them out. */
export function narrateSurroundings(state: MazeState, names = NO_NAMES): string {
  const { level } = state;
  const distance = ({ x, y }: Point): number => Math.abs(x - state.x) + Math.abs(y - state.y);
  const items = [...level.items].filter(([cell]) => itemAt(state, cell) && cell !== cellOf(level, state));
  const nearest = (stays: boolean): string[] =>
    items
      .filter(([, effect]) => !!ITEM_RULES[effect].stays === stays)
      .map(([cell]) => pointOf(level, cell))
      .sort((one, other) => distance(one) - distance(other))
      .slice(0, ITEMS_LISTED)
      .map((at) => `${thingAt(state, at, names)}: ${bearing(state, at)}.`);
  return [
    narrateMove(state, [], names),
    `The door: ${bearing(state, level.exit)}.`,
    ...nearest(false),
    ...nearest(true),
  ].join(' ');
}

/** Such as "Eats Candy Cane" and "Picks up Red Key". */
export function mealLines(meals: readonly Meal[], state: MazeState, names: ItemNames): string[] {
  return [true, false].flatMap((isSweet) => {
    const some = meals.filter(({ effect }) => ITEMS[effect].isSweet === isSweet);
    return some.length > 0 ? [`${isSweet ? 'Eats' : 'Picks up'} ${mealList(some, state, names)}`] : [];
  });
}

function narratePlan(plan: WalkPlan, at: Point, names: ItemNames): string[] {
  const { end, meals } = plan;
  const notes = [...mealLines(meals, end, names), warningOf(plan, at)].flatMap((line) =>
    line ? [`${line}.`] : [],
  );
  const arrival = end.stamina === null ? [] : [`Arrives with ${end.stamina} stamina.`];
  return [
    `${lengthOf(plan)}.`,
    ...notes,
    ...(end.status === 'lost' ? [`${whyDrops(plan, names)}.`] : arrival),
  ];
}

/** What a screen reader says of the tile under the cursor: all that the preview shows. */
export function narrateAim(
  state: MazeState,
  { at, plan, tooFar }: Omit<AimedTile, 'by'>,
  jumping: boolean,
  names = NO_NAMES,
): string {
  const verb = jumping ? 'Aiming' : 'Planning';
  if (samePoint(state, at)) return `${verb} from Doug.`;
  const what = isFloor(state.level, at) ? (thingAt(state, at, names) ?? 'floor') : 'wall';
  const refusal = noWay(state, at, jumping, tooFar);
  return [
    `${verb} ${bearing(state, at)}: ${what}.`,
    itemLine(state, at, names)?.does,
    ...(plan ? narratePlan(plan, at, names) : [refusal && `${refusal}.`]),
  ]
    .filter(Boolean)
    .join(' ');
}
