import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { LEVELS_FOLDER, readBuiltIn } from '../../../fixtures/built-in-levels';
import { diceFor, randomGrid } from '../../../fixtures/random-levels';
import { blankDesign } from '../../editing/resize';
import type { Grid } from '../../level/level';
import { templateDesign } from '../../sheets/write/template';
import { originalOf } from './originals';
import { Twins, wallFingerprint } from './twins';

const turned = ({ width, height, walls }: Grid): Grid => ({
  width: height,
  height: width,
  walls: walls.map((_, cell) => walls[(height - 1 - (cell % height)) * width + Math.floor(cell / height)]),
});
const flipped = (grid: Grid): Grid => ({
  ...grid,
  walls: grid.walls.map((_, cell) => grid.walls[cell + grid.width - 1 - 2 * (cell % grid.width)]),
});

test.each([
  [13, 11, 5],
  [15, 15, 10],
  [35, 19, 12],
])(
  'in %i × %i, a copy is found any way round with %i tiles changed, and no other maze is',
  (width, height, changes) => {
    const dice = diceFor('twins');
    const twins = new Twins<number>();
    const grids = Array.from({ length: 64 }, () => randomGrid(dice, width, height, 0));
    for (const [index, grid] of grids.entries()) twins.set(index, wallFingerprint(grid));
    for (const [index, grid] of grids.entries()) {
      const changedIn = (tiles: number) => {
        const cells = new Set<number>();
        while (cells.size < tiles) cells.add(dice.between(0, grid.walls.length - 1));
        let copy = { ...grid, walls: grid.walls.map((wall, cell) => wall ^ Number(cells.has(cell))) };
        for (let turn = 0; turn < index % 4; turn++) copy = turned(copy);
        return wallFingerprint(index & 4 ? flipped(copy) : copy);
      };
      const twinsIn = (tiles: number) => {
        twins.set(-1, changedIn(tiles));
        return twins.of(-1);
      };
      expect([twinsIn(changes), twinsIn(changes + 2)]).toEqual([[index], []]);
    }
  },
);

test('a maze that is replaced is no longer a twin', () => {
  const twins = new Twins<string>();
  for (const owner of ['Red', 'Blue', 'Green']) twins.set(owner, wallFingerprint(templateDesign()));
  twins.set('Blue', wallFingerprint(randomGrid(diceFor('other'), 15, 9, 0)));
  expect(['Red', 'Blue', 'Green'].map((owner) => twins.of(owner))).toEqual([['Green'], [], ['Red']]);
});

test('the template, the empty room and built-in levels are known', async () => {
  const { design } = await readBuiltIn('campaign', '24-pretzel');
  const designs = [
    design,
    templateDesign(),
    { ...templateDesign(), items: [] },
    blankDesign({ width: 35, height: 19 }),
  ];
  expect(await Promise.all(designs.map((one) => originalOf(one, wallFingerprint(one))))).toEqual([
    { name: 'the built-in level "Pretzel"', untouched: true },
    { name: 'the template', untouched: true },
    { name: 'the template', untouched: false },
    { name: "the editor's empty room", untouched: true },
  ]);
});

test('every built-in level is known', async () => {
  const mazes = readdirSync(LEVELS_FOLDER, { recursive: true }).filter((path) => path.endsWith('maze.csv'));
  expect(mazes.length).toBeGreaterThan(30);
  for (const maze of mazes) {
    const { design } = await readBuiltIn(dirname(maze));
    expect(await originalOf(design, wallFingerprint(design)), maze).toBeDefined();
  }
});
