import { expect, test } from 'vitest';
import { scene } from '../../fixtures/scene';
import { mazeRun } from '../../fixtures/stored/runs';
import { storeLevel } from '../games/stored-level';
import { maze } from '../rules/maze/maze';
import { Dice, seedRandom } from '../rules/random';
import { Session } from '../rules/session';
import { progressSchema } from './progress';
import { raceResult, showsRoute } from './race';
import { recordRun } from './run-rules';
import { verifyRun } from './verify';

const DETAILS = { title: 'Room', player: 'Red', date: '2026-01-01T00:00:00.000Z' };
const ACTS = [
  ...['w', 'a', 's', 'd', 'dd', 'sd', 'ds'].map((turn) => (session) => session.sendTurn([...turn])),
  (session) => session.undo(),
  (session) => session.undo(),
  (session) => session.undo(2),
  (session) => session.redo(),
  (session) => session.restart(),
];
const seen = ({ inputs, times, timeMs, status, canUndo, canRedo }) => [
  inputs,
  times,
  timeMs,
  status,
  canUndo,
  canRedo,
];

test('any play verifies unassisted, and goes on alike after it is saved and opened', async () => {
  const ends = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const dice = new Dice(seedRandom(`progress ${seed}`));
    const level = scene(dice.pick(['S... ...E', 'SE ..']), { stamina: dice.between(1, 7) });
    const session = new Session(maze, level);
    for (let turn = 0; turn < 40; turn++) {
      session.advance(dice.between(0, 300), () => '.');
      const saved = session.status === 'playing' && session.inputs.length > 0 && session.progress();
      const act = dice.pick(ACTS);
      act(session);
      if (saved) {
        const twin = new Session(maze, level);
        twin.resume(progressSchema.parse(JSON.parse(JSON.stringify(saved))));
        act(twin);
        expect(seen(twin)).toEqual(seen(session));
      }
      if (session.status === 'playing') continue;
      ends.add(session.status);
      const run = recordRun(session, { game: 'maze', setup: storeLevel(level) }, DETAILS);
      expect(await verifyRun(run)).toMatchObject({ verdict: 'verified', run: { assisted: false } });
    }
  }
  expect(ends).toEqual(new Set(['won', 'lost']));
});

test.each([
  [{ player: 'Blue', route: 'd a d d d' }, 'You beat Blue by 2 moves!'],
  [{ player: 'Blue', msPerMove: 50 }, 'The race goes to Blue by 0.10 s.'],
  [{ player: 'Blue', route: 'd' }, 'You beat Blue!'],
  [{}, 'A dead heat with your ghost.'],
])('a race against %o says "%s"', (ghost, text) => {
  expect(raceResult(mazeRun(), mazeRun(ghost))).toBe(text);
});

test('a maze run shows the route, unless its viewer found it alone', () => {
  const runs = [
    mazeRun(),
    mazeRun({ assisted: true }),
    mazeRun({ player: 'Blue' }),
    { game: 'chase', player: 'Blue' },
  ];
  expect(runs.map((run) => showsRoute(run, 'Red'))).toEqual([false, true, true, false]);
});
