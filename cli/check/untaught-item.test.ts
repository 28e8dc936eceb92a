import { expect, test, vi } from 'vitest';
import { readBuiltIn } from '../../fixtures/built-in-levels';
import { checkLevel } from './check-level';

vi.mock('../../core/solver/model/tiles', async (original) => {
  const tiles = await original<typeof import('../../core/solver/model/tiles')>();
  return { ...tiles, TILE_OF: { ...tiles.TILE_OF, heal: undefined } };
});

test('an item that the solver has not been taught is given as the cause, and no longer search is offered', async () => {
  const { lines, json, exitCode } = checkLevel({ ...(await readBuiltIn('shop')), paths: [] }, 1000);
  expect(lines.at(-1)).toContain("an item that the solver doesn't know");
  expect([json.verdict, exitCode]).toEqual(['undecided', 3]);
});
