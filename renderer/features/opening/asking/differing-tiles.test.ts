import { expect, test } from 'vitest';
import { differingTiles } from './differing-tiles';

/** A maze whose tiles lie in these rows of its sheet. */
function mazeOf(drawing: string, sheetRows: number[], items = []) {
  const rows = drawing.split(' ');
  const walls = Uint8Array.from(rows.join(''), (tile) => Number(tile === '#'));
  return {
    width: 4,
    height: rows.length,
    walls,
    sheetRows,
    sheetColumns: [0, 1, 2, 3],
    borders: false,
    items,
  };
}

test('tiles are compared by their cells, so a hidden row does not shift those below it', () => {
  const shown = mazeOf('#### #..# ####', [0, 2, 3]);
  const whole = mazeOf('#### #.## #..# ####', [0, 1, 2, 3]);
  expect(differingTiles(shown, whole)).toEqual([]);
  expect(differingTiles(whole, shown)).toEqual([0, 1, 2, 3].map((x) => ({ x, y: 1 })));
});

test('an item is a difference, and a maze that is inside out has too many to ring', () => {
  const plain = mazeOf('#### #..# ####', [0, 1, 2]);
  const sweet = mazeOf('#### #..# ####', [0, 1, 2], [{ x: 2, y: 1, effect: 'heal' }]);
  expect(differingTiles(plain, sweet)).toEqual([{ x: 2, y: 1 }]);
  expect(differingTiles(plain, mazeOf('.... .##. ....', [0, 1, 2]))).toEqual([]);
});
