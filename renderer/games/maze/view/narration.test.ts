import { expect, it } from 'vitest';
import { maze } from '../../../../core/rules/maze/maze';
import { planOf, WalkPlanner } from '../../../../core/rules/maze/plan';
import { scene } from '../../../../fixtures/scene';
import { causeOfLoss, narrateAim, narrateMove, narrateSurroundings, noWay, whyDrops } from './narration';

const { state, events } = maze.step(maze.start(scene('SPT #.# H#E')), 'd');

it('tells the pick-up, the place, the ways on and the stamina', () => {
  expect(narrateMove(state, events)).toBe(
    'Picked up Pop Rocks. At 1, 0. Open: left, down, right to Twizzler. Stamina 29. 1 portal.',
  );
});

it('tells where the door and the uneaten sweets are', () => {
  expect(narrateSurroundings(state)).toMatch(
    /The door: 1 right and 2 down. Twizzler: 1 right. Candy Cane: 1 left and 2 down.$/,
  );
});

it('tells what a portal is aimed at', () => {
  const aim = (at) => narrateAim(state, { at, plan: new WalkPlanner(state).jumpTo(at) }, true);
  expect(aim({ x: 2, y: 2 })).toBe(
    'Aiming 1 right and 2 down: the door. Jump: uses a portal. Arrives with 29 stamina.',
  );
  expect(aim({ x: 0, y: 1 })).toBe('Aiming 1 left and 1 down: wall.');
});

it('tells a planned walk, with the author’s name for an item', () => {
  const at = { x: 2, y: 0 };
  expect(
    narrateAim(state, { at, plan: new WalkPlanner(state).walkTo(at) }, false, new Map([[2, 'Tomato']])),
  ).toBe(
    'Planning 1 right: Tomato. Drops your stamina to 7. With less than that, it catches you. 1 step. Eats Tomato. Arrives with 7 stamina.',
  );
});

it.each([
  ['S.TE', { stamina: 6 }, 'The Twizzler caught Doug at 5 stamina, and he needed 7.'],
  ['S.TE', { trap: 0 }, 'The Twizzler caught Doug at 29 stamina.'],
  ['S.~E', { stamina: 4 }, 'The Toffee caught Doug at 3 stamina, and he needed 4.'],
  ['S.PE', { stamina: 2 }, 'Doug ran out of stamina.'],
])('names the cause of the loss in %s with %o', (drawing, settings, cause) => {
  const { beforeEnd, end } = planOf(maze.start(scene(drawing, settings)), ['d', 'd']);
  expect(causeOfLoss(beforeEnd, end, new Map())).toBe(cause);
});

it.each([
  ['S....E', 2, 'Doug would drop 2 steps short'],
  ['S....E', 4, 'Doug would drop here'],
  ['S.T..E', 6, 'The Twizzler would catch Doug at 5 stamina'],
])('says how far a walk in %s with %i stamina falls short', (drawing, stamina, why) => {
  expect(whyDrops(planOf(maze.start(scene(drawing, { stamina })), [...'dddd']), new Map())).toBe(why);
});

it('says that a portal in hand is no use for a tile out of its range', () => {
  const start = maze.start(scene('SP#....E'));
  const door = start.level.exit;
  expect(noWay(start, door, false)).toBe('No way to walk there');
  expect(noWay(maze.step(start, 'd').state, door, false)).toBe('No way to walk there, and too far to jump');
});

it.each(['S_.E', 'S>.E'])('does not claim that the door of %s is out of reach', (drawing) => {
  expect(noWay(maze.start(scene(drawing)), { x: 3, y: 0 }, false)).toMatch(/^No simple walk there/);
});

it.each([
  [
    'S__r1E',
    'd',
    'Slid 3 right. Picked up Red Key. At 3, 0. Open: left to Ice, right to Red Gate. Holding Red Key.',
  ],
  ['S>.E', 'da', 'Arrow Right bars the way left. On Arrow Right. At 1, 0. Open: right.'],
  ['S.1E', 'dd', 'Red Gate bars the way right. At 1, 0. Open: left.'],
  ['S>#E', 'd', 'Stuck at 1, 0.'],
])('tells of the tiles in %s after %s', (drawing, moves, told) => {
  const start = { state: maze.start(scene(drawing, { stamina: null })), events: [] };
  const { state, events } = [...moves].reduce((last, move) => maze.step(last.state, move), start);
  expect(narrateMove(state, events)).toBe(told);
});

it.each([
  ['S__.E', "Doug can't stop here"],
  ['S>#E', 'Doug would be stuck'],
  ['S1E', 'Get its key first'],
])('warns of the next tile in %s', (drawing, warning) => {
  const [state, at] = [maze.start(scene(drawing)), { x: 1, y: 0 }];
  expect(narrateAim(state, { at, plan: new WalkPlanner(state).walkTo(at) }, false)).toContain(warning);
});
