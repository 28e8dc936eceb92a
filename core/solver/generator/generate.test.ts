import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bruteForce } from '../../../fixtures/brute-force';
import { toLevel } from '../../level/design';
import { cellOf, isFloor, type Level, pointOf, withStamina } from '../../level/level';
import { DEFAULT_SETTINGS } from '../../level/settings';
import { DIFFICULTIES, type Difficulty } from '../../rules/game';
import { type MazeState, maze } from '../../rules/maze/maze';
import { STEP_INPUTS } from '../../rules/maze/moves';
import { applyInputs } from '../../rules/replay';
import { solve } from '../solve';
import { constructLevel, generateLevel } from './generate';
import { CLASSIC_SIZE, dailyRequest, type GenerateRequest, MAX_SIZE, MIN_SIZE } from './request';

const stepsFrom = (state: MazeState) =>
  Object.values(STEP_INPUTS).map((input) => maze.step(state, input).state);
const seeds = (count: number) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const classic = (seed: string, difficulty: Difficulty) =>
  constructLevel({ seed, ...CLASSIC_SIZE, difficulty }).level;

function fewestSteps(level: Level) {
  const first = new Map([[cellOf(level, level.start), maze.start(withStamina(level, null))]]);
  for (const state of first.values()) {
    for (const next of stepsFrom(state))
      if (!first.has(cellOf(level, next))) first.set(cellOf(level, next), next);
  }
  return first;
}

/** Plays every shortest walk under the real rules, merging only those that meet with equal stamina. */
function shortestWalkWins(level: Level) {
  const fewest = fewestSteps(level);
  const walkers = new Map([['start', maze.start(level)]]);
  for (const state of walkers.values()) {
    if (state.status === 'won') return true;
    for (const next of stepsFrom(state)) {
      const key = `${next.x} ${next.y} ${next.stamina}`;
      if (next.moves === fewest.get(cellOf(level, next))?.moves && next.moves > state.moves)
        walkers.set(key, next);
    }
  }
  return false;
}

function expectGuarantees(request: GenerateRequest) {
  const { level, route } = constructLevel(request);
  const { width, height, walls, start, exit, items } = level;
  expect([width, height, walls.length]).toEqual([
    request.width,
    request.height,
    request.width * request.height,
  ]);

  const end = applyInputs(maze, maze.start(level), route);
  expect([end.status, end.moves]).toEqual(['won', route.length]);
  if (request.difficulty !== 'easy') expect(shortestWalkWins(level)).toBe(false);

  const floor = [...walls.keys()].filter((cell) => walls[cell] === 0).map((cell) => pointOf(level, cell));
  expect(floor.filter(({ x, y }) => x % (width - 1) === 0 || y % (height - 1) === 0)).toEqual([exit]);
  expect(fewestSteps(level).size).toBe(floor.length);
  expect([...items.keys()].every((cell) => isFloor(level, pointOf(level, cell)))).toBe(true);
  expect([start, exit].some((point) => items.has(cellOf(level, point)))).toBe(false);
}

function requests(mostWide: number, mostHigh: number) {
  return fc.record({
    seed: fc.string({ unit: 'grapheme' }),
    width: fc.integer({ min: MIN_SIZE.width, max: mostWide }),
    height: fc.integer({ min: MIN_SIZE.height, max: mostHigh }),
    difficulty: fc.constantFrom(...DIFFICULTIES),
  });
}

describe('the guarantees', () => {
  test('hold for any seed, size and difficulty', () => {
    fc.assert(fc.property(requests(60, 40), expectGuarantees), { numRuns: 120 });
  });

  test('hold at the smallest sizes, where there is least room for a detour', () => {
    fc.assert(fc.property(requests(12, 10), expectGuarantees), { numRuns: 600 });
  });

  test.each([
    [MAX_SIZE.width, MIN_SIZE.height],
    [MIN_SIZE.width, MAX_SIZE.height],
    [201, 200],
  ])('hold at %i by %i', (width, height) => {
    expectGuarantees({ seed: 'toffee', width, height, difficulty: 'hard' });
  });

  test('are checked by a test that can fail: with more stamina, a shortest walk wins', () => {
    expect(shortestWalkWins(withStamina(classic('toffee', 'normal'), null))).toBe(true);
  });
});

