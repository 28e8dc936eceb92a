import { expect, test, vi } from 'vitest';
import { scene } from '../../fixtures/scene';
import { maze } from '../rules/maze/maze';
import { diagnose } from './diagnose';
import { hint } from './hint';
import { Allowance } from './model/allowance';
import { SearchGrid } from './model/search-grid';
import { decide, solve } from './solve';

// The cane plays an item that the rules know and the solver doesn't.
vi.mock('./model/tiles', async (original) => {
  const tiles = await original<typeof import('./model/tiles')>();
  return { ...tiles, TILE_OF: { ...tiles.TILE_OF, heal: undefined } };
});

const UNDECIDED = { verdict: 'undecided' };

test.each([
  ['is won only with it', scene('S.H...E', { stamina: 3 })],
  ['is won without it', scene('HS.E')],
  ['would need a mend', scene('SH......E', { stamina: 2 })],
  ['is walled off', scene('SH#E')],
  ['has portals', scene('SPH#E')],
  ['has stamina off', scene('SH.E', { stamina: null })],
])('a level with an untaught item gets no verdict, hint, reach or mend, if it %s', (_, level) => {
  expect(solve(maze.start(level), {})).toEqual(UNDECIDED);
  expect(decide(maze.start(level), Allowance.of({}))).toEqual(UNDECIDED);
  expect(diagnose(level, {})).toEqual({ ...UNDECIDED, untaught: true });
  expect(hint(level, [], {})).toEqual({ kind: 'unknown' });
  expect(hint(level, ['d'], {})).toEqual({ kind: 'unknown' });
});

test('no search can take the item for floor', () => {
  expect(() => new SearchGrid(maze.start(scene('SH.E')))).toThrow('not been taught the item "heal"');
});

test('levels without the item are solved as ever', () => {
  expect(diagnose(scene('S.R..E', { stamina: 3 }), {})).toMatchObject({ moves: 5, optimal: true });
});
