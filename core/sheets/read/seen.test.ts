import { describe, expect, test } from 'vitest';
import { cellsOf, tabWith, tilesOf } from '../../../fixtures/drawn-sheets';
import { randomDrawing } from '../../../fixtures/random-drawings';
import { parseCell, parseRange } from '../address';
import { textSheet } from '../sheet';
import { newFile } from '../write/new-file';
import { templateDesign } from '../write/template';
import { inspect } from './inspect';
import { parseFiles } from './read-level';
import { recall, remember } from './remembered';

// The game plays the maze that its author sees, and shows what it has to guess.

const MAZE = 'xxxxxxx xSxooox xoxoxox xoooxEx xxxxxxx';
const BLACK = { fill: '#000000' };
const sheetOf = (drawing, looks = {}, more = {}) => ({
  ...tabWith([[0, 0, cellsOf(drawing, looks)]]),
  ...more,
});
const read = (sheet, answers = {}) => inspect({ sheets: [sheet], unread: [] }, answers).reading;
const tiles = ({ design }) => tilesOf(design).join(' ');
const offered = (sheet) => read(sheet).readings.map(({ answers }) => tiles(read(sheet, answers)));

describe('hidden cells', () => {
  const withRow = 'xxxxxxx xSxooox xxxxxxx xoxoxox xoooxEx xxxxxxx';
  const withColumn = 'xxxxxxxx xSxoxoox xoxoxxox xoooxxEx xxxxxxxx';

  test.each([
    ['row 3', withRow, { hiddenRows: [2] }],
    ['column E', withColumn, { hiddenColumns: [4] }],
  ])('%s gives two readings, with what shows first', (name, drawing, hidden) => {
    const sheet = sheetOf(drawing, {}, hidden);
    expect(read(sheet).problems[0].message).toContain(name);
    expect(offered(sheet).slice(0, 2)).toEqual([MAZE, drawing]);
  });

  test('raise no question away from the maze', () => {
    expect(tiles(read(sheetOf(MAZE, {}, { hiddenRows: [7], hiddenColumns: [7, 8] })))).toBe(MAZE);
  });

  test('leave the cells beyond them their names', () => {
    const sheet = sheetOf(withColumn.replace('E', 'o'), {}, { hiddenColumns: [4] });
    expect(tiles(read(sheet, { hidden: false, exit: parseCell('G4') }))).toBe(MAZE);
  });
});

test("an x that can't be seen is no wall, and gets a warning", () => {
  const reading = read(sheetOf(MAZE.replace('xooox', 'xoqox'), { o: {}, q: { text: 'x', hidesText: true } }));
  expect([tiles(reading), reading.warnings]).toMatchObject([MAZE, [{ cell: 'E2' }]]);
});

test('where no wall can be seen, the question says why', () => {
  const reading = read(sheetOf('Sooxoo oxoxoo oxoooE', { o: {}, x: { text: 'x', hidesText: true } }));
  expect(reading.problems[0].message).toContain('Each "x" is in a colour that can\'t be seen');
});

test('a sweet that is painted over is wall', () => {
  const q = { ...BLACK, text: 'Snickers', hidesText: true };
  expect(tiles(read(sheetOf(MAZE.replace('xSx', 'xSq'), { x: BLACK, o: {}, q })))).toBe(MAZE);
});

test("a colour rule that can't be worked out is named, unless it lies elsewhere or the cells are chosen", () => {
  const ruled = (cells) =>
    sheetOf(MAZE, {}, { unknownRules: [{ name: 'top 10', cells: [parseRange(cells)] }] });
  expect(read(ruled('A1:C3')).problems[0].message).toContain('"top 10"');
  expect(offered(ruled('A1:C3'))[0]).toBe(MAZE);
  expect(tiles(read(ruled('K1:K9')))).toBe(MAZE);
});

