import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCandy } from '../../fixtures/run-candy';
import { folderWith } from '../../fixtures/temp-files';

function corridor(stamina: number) {
  const files = {
    'maze.csv': 'xxxxxxx\nxsoooex\nxxxxxxx',
    'settings.csv': `setting,value\nstamina,${stamina}`,
  };
  return join(folderWith(files), 'maze.csv');
}

test('a winnable level exits 0 with a route that candy play wins', () => {
  const file = corridor(4);
  const { status, json } = runCandy(['check', file, '--json']);
  expect(status).toBe(0);
  expect(json).toMatchObject({
    level: { width: 7, height: 3, start: [1, 1], exit: [5, 1], items: 0 },
    verdict: 'winnable',
    moves: 4,
    optimal: true,
    route: 'd d d d',
    warnings: [],
  });
  expect(runCandy(['play', file, '--moves', json.route, '--json']).json.status).toBe('won');
});

test('an unwinnable level exits 1 with its cause and mends', () => {
  const file = corridor(3);
  const { status, json } = runCandy(['check', file, '--json']);
  expect(status).toBe(1);
  expect(json).toEqual({
    level: expect.anything(),
    itemCounts: {},
    drawing: { tab: null, cells: 'A1:G3', walls: 16 },
    verdict: 'unwinnable',
    cause: 'stamina',
    causeProven: true,
    mends: [
      { kind: 'stamina', stamina: 4, least: true },
      { kind: 'sweet', effect: 'refill', x: 4, y: 1 },
    ],
    warnings: [],
    files: [file, expect.stringContaining('settings.csv')],
  });
  expect(runCandy(['check', file]).stdout).toMatch(
    /can't be won.*out of stamina.*stamina to 4, the least.*Snickers in E2 \(x 4, y 1\)/s,
  );
});

test('a spent budget exits 3', () => {
  const { status, json } = runCandy(['check', corridor(3), '--budget', '0', '--json']);
  expect([status, json.verdict]).toEqual([3, 'undecided']);
});

test('a bad budget or a missing file exits 2', () => {
  const badBudget = runCandy(['check', corridor(4), '--budget', 'soon']);
  expect([badBudget.status, badBudget.stderr]).toEqual([2, expect.stringContaining('milliseconds')]);
  const missing = runCandy(['check', join(folderWith(), 'maze.csv'), '--json']);
  expect([missing.status, missing.json.problems.length]).toEqual([2, 1]);
});

test('a level with tiles says which it holds, and its route slides', () => {
  const maze = 'x,x,x,x,x,x,x,x,x\nx,S,Ice,Ice,Red Key,>,Red Gate,E,x\nx,x,x,x,x,x,x,x,x';
  const file = join(folderWith({ 'maze.csv': maze }), 'maze.csv');
  expect(runCandy(['check', file, '--json']).json).toMatchObject({
    itemCounts: { ice: 2, 'red-key': 1, 'arrow-right': 1, 'red-gate': 1 },
    route: 'd d d d',
  });
  expect(runCandy(['check', file]).stdout).toContain(
    'Tiles: Ice × 2, Arrow Right × 1, Red Key × 1, Red Gate × 1',
  );
});

test('--analyse counts the best routes, shows where they part, and names what is unneeded', () => {
  const folder = folderWith({ 'maze.csv': 'x,x,x,x,x\nx,S,o,Snickers,x\nx,o,x,o,x\nx,o,o,E,x\nx,x,x,x,x' });
  const file = join(folder, 'maze.csv');
  const analysis = { bestRoutes: 2, unneeded: ['refill'], headingForDoorWins: true, forks: [[1, 1]] };
  expect(runCandy(['check', file, '--analyse', '--json']).json.analysis).toEqual(analysis);
  expect(runCandy(['check', folder, '--analyse', '--json']).json[0].analysis).toEqual(analysis);
  const { stdout } = runCandy(['check', file, '--analyse']);
  expect(stdout).toContain('There are 2 best routes. They part in B2 (x 1, y 1).');
  expect(stdout).toContain('# + . . #\n# . # . #\n# . . E #');
  expect(runCandy(['check', file, '--analyse', '--json', '--budget', '0']).json.analysis).toEqual({
    bestRoutes: null,
    unneeded: null,
    headingForDoorWins: null,
    forks: null,
  });
});

test('a missing or broken picture is warned of, unless it only names a built-in one', () => {
  const cwd = folderWith({
    'maze.csv': 'xxxxxxx\nxsoooex\nxxxxxxx',
    'items.csv': 'name,x,y,url\nSnickers,2,1,gone.png\nSnickers,3,1,torn.png\nSnickers,4,1,snickers.png',
    'torn.png': 'no picture',
  });
  expect(runCandy(['check', 'maze.csv', '--json'], { cwd }).json.warnings).toMatchObject([
    { file: 'items.csv', message: expect.stringContaining(`"gone.png" isn't in the level's folder`) },
    { file: 'items.csv', message: expect.stringContaining('"torn.png" is damaged') },
  ]);
  expect(runCandy(['share', 'maze.csv', '--out', 'page.html'], { cwd }).stdout).toContain('"gone.png"');
  expect(runCandy(['check', '.'], { cwd }).stdout).toContain('"gone.png"');
});
