import { expect, test } from 'vitest';
import { scene } from '../../../fixtures/scene';
import { maze } from '../../rules/maze/maze';
import { Board, PORTAL } from '../board';
import { LenientPantry } from './lenient-pantry';
import { Watchlist } from './watchlist';

test('each portal eaten must be made up for by one in hand', () => {
  const board = new Board(maze.start(scene('SPP.E')));
  const pantry = new LenientPantry(board, new Watchlist(board));
  const [ateNone, ateOne, ateTwo] = [1, 2, 3];
  pantry.open(ateNone);
  for (const label of [ateOne, ateTwo]) {
    pantry.labels.spot[label] = board.start + label - 1;
    pantry.note(label, label - 1, PORTAL);
  }
  expect([0, 1, 2].map((spare) => pantry.covers(ateTwo, ateNone, spare))).toEqual([false, false, true]);
  expect([0, 1].map((spare) => pantry.covers(ateTwo, ateOne, spare))).toEqual([false, true]);
  expect(pantry.covers(ateNone, ateTwo, 0)).toBe(true);
});
