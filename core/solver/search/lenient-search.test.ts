import { expect, test } from 'vitest';
import { scene } from '../../../fixtures/scene';
import { maze } from '../../rules/maze/maze';
import { SearchGrid } from '../model/search-grid';
import { PORTAL } from '../model/tiles';
import { LenientTracker } from './lenient-search';
import { RememberedFacts } from './remembered-facts';

test('each portal eaten must be made up for by one in hand', () => {
  const grid = new SearchGrid(maze.start(scene('SPP.E')));
  const tracker = new LenientTracker(grid, new RememberedFacts(grid));
  const [ateNone, ateOne, ateTwo] = [1, 2, 3];
  tracker.noteStart(ateNone);
  for (const label of [ateOne, ateTwo]) {
    tracker.labels.spot[label] = grid.start + label - 1;
    tracker.note(label, label - 1, PORTAL);
  }
  expect([0, 1, 2].map((spare) => tracker.hasAsMuchLeft(ateTwo, ateNone, spare))).toEqual([
    false,
    false,
    true,
  ]);
  expect([0, 1].map((spare) => tracker.hasAsMuchLeft(ateTwo, ateOne, spare))).toEqual([false, true]);
  expect(tracker.hasAsMuchLeft(ateNone, ateTwo, 0)).toBe(true);
});
