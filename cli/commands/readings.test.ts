import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runCandy } from '../../fixtures/run-candy';
import { folderWith } from '../../fixtures/temp-files';

const FOLDER = resolve(import.meta.dirname, '../../fixtures/cases/readings');
const CASES = JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8'));
const check = (path, flags = []) => runCandy(['check', path, ...flags, '--json']).json;

test.each(CASES)('$file', ({ file, given = [], level, moves, walls, noQuestion }) => {
  const first = check(join(FOLDER, file), given);
  if (noQuestion) expect(first.problems).toBeUndefined();
  const results = first.readings?.map(({ flags }) => check(join(FOLDER, file), [...given, ...flags])) ?? [
    first,
  ];
  expect(results.map(({ problems }) => problems).filter(Boolean)).toEqual([]);
  expect(results.map((json) => ({ ...json, moves: json.moves ?? null }))).toContainEqual(
    expect.objectContaining({
      level: expect.objectContaining(level),
      moves,
      drawing: expect.objectContaining(walls ? { walls } : {}),
    }),
  );
});

test('the text lists the readings, each with its flags', () => {
  const folder = folderWith({ 'maze.csv': 'x,x,x,x,x\nx,S,o,q,x\nx,o,o,E,x\nx,x,x,x,x' });
  expect(runCandy(['check', join(folder, 'maze.csv')]).stderr).toMatch(
    /1\. A1:E4, with walls of "x"\n +--cells A1:E4 --text A1=wall/,
  );
});

test('a second --wall is refused, and not taken for the only one', () => {
  const path = join(folderWith({ 'maze.csv': 'q,q,q,q,q\nz,S,o,E,z\nq,q,q,q,q' }), 'maze.csv');
  expect(runCandy(['check', path, '--wall', 'q', '--wall', 'z']).stderr).toContain('Give --wall once');
});
