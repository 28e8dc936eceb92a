import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { unpackInputs } from '../../core/rules/replay';
import { runCandy } from '../../fixtures/run-candy';
import { folderWith } from '../../fixtures/temp-files';

const run = (heights, keys) => runCandy(['runner', '--heights', heights, '--keys', keys, '--json']);

it.each([
  ['2,3,3,2', 'F..J', { status: 'playing', ticks: 4, score: 60, speed: 1, pushedBack: 0 }],
  ['0, 3', 'b..j.', { status: 'playing', ticks: 5, score: 25, speed: -1, pushedBack: 3 }],
  ['0,9', '.'.repeat(30), { status: 'lost', ticks: 21, score: 200, speed: 0, pushedBack: 21 }],
  ['5', '', { status: 'playing', ticks: 0, score: 0, speed: 0, pushedBack: 0 }],
])('plays heights %s with keys %s', (heights, keys, result) => {
  const { status, json } = run(heights, keys);
  expect([status, json]).toEqual([0, result]);
});

it('plays keys on seeded hills, prints a line for people, and saves nothing', () => {
  const home = folderWith();
  const { stdout } = runCandy(['runner', '--seed', 'fudge', '--keys', 'FF.'], { home });
  expect(stdout).toBe('Stopped. score: 55, ticks: 3, speed: 2, pushed back: 0\n');
  expect(readdirSync(home)).toEqual([]);
});

it('plays the keys of the golden Rush replay to its score', () => {
  const { setup, inputs, score } = JSON.parse(
    readFileSync('fixtures/stored/replays/rush-rooms-lost.json', 'utf8'),
  );
  const keys = unpackInputs(inputs).join('');
  const { json } = runCandy(['runner', '--mode', 'rush', '--seed', setup.seed, '--keys', keys, '--json']);
  expect(json).toMatchObject({ status: 'lost', ticks: keys.length, score, speed: 9, caughtBy: 'vat' });
});

it.each([
  ['--heights 2,x --keys .', 'Height 2 is "x"'],
  ['--heights 2,,3 --keys .', 'Height 2 is ""'],
  ['--heights 1.5 --keys .', 'Height 1 is "1.5"'],
  ['--heights 2,-1 --keys .', 'Height 2 is "-1"'],
  ['--heights 2 --keys F.X', 'Key 3 is "X"'],
  ['--heights 2', 'needs --keys'],
  ['--keys F', 'Add --heights or --seed'],
  ['--heights 2 --seed fudge --keys F', 'cannot be used with'],
  ['--mode zen', 'Choose rush or classic'],
  ['--mode rush --heights 2 --keys .', '--heights is for Classic'],
  ['--mode rush --keys .', 'Add --seed'],
  ['--mode rush --seed a --keys .F', 'Key 2 is "F"'],
  ['--difficulty hard --seed a --keys .', 'Add --mode rush'],
  ['--seed=', '1 to 60 characters'],
  ['--seed fudge', 'needs a terminal'],
])('explains %s and exits 2', (options, message) => {
  const { status, stdout, stderr } = runCandy(['runner', ...options.split(' ')]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

it('gives a problem as JSON when asked', () => {
  expect(run('x', '.').json).toEqual({ problems: [{ message: expect.stringContaining('Height 1') }] });
});
