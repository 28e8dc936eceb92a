import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyInputs } from '../../core/rules/replay';
import { runner } from '../../core/rules/runner/runner';
import { HIGHEST_GROUND } from '../../core/rules/runner/stretches';
import { frameOf, hasRoom } from './frame';
import { runnerPicture } from './runner-frame';

const USUAL = { columns: 80, rows: 24 };

const runnerFrame = (snapshot, size, colour) => frameOf(snapshot, runnerPicture(snapshot), size, colour);

function snapshotAfter(heights, keys, phase = 'running') {
  const state = applyInputs(runner, runner.start({ heights }), keys);
  return { state, seed: 'fudge', phase, note: '', saveFailed: false };
}

it('draws the score, the player, the ground and the controls', () => {
  expect(runnerFrame(snapshotAfter([1, 1, 1, 2, 2, 4, 1], '.'), { columns: 32, rows: 9 }, false)).toEqual([
    'score: 10      speed: 0 ',
    '',
    '',
    '',
    '                        #',
    '                        #',
    '                    @ ###',
    '###############################',
    'J jump F/B speed P pause Q quit',
  ]);
});

it('warns only near the left edge', () => {
  const frameAfter = (pushes) =>
    runnerFrame(snapshotAfter([1, 5], '.'.repeat(pushes)), USUAL, false).join('\n');
  expect(frameAfter(12)).not.toMatch(/edge|!/);
  expect(frameAfter(13)).toMatch(/The edge is near.*^! {6}@#/ms);
});

it('adds only colour when colour is on', () => {
  const snapshot = snapshotAfter([1, 5], '.'.repeat(15));
  const coloured = runnerFrame(snapshot, USUAL, true);
  expect(coloured).not.toEqual(runnerFrame(snapshot, USUAL, false));
  expect(coloured.map(stripVTControlCharacters)).toEqual(runnerFrame(snapshot, USUAL, false));
});

it('fits any terminal, and shows the player whenever there is room to play', () => {
  const sizes = fc.record({
    columns: fc.integer({ min: 1, max: 120 }),
    rows: fc.integer({ min: 1, max: 30 }),
  });
  const phases = fc.constantFrom('ready', 'running', 'paused', 'over');
  fc.assert(
    fc.property(
      sizes,
      fc.nat(HIGHEST_GROUND),
      fc.constantFrom('', 'J.'),
      phases,
      (size, height, keys, phase) => {
        const lines = runnerFrame(snapshotAfter([height], keys, phase), size, false);
        expect(lines.length).toBeLessThanOrEqual(size.rows);
        expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(size.columns);
        expect(lines.join('').includes('@')).toBe(hasRoom(size));
      },
    ),
    { numRuns: 500 },
  );
});