test.each(['#7a3b69', '#000000'])(
  'walls painted %s over the template are walls, or the first picture',
  async (fill) => {
    const design = templateDesign();
    const { sheets } = await parseFiles([{ name: 'maze.xlsx', bytes: newFile(design, 'workbook') }]);
    const [maze] = sheets;
    const styleRows = maze.styleRows.map((row) => row?.slice());
    for (const x of [9, 10, 11]) styleRows[5][x] = maze.styles.length;
    const sheet = { ...maze, styleRows, styles: [...maze.styles, { ...maze.styles[0], fill }] };
    const reading = read(sheet);
    const { walls } = (reading.ok ? reading : read(sheet, reading.readings[0].answers)).design;
    expect([...walls].flatMap((wall, at) => (wall === design.walls[at] ? [] : at))).toEqual([84, 85, 86]);
  },
);

test('a cell that is given as an end is that end, with a warning if it is drawn as a wall', () => {
  const reading = read(sheetOf(MAZE), { exit: parseCell('G4') });
  expect(reading).toMatchObject({ design: { exit: { x: 6, y: 3 } }, warnings: [{ cell: 'G4' }] });
});

test('a wall of another colour is not taken away to make a route', () => {
  const drawing = 'xxxxxxxxx xSxooooox xoxoxxxox xoooxooox xxxxxbbbx xoooooEox xxxxxxxxx';
  const sheet = sheetOf(drawing, { x: BLACK, o: {}, b: { fill: '#1f3864' } });
  const reading = read(sheet);
  expect(reading.ok ? tiles(reading) : offered(sheet)[0]).toBe(drawing.replaceAll('b', 'x'));
});

test('each reading on offer loads with no more questions, and they differ', () => {
  let seed = 7;
  const dice = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  let asked = 0;
  for (let round = 0; round < 60; round++) {
    const { sheet } = randomDrawing(dice);
    const rows = sheet.rows.map((row) =>
      row.map((text) => (dice(40) === 0 ? ['q', 'strat', '7'][dice(3)] : text)),
    );
    const untidy = { ...sheet, rows };
    const { readings = [] } = read(untidy);
    const results = readings.map(({ answers }) => read(untidy, answers));
    asked += readings.length;
    expect(
      results.flatMap(({ questions = [] }) => questions.filter(({ about }) => about !== 'effect')),
    ).toEqual([]);
    const designs = results.flatMap(({ design }) => (design ? JSON.stringify(design) : []));
    expect(new Set(designs).size).toBe(designs.length);
  }
  expect(asked).toBeGreaterThan(20);
});

test('answers from a release that found another block stay as they are while the sheet does', () => {
  const files = {
    sheets: [sheetOf('ooooooooo oxxxxxxxo oxSxoooxo oxoxoxoxo oxoooxExo oxxxxxxxo')],
    unread: [],
  };
  const stored = remember(files, { cells: parseRange('B2:H6') });
  const cells = parseRange('B2:H6');
  const rows = remember({ sheets: [sheetOf(MAZE)], unread: [] }, { cells: parseRange('A1:G5') }).basis.block
    .rows;
  const older = { ...stored, basis: { ...stored.basis, isScored: undefined, block: { cells, rows } } };
  expect(tiles(recall(files, older).reading)).toBe(MAZE);
});

test('a painted maze that was saved as CSV is no empty room', () => {
  const { problems } = read(
    textSheet('maze.csv', [
      ['S', '', '', ''],
      ['', '', '', ''],
      ['', '', '', 'E'],
    ]),
  );
  expect(problems[0].message).toContain('keeps no colours');
});

test('a lone x among painted walls is a wall, with a warning', () => {
  const reading = read(sheetOf(MAZE.replace('xSx', 'xSq'), { x: BLACK, o: {}, q: { text: 'x' } }));
  expect([tiles(reading), reading.warnings]).toMatchObject([MAZE, [{ cell: 'C2' }]]);
});

test('a whole word for an end beats its letter', () => {
  const looks = { x: BLACK, o: {}, S: { text: 'Start' }, q: { text: 'S' } };
  expect(tiles(read(sheetOf(MAZE.replace('xooox', 'xqoqx'), looks)))).toBe(MAZE);
});
