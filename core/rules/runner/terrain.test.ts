import fc from 'fast-check';
import { expect, it } from 'vitest';
import { perfectRun } from '../../../fixtures/runner-player';
import { applyInputs } from '../replay';
import { pushedBack, runner } from './runner';
import { HIGHEST_GROUND, LOWEST_GROUND } from './stretches';
import { START_COLUMN, scrolled, startTerrain } from './terrain';

/** The terrain stops getting harder at column 4,500. */
const FAR = 7000;

function columns(seed, length) {
  let terrain = startTerrain({ seed });
  return Array.from({ length }, () => {
    const height = terrain.heights[START_COLUMN];
    terrain = scrolled(terrain);
    return height;
  });
}

const walls = (heights) => heights.filter((height, index) => height - heights[index - 1] > 1).length;

it('gives the same hills for the same word, and others for another', () => {
  expect(columns(' Fudge', 500)).toEqual(columns('fudge', 500));
  expect(columns('toffee', 500)).not.toEqual(columns('fudge', 500));
});

it('needs no key for the first two seconds', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      expect(pushedBack(applyInputs(runner, runner.start({ seed }), '.'.repeat(20)))).toBe(0);
    }),
  );
});

it('stays low enough for a terminal, and has more walls further on', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const heights = columns(seed, 3000);
      expect(Math.max(...heights)).toBeLessThanOrEqual(HIGHEST_GROUND);
      expect(Math.min(...heights)).toBeGreaterThanOrEqual(LOWEST_GROUND);
      expect(walls(heights.slice(-600))).toBeGreaterThan(1.5 * walls(heights.slice(0, 600)));
    }),
    { numRuns: 20 },
  );
});

it('can be passed without a single push, far into the hardest part', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.string()), (seed) => {
      const inputs = perfectRun({ seed }, FAR) ?? [];
      const end = applyInputs(runner, runner.start({ seed }), inputs);
      expect([end.ticks, pushedBack(end)]).toEqual([FAR, 0]);
    }),
    { numRuns: 20 },
  );
});

it('is judged by a search that can say no', () => {
  const chasm = (width) => ({ heights: [5, 5, ...Array(width).fill(0), 5] });
  expect(perfectRun(chasm(7), 30)).not.toBeNull();
  expect(perfectRun(chasm(8), 30)).toBeNull();
});
