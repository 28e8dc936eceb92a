import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LEVELS_FOLDER, readBuiltIn } from '../../fixtures/built-in-levels';
import first from '../../fixtures/stored/campaign-boards.json';
import second from '../../fixtures/stored/campaign-boards-2.json';
import { toLevel } from '../level/design';
import { DEFAULT_SETTINGS } from '../level/settings';
import { mazeAfter, progressOf } from '../packs/progress';
import { maze } from '../rules/maze/maze';
import { diagnose } from '../solver/diagnose';
import { solve } from '../solver/solve';
import { CAMPAIGN, CAMPAIGN_BOARDS, CAMPAIGN_STAGES, CHAPTERS } from './campaign';

/** Small enough that a hint comes at once. */
const BUDGET = { nodes: 2_000_000 };

test('there are ten chapters of six, a side path of sixteen, and no folder left out', () => {
  expect(CHAPTERS.map(({ levels }) => levels.length)).toEqual([...Array(12).fill(6), 4]);
  expect(CAMPAIGN.map(({ folder }) => folder).sort()).toEqual(
    readdirSync(join(LEVELS_FOLDER, 'campaign')).sort(),
  );
  expect(new Set(CAMPAIGN.map(({ title }) => title)).size).toBe(CAMPAIGN.length);
});

test('every released level keeps its board, and so its stars, scores and unfinished runs', () => {
  const released = [...first, ...second];
  expect(new Set(released).size).toBe(60);
  expect(CAMPAIGN_BOARDS).toEqual(expect.arrayContaining(released));
});

test('a player who had won every released level keeps each star and the ending, and is led to the new ones', () => {
  const bests = CAMPAIGN_STAGES.map(({ board, par }) => ({
    unassisted: [...first, ...second].includes(board) ? par.moves : null,
    assisted: null,
  }));
  const { stars, next, mazes } = progressOf(CAMPAIGN_STAGES, bests);
  expect([stars, CAMPAIGN[next].title]).toEqual([180, 'Sweet Tooth']);
  const last = CAMPAIGN.findIndex(({ title }) => title === 'The Front Door');
  expect(
    mazeAfter(
      CAMPAIGN_STAGES,
      last,
      mazes.map((one) => one.stars),
    ),
  ).toBeUndefined();
});

describe.each(CAMPAIGN)('$folder', async ({ folder, title, tip, clue = '', par }) => {
  const reading = await readBuiltIn('campaign', folder);
  const level = toLevel(reading.design);

  test('loads under its title without warnings, and has a short tip and clue', () => {
    expect([reading.title, reading.warnings]).toEqual([title, []]);
    expect(tip.length).toBeLessThan(70);
    expect(clue.length).toBeLessThan(80);
  });

  test('is won at its par, and in no fewer moves', () => {
    expect(solve(maze.start(level), BUDGET)).toMatchObject({
      verdict: 'winnable',
      moves: par,
      optimal: true,
    });
  });

  test('is not made trivial by a portal', () => {
    expect(diagnose(level, BUDGET)).not.toHaveProperty('shortcut');
  });
});

test('the built-in level is a classic one with all four sweets, and its par needs both portals', async () => {
  const { design, title, warnings } = await readBuiltIn('shop');
  const level = toLevel(design);
  expect([title, warnings]).toEqual(["Kathi's Kandy Shop", []]);
  expect(level).toMatchObject({ width: 35, height: 19, settings: DEFAULT_SETTINGS });
  expect(new Set(level.items.values())).toEqual(new Set(['refill', 'heal', 'trap', 'portal']));
  expect(solve(maze.start(level), BUDGET)).toMatchObject({ moves: 50, optimal: true });

  const portals = [...level.items.keys()].filter((cell) => level.items.get(cell) === 'portal');
  const parsWithOne = portals.map((portal) => {
    const items = new Map([...level.items].filter(([cell]) => cell !== portal));
    const best = solve(maze.start({ ...level, items }), BUDGET);
    return best.verdict === 'winnable' && best.optimal && best.moves > 50;
  });
  expect(parsWithOne).toEqual([true, true]);
});
