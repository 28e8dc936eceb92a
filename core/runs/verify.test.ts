import { expect, test } from 'vitest';
import { scene } from '../../fixtures/scene';
import { mazeRun, tickingRun } from '../../fixtures/stored/runs';
import { maze } from '../rules/maze/maze';
import { Session } from '../rules/session';
import { decodeRun, encodeRun, parseRun } from './run-file';
import { recordRun } from './run-rules';
import { verifyRun } from './verify';

const WIN = mazeRun({ level: scene('SP#.E'), route: 'd @3,0 d' });
const RUNNER = tickingRun({ game: 'runner', setup: { seed: 'toffee' } }, [...'F..J.B']);
const CHASE = tickingRun(
  { game: 'chase', setup: { seed: 'toffee', difficulty: 'hard', goal: 'collect', scheme: 'steering' } },
  Array(20_000).fill('wd'),
);

test.each([WIN, RUNNER, CHASE])('a played $game run is verified', async (run) => {
  expect(await verifyRun(parseRun(run))).toEqual({ verdict: 'verified', run });
});

test('a run whose first move was undone is verified', async () => {
  const session = new Session(maze, scene('SP#.E'));
  session.send('d');
  session.advance(500.4, () => '.');
  session.undo();
  for (const input of ['d', 'w', '@3,0', 'd']) session.send(input);
  const run = recordRun(session, { game: 'maze', setup: WIN.setup }, { title: '', player: '', date: '' });
  expect(await verifyRun(run)).toMatchObject({ verdict: 'verified', run: { times: [0, 500, 500] } });
  // As the first release wrote it.
  expect(await verifyRun({ ...run, assisted: true, times: [500, 500, 500] })).toMatchObject({
    verdict: 'verified',
  });
});

test.each([
  [WIN, { moves: 2 }, 'It claims "won in 2 moves", but its inputs give "won in 3 moves".'],
  [WIN, { inputs: 'd a d' }, 'give "stopped after 3 moves"'],
  [WIN, { inputs: 'd d d' }, 'Input 2, "d", is not a legal move'],
  [WIN, { inputs: '@4,0' }, 'Input 1, "@4,0", is not a legal move'],
  [WIN, { inputs: 'd @3,0 d a' }, 'go on after the game ends'],
  [WIN, { times: [0, 200] }, '2 times for 3 moves'],
  [WIN, { times: [0, 300, 200] }, 'backwards'],
  [WIN, { times: [-1, 0, 200] }, 'backwards'],
  [WIN, { times: [50, 100, 200] }, 'does not start at the first move'],
  [WIN, { timeMs: 1 }, 'its last move came at 200 ms'],
  [RUNNER, { score: 9000 }, 'It claims "stopped with 9000 points"'],
  [RUNNER, { timeMs: 1 }, 'its inputs take 350 ms'],
  [RUNNER, { inputs: 'fly' }, 'not a legal move'],
  [CHASE, { status: 'won' }, 'give "lost with'],
  [CHASE, { timeMs: CHASE.timeMs - 1 }, `its inputs take ${CHASE.timeMs} ms`],
])('doctored run %# is refuted', async (run, change, reason) => {
  expect(await verifyRun({ ...run, ...change })).toEqual({
    verdict: 'refuted',
    reason: expect.stringContaining(reason),
  });
});

test.each([
  [{ inputs: 'd*999999999999' }, 'more than 2,000,000'],
  [{ inputs: 'd**3' }, 'damaged'],
  [{ rulesVersion: 0 }, 'version 0 of the rules'],
])('a run with %j cannot be tested', async (change, reason) => {
  expect(await verifyRun({ ...WIN, ...change })).toEqual({
    verdict: 'unreadable',
    reason: expect.stringContaining(reason),
  });
});

test('a long replay lets timers run', async () => {
  const run = mazeRun({ route: `${'d a '.repeat(10_000)}d d d` });
  const timer = new Promise((resolve) => setTimeout(resolve, 0, 'timer'));
  expect(await Promise.race([verifyRun(run), timer])).toBe('timer');
});

test.each([
  { rows: [] },
  { rows: ['ooxoo', 'oo'] },
  { rows: ['oo?oo'] },
  { rows: ['o'.repeat(2002)] },
  { rows: Array(2002).fill('ooooo') },
  { start: { x: 2, y: 0 } },
  { start: { x: 0, y: 1 } },
  { start: { x: 0.5, y: 0 } },
  { start: WIN.setup.exit },
  { items: [{ x: 0, y: 0, effect: 'heal' }] },
  { items: [...WIN.setup.items, ...WIN.setup.items] },
  { items: null },
  { items: [null] },
  { items: [{ x: -1, y: 0, effect: 'heal' }] },
  { items: Array(100_000).fill({}) },
  { settings: { ...WIN.setup.settings, heal: -1 } },
])('impossible level %# is damage', (change) => {
  expect(parseRun({ ...WIN, setup: { ...WIN.setup, ...change } })).toEqual({
    fault: 'damaged',
    reason: expect.stringContaining('"setup'),
  });
});

test('the largest level is read, and a file of endless brackets is refused unparsed', () => {
  const items = new Map(Array.from({ length: 100_000 }, (_, index) => [index + 4, 'heal']));
  const level = { ...scene('S..E'), width: 2001, height: 2001, walls: new Uint8Array(2001 ** 2), items };
  expect(decodeRun(Buffer.from(encodeRun(mazeRun({ level })))).status).toBe('won');
  expect(decodeRun(Buffer.alloc(30e6, '[')).reason).toContain('more parts than any run');
});
