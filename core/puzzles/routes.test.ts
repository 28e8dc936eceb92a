import { expect, test } from 'vitest';
import { bruteForce, TIMES } from '../../fixtures/brute-force';
import { diceFor, tiledLevel } from '../../fixtures/random-levels';
import { cellOf, isFloor, type Level, type Point, pointOf } from '../level/level';
import { maze } from '../rules/maze/maze';
import { type PuzzleRoom, search, TILES } from './routes';

function walledIn(level: Level): PuzzleRoom {
  const width = level.width + 2;
  const tiles = Array.from({ length: width * (level.height + 2) }, (_, cell) => {
    const { x, y } = pointOf({ width }, cell);
    const inner = { x: x - 1, y: y - 1 };
    return TILES[isFloor(level, inner) ? (level.items.get(cellOf(level, inner)) ?? 'floor') : 'wall'];
  });
  const [start, exit] = [level.start, level.exit].map(({ x, y }: Point) => (y + 1) * width + x + 1);
  return { width, tiles, start, exit, settings: level.settings };
}

test("the generator's own search finds the par that brute force finds through the real rules", () => {
  const dice = diceFor('rooms');
  const pars = Array.from({ length: 200 * TIMES }, () => tiledLevel(dice))
    .filter(({ settings }) => settings.range < 10)
    .map((level) => ({ level, room: walledIn(level) }))
    .filter(({ room }) => room.tiles.filter(({ isEaten }) => isEaten).length <= 8)
    .map(({ level, room }) => {
      const par = bruteForce(maze.start(level)).moves ?? Infinity;
      expect(search(room, Infinity).par).toBe(par);
      return par;
    });
  expect(new Set(pars).size).toBeGreaterThan(10);
});