test('par is the fewest moves that brute force finds', () => {
  const isPar = (request: GenerateRequest) => {
    const { design, par, route } = generateLevel(request);
    expect([par, route.length]).toEqual(Array(2).fill(bruteForce(maze.start(toLevel(design))).moves));
  };
  fc.assert(fc.property(requests(15, 7), isPar), { numRuns: 30 });
});

test('a maze too large for a proof has no par, but still a winning route', () => {
  const { design, par, route } = generateLevel({ seed: 'toffee', ...MAX_SIZE, difficulty: 'easy' });
  const end = applyInputs(maze, maze.start(toLevel(design)), route);
  expect([par, end.status]).toEqual([null, 'won']);
});

test.each(DIFFICULTIES)('a classic %s maze has default settings, all four sweets and loops', (difficulty) => {
  for (const seed of seeds(30)) {
    const { settings, items, walls, width } = classic(seed, difficulty);
    const floor = [...walls.keys()].filter((cell) => walls[cell] === 0);
    const joins = floor.flatMap((cell) => [cell + 1, cell + width]).filter((cell) => walls[cell] === 0);
    expect(settings).toEqual(DEFAULT_SETTINGS);
    expect(new Set(items.values())).toEqual(new Set(['refill', 'heal', 'trap', 'portal']));
    expect(joins.length - floor.length).toBeGreaterThan(5);
  }
});

test('the harder the difficulty, the fewer mazes can be won with a little less stamina', () => {
  const [easy, normal, hard] = DIFFICULTIES.map(
    (difficulty) =>
      seeds(30)
        .map((seed) => solve(maze.start(withStamina(classic(seed, difficulty), 24)), { nodes: 5_000_000 }))
        .filter(({ verdict }) => verdict === 'winnable').length,
  );
  expect(easy).toBeGreaterThan(normal + 5);
  expect(normal).toBeGreaterThan(hard + 5);
});

test('seeds that differ only in case or outer spaces give one level, and others differ', () => {
  const designOf = (seed: string) => generateLevel({ seed, ...CLASSIC_SIZE, difficulty: 'normal' }).design;
  expect(designOf(' TOFFEE ')).toEqual(designOf('toffee'));
  expect(designOf('toffees').walls).not.toEqual(designOf('toffee').walls);
});

test.each([
  [6, 19],
  [35, 4],
  [502, 19],
  [35, 502],
  [35.5, 19],
  [Number.NaN, 19],
])('a size of %d by %d is refused', (width, height) => {
  expect(() => generateLevel({ seed: 'toffee', width, height, difficulty: 'easy' })).toThrow(
    'A maze can be 7 to 501 tiles wide and 5 to 501 tiles high.',
  );
});

// Seeds are shared and boards are keyed by a level's content, so these values must never change.
test.each<[GenerateRequest, string]>([
  [{ seed: 'toffee', ...CLASSIC_SIZE, difficulty: 'easy' }, 'faa7bd6a24c47ef5'],
  [{ seed: 'toffee', ...CLASSIC_SIZE, difficulty: 'hard' }, '5b3b51b1aed53a45'],
  [{ seed: 'crème brûlée', width: 8, height: 6, difficulty: 'normal' }, '691ad38e69888200'],
  [{ seed: 'fudge', width: 11, height: 12, difficulty: 'hard' }, '15f22c431daa9735'],
  [{ seed: 'fudge', width: 120, height: 81, difficulty: 'hard' }, 'a1d27512e323204e'],
  [dailyRequest('2026-03-14'), 'ddb537573ff5f625'],
])('%j always gives the same level', (request, digest) => {
  const { walls, start, exit, items, settings } = toLevel(generateLevel(request).design);
  const text = JSON.stringify([[...walls], start, exit, [...items], settings.stamina]);
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe(digest);
});

// Par is promised too. These are among the first to be lost when the search gets slower in corridors.
test.each<[GenerateRequest, number]>([
  [{ seed: 's4', width: 101, height: 61, difficulty: 'normal' }, 375],
  [{ seed: 's2', width: 141, height: 121, difficulty: 'normal' }, 483],
  [{ seed: 's1', width: 141, height: 121, difficulty: 'hard' }, 391],
])('%j keeps its par', (request, par) => {
  expect(generateLevel(request).par).toBe(par);
});
