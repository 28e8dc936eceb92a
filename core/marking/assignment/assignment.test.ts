import { expect, test } from 'vitest';
import { corridor, snickers } from '../../../fixtures/marker';
import { scene } from '../../../fixtures/scene';
import { readTexts, textFile } from '../../../fixtures/sheet-files';
import { toDesign, toLevel } from '../../level/design';
import { sheetsOf } from '../../sheets/formats/sheets-of';
import { workbookOf } from '../../sheets/write/write-workbook';
import { diagnose } from '../../solver/diagnose';
import { type Assignment, CHECK_NAMES, checkProblem, DEFAULT_ASSIGNMENT, takesBounds } from './assignment';
import { assignmentSheet, readAssignment } from './assignment-sheet';
import { type Facts, factsOf } from './facts';
import { ticksOf } from './ticks';

const read = (text: string) => readAssignment(textFile('task.csv', text));

test.each(['csv', 'xlsx'] as const)('an assignment comes back from its %s sheet', async (format) => {
  const every = CHECK_NAMES.map((check) => ({
    check,
    points: 0.5,
    ...(takesBounds(check) && { least: 0, most: 1000 }),
  }));
  for (const assignment of [DEFAULT_ASSIGNMENT, every]) {
    expect(assignment.map(checkProblem).filter(Boolean)).toEqual([]);
    const csv = assignmentSheet(assignment);
    const [{ rows }] = await sheetsOf({ name: 'task.csv', bytes: csv });
    const bytes = format === 'csv' ? csv : workbookOf([{ name: 'assignment', rows }]);
    expect(await readAssignment({ name: `task.${format}`, bytes })).toEqual({ ok: true, assignment });
  }
});

test('a sheet is read as people type it', async () => {
  const text =
    'Year 8\n\nMarks;Criteria;Min;Max;Why\n1,5; Walled-In ;-;;\n2;twizzlers;1.0;2;fun\n3,5;Total;;;';
  expect((await read(text)).assignment).toEqual([
    { check: 'walled in', points: 1.5 },
    { check: 'trap', least: 1, most: 2, points: 2 },
  ]);
});

test.each([
  ['winable,,,1', 'A2', 'Did you mean "winnable"'],
  ['no uneeded items,,,', 'A2', 'Did you mean "no unneeded item"'],
  ['Only one best route,,,', 'A2', 'Did you mean "one best route"'],
  ['width,wide,,1', 'B2', 'not a number'],
  ['width,,,1', 'A2', 'a number for'],
  ['width,9,3,1', 'A2', 'No maze can'],
  ['par,"1,000",,1', 'B2', 'no comma'],
  ['winnable,1,,1', 'A2', 'simply met'],
  ['winnable,,,', 'D2', 'its points'],
  ['winnable,,,-1', 'A2', '0 or more'],
])('%s is refused at %s', async (row, cell, words) => {
  const { problems } = await read(`check,at least,at most,points\n${row}`);
  expect(problems).toMatchObject([{ cell, message: expect.stringContaining(words) }]);
});

test('a misspelt heading is not passed over', async () => {
  expect((await read('check,at least,at most,pionts\nwinnable,,,4')).problems).toMatchObject([
    { cell: 'D2' },
  ]);
  expect((await read('no,check,at least,pionts\n1,winnable,,4')).problems).toMatchObject([{ cell: 'D2' }]);
});

test('checks that need no numbers can be a plain list', async () => {
  expect((await read('Checks\nOne best route\nNo unneeded items\nHand it in by Friday')).assignment).toEqual([
    { check: 'one best route', points: 1 },
    { check: 'no unneeded item', points: 1 },
  ]);
});

test("a level's sheets are no assignment", async () => {
  expect(await read('name,x,y,requirement\nRed Gate,1,1,Red Key')).toMatchObject({ recognised: false });
  expect(await read(corridor(4))).toMatchObject({ ok: false, recognised: false });
});

const ALL: Assignment = [
  { check: 'winnable', points: 1 },
  { check: 'sweets needed', points: 1 },
  { check: 'par', least: 8, points: 1 },
  { check: 'par', most: 9, points: 1 },
  { check: 'walled in', points: 1 },
  { check: 'refill', least: 1, most: 1, points: 1 },
];
const metBy = (facts?: Facts) =>
  ticksOf(ALL, facts)
    .map(({ met }) => (met === null ? '?' : met ? 'y' : '-'))
    .join('');

test.each([
  ['yyyyyy', corridor(8), 1, 7],
  ['y-yyy-', corridor(8), 2, 8],
  ['----yy', corridor(12), 1, 7],
  ['y--y-y', corridor(4).replace('x,x,x', 'x,x,o'), 1, 7],
])('a level gets the ticks %s', async (expected, maze, sweets, stamina) => {
  const { design } = await readTexts({
    maze,
    items: snickers(sweets),
    settings: `setting,value\nstamina,${stamina}`,
  });
  expect(metBy(factsOf(design, diagnose(toLevel(design), {}), {}))).toBe(expected);
});

test("what the solver couldn't settle is left open, and no maze meets nothing", () => {
  const facts: Facts = { width: 9, height: 9, items: {}, verdict: 'undecided' };
  const won = (moves: number): Facts => ({
    ...facts,
    verdict: 'winnable',
    win: { moves, optimal: false },
    withoutSweets: 'undecided',
  });
  expect([facts, won(7), won(9), won(10), undefined].map(metBy)).toEqual([
    '????y-',
    'y?-yy-',
    'y??yy-',
    'y???y-',
    '------',
  ]);
});

test('tiles are counted by name and by family, and are no sweets', async () => {
  const text = 'check,at least,points\nice,2,1\nArrow Up,2,1\narrows,3,1\nkey,1,1\ngates,1,1\nsweets,2,1';
  const { assignment } = await readAssignment(textFile('assignment.csv', text));
  const facts = factsOf(toDesign(scene('S__^><rHE'), ''), { verdict: 'undecided' }, {});
  expect(ticksOf(assignment, facts).map(({ demand, met }) => `${demand}: ${met}`)).toEqual([
    'At least 2 Ice tiles: true',
    'At least 2 Arrow Up tiles: false',
    'At least 3 arrows: true',
    'At least 1 key: true',
    'At least 1 gate: false',
    'At least 2 sweets: false',
  ]);
});

test('one best route and no unneeded item are met, unmet or left open, but never guessed', () => {
  const checks = ['one best route', 'no unneeded item'].map((check) => ({ check, points: 1 })) as Assignment;
  const met = (drawing: string, budget = {}) => {
    const level = scene(drawing, { stamina: 3 });
    const facts = factsOf(toDesign(level, ''), diagnose(level, {}), budget, true);
    return ticksOf(checks, facts).map((tick) => tick.met);
  };
  expect(met('S.H..E')).toEqual([true, true]);
  expect(met('S.H ..E')).toEqual([false, false]);
  expect(met('S#E')).toEqual([false, false]);
  expect(met('S.H..E', { nodes: 0 })).toEqual([null, null]);
});
