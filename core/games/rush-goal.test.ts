import { expect, it } from 'vitest';
import { placeAt } from '../rules/rush/motion';
import { RUSH_VERSIONS } from '../rules/rush/rush';
import { nextGoal } from './rush-goal';

it.each([
  [2, 500, 2, null, 'Take 3 stars to earn a shield.'],
  [2, 500, 3, null, 'Reach Chocolate River, 150 m ahead.'],
  [2, 500, 3, { score: 120, timeMs: 9000 }, 'Beat your best, with 21 more points.'],
  [2, 500, 0, { score: 900, timeMs: 48_000 }, 'Reach Gumball Alley, 22 m past your best run.'],
  [2, 2600, 9, { score: 300, timeMs: 20_000 }, 'Reach Jelly Garden, 276 m ahead.'],
  [2, 500, 9, { score: 8000, timeMs: 210_000 }, 'Score 8,500.'],
  [1, 500, 0, null, 'Score 500.'],
])(
  'under rules %i, after %i ticks and %i stars, with a best of %j: %s',
  (version, ticks, stars, best, goal) => {
    const start = RUSH_VERSIONS[version - 1].start({ seed: 'fudge', difficulty: 'normal' });
    expect(nextGoal({ ...start, ticks, stars, x: placeAt(start.track, ticks) }, best)).toBe(goal);
  },
);
