import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { clickerWins } from '../../fixtures/clicker';
import { factsOf, PROMISED } from '../../fixtures/puzzle-facts';
import { toLevel } from '../level/design';
import { maze } from '../rules/maze/maze';
import { generateLevel } from '../solver/generator/generate';
import { wins } from '../solver/verdict';
import { generatePuzzle } from './generate';
import { GRADES, IDEAS } from './ideas';
import { ideaOf, nextInRun, type PuzzleRequest } from './request';

const hashOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

// People pass seeds on, and boards hang on them: these must never change.
const PINNED = [
  ['easy', 'toffee', 'af2efd2d22896606'],
  ['easy', 'fudge', '8f7a184d97818e1f'],
  ['easy', 'Crème brûlée', 'f4aaa70568786173'],
  ['easy', '1', '47943ad10dcf3d7f'],
  ['easy', '3', 'e42597f193b36949'],
  ['easy', '4', '3aa3d8daf1a41650'],
  ['easy', '6', '6fca5e6330e4cafc'],
  ['normal', '4', 'd68c8fd7d6ad3131'],
  ['normal', '22', '563711ab214ca420'],
  ['normal', 'toffee', '8002864aca51c7e5'],
  ['normal', '2027-01-02', 'b7bde2560d1c9f42'],
  ['hard', 'toffee', '3875c0bff1e60d30'],
  ['hard', 'fudge', '23705ac49a1fbf4b'],
] as const;

test.each(PINNED)(
  'the %s puzzle of "%s" is as released, and the solver finds it sound',
  (difficulty, seed, hash) => {
    const puzzle = generatePuzzle({ seed, difficulty });
    const level = toLevel(puzzle.design);
    const { par, kinds, idle, wonBy } = factsOf(puzzle);
    expect({ par, idle, wonBy }).toMatchObject({
      par: puzzle.par,
      idle: [],
      wonBy: { door: false, sweet: false },
    });
    expect(par).toBeGreaterThanOrEqual(PROMISED[difficulty].least);
    expect(par).toBeLessThanOrEqual(PROMISED[difficulty].most);
    expect(kinds.length).toBeGreaterThanOrEqual(PROMISED[difficulty].kinds);
    expect([wins(maze.start(level), puzzle.route), puzzle.route.length]).toEqual([true, par]);
    expect(hashOf({ ...level, walls: [...level.walls], items: [...level.items] })).toBe(hash);
  },
);

test('the pinned seeds show every idea, and the tables that other seeds draw on are as released', () => {
  const ideas = PINNED.map(([difficulty, seed]) => ideaOf({ seed, difficulty }));
  expect(new Set(ideas)).toEqual(new Set(Object.keys(IDEAS)));
  expect(hashOf([GRADES, Object.entries(IDEAS).map(([name, { mixes }]) => [name, mixes])])).toBe(
    '14197f29ab790ad2',
  );
});

test("a seed's case and outer spaces don't matter", () => {
  const [one, other] = ['toffee', ' TOFFEE '].map((seed) => generatePuzzle({ seed, difficulty: 'easy' }));
  expect(one).toEqual(other);
});

test('the clicker does win a maze that asks for no thought', () => {
  const { design } = generateLevel({ seed: 'toffee', width: 19, height: 11, difficulty: 'normal' });
  expect(clickerWins(toLevel(design))).toBe(true);
});

test('a run grows harder after every three wins, keeps its ideas apart, and is as released', () => {
  const run: PuzzleRequest[] = [{ seed: 'toffee', difficulty: 'easy' }];
  while (run.length < 40) run.push(nextInRun(run));
  expect(run.map(({ difficulty }) => difficulty[0]).join('')).toBe(`eeennn${'h'.repeat(34)}`);
  expect(hashOf(run)).toBe('2cb81c75729a0195');
  for (let from = 0; from < 36; from++) expect(new Set(run.slice(from, from + 5).map(ideaOf)).size).toBe(5);
});
