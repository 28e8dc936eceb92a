import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, filled, roomsOf, tabWith, texts, tilesOf } from '../../../fixtures/drawn-sheets';
import { randomDrawing } from '../../../fixtures/random-drawings';
import { read, tiles } from '../../../fixtures/read-drawn';
import { gridCsv, readTexts } from '../../../fixtures/sheet-files';
import { parseCell, parseRange, rangeName } from '../address';
import { placeText } from '../placement';
import { drawingsIn, inspect } from './inspect';

const MAZE = 'xxxxxxx xSxooox xoxoxox xoooxEx xxxxxxx';
const GAPS = 'xSxxxxx xoxooox xoxoxox xoooxoE xxxxxxx';
const BLACK = { fill: '#000000' };
const PAINT = { x: BLACK, o: {} };
const files = (...sheets) => ({ sheets, unread: [] });
const only = (drawing, looks = PAINT) => [[1, 1, cellsOf(drawing, looks)]];

test('a random level in a random style reads back as itself, or as a question', () => {
  let asked = 0;
  const property = fc.property(fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat()))), (numbers) => {
    const { tiles: drawn, sheet } = randomDrawing((below) => numbers.next().value % below);
    const { reading } = inspect(files(sheet), {});
    if (reading.ok) expect(tilesOf(reading.design)).toEqual(drawn);
    else expect(reading.questions).not.toEqual([]);
    asked += Number(!reading.ok);
  });
  fc.assert(property, { numRuns: 500 });
  expect(asked).toBeLessThan(10);
});

describe('painted mazes', () => {
  test.each([
    ['inner walls of another colour', 'xxxxxxx xSbooox xobobox xooobEx xxxxxxx', { b: { fill: '#4472c4' } }],
    ['a route coloured in', 'xxxxxxx xSxrrrx xrxrxrx xrrrxEx xxxxxxx', { r: { fill: '#ffff00' } }],
    ['a route typed in', 'xxxxxxx xSx***x x*x*x*x x***xEx xxxxxxx', {}],
    ['the floor typed under the walls too', MAZE, { x: { ...BLACK, text: 'o' }, o: { text: 'o' } }],
    [
      'thin lines on every cell',
      MAZE,
      { x: { ...BLACK, top: 'thin', left: 'thin' }, o: { top: 'thin', left: 'thin' } },
    ],
  ])('read with %s', (_, drawing, looks) => {
    expect(tiles(read(only(drawing, { ...PAINT, ...looks })))).toBe(MAZE);
  });

  test('a dab of colour outside the wall is no part of the maze', () => {
    expect(tiles(read([...only(MAZE), [0, 3, [[BLACK]]]]))).toBe(MAZE);
  });

  test('labels beside the gaps name the ends', () => {
    const blocks = [
      ...only(GAPS.replace(/[SE]/g, 'o')),
      [0, 2, texts('Way out')],
      [4, 8, texts('Start here')],
    ];
    expect(tiles(read(blocks))).toBe('xExxxxx xoxooox xoxoxox xoooxoS xxxxxxx');
  });

  test('a dab of another colour in a wall is floor, and its warning has the colour', () => {
    const reading = read(
      only('xxxxxxx xSbooox xoxoxox xoooxEx xxxxxxx', { ...PAINT, b: { fill: '#ffff00' } }),
    );
    expect(reading.warnings).toMatchObject([{ cell: 'D3', leftOut: { look: { fill: '#ffff00' } } }]);
  });

  test('a coloured path on plain paper is asked about', () => {
    const looks = { x: {}, o: BLACK, S: { ...BLACK, text: 'S' }, E: { ...BLACK, text: 'E' } };
    const { readings } = read(only(MAZE, looks));
    expect(readings.map(({ answers }) => tiles(read(only(MAZE, looks), answers)))).toContain(
      'Sxooo oxoxo oooxE',
    );
  });

  test('a word with no meaning is floor, with a warning', () => {
    const reading = read(only(MAZE.replace('xooox', 'xqoox'), { ...PAINT, q: { text: 'Kitchen' } }));
    expect(reading.warnings).toMatchObject([{ cell: 'E3', leftOut: { typed: 'Kitchen' } }]);
  });
});

describe('what looks like a wall and is not used gets a warning', () => {
  test.each([
    ['a fill', { text: 'o', ...BLACK }],
    ['a border', { text: 'o', right: 'thick' }],
  ])('%s', (_, q) => {
    const reading = read(only(MAZE.replace('xooox', 'xqoox'), { q }));
    expect([tiles(reading), reading.warnings]).toMatchObject([MAZE, [{ cell: 'E3' }]]);
  });

  test('but not a background, or a highlighted route', () => {
    const yellow = { fill: '#ffff00' };
    const background = read([[1, 1, filled(5, 7, yellow)], ...only(MAZE, { o: {} })]);
    for (const reading of [background, read(only(MAZE, { o: yellow }))])
      expect([tiles(reading), reading.warnings]).toEqual([MAZE, []]);
  });
});

test('a reading tells where everything came from', () => {
  const blocks = [
    [3, 2, cellsOf(MAZE.replace('xooox', 'x🍫oox'), PAINT)],
    [3, 11, texts('Sweet,Column,Row', 'Apple,D,7')],
  ];
  expect(read(blocks)).toMatchObject({
    drawing: { tab: 'Sheet1', cells: { top: 3, left: 2, bottom: 7, right: 8 }, borders: false, walls: 24 },
    design: {
      items: [
        { x: 1, y: 3, name: 'Apple' },
        { x: 3, y: 1, name: 'Snickers' },
      ],
    },
    origins: {
      start: { from: 'cell', cell: parseCell('D5') },
      items: [
        { from: 'row', row: 4 },
        { from: 'cell', cell: parseCell('F5') },
      ],
    },
    tables: [{ kind: 'items', headingRow: 3, columns: { name: 11, x: 12, y: 13 } }],
    sources: [{ kind: 'maze-layout' }, { kind: 'items' }],
  });
});

test("a border maze's tiles are named by their cells", () => {
  const { drawing } = read([[2, 1, roomsOf(GAPS.split(' '), 'thin', 'none')]], {
    borders: true,
    cells: parseRange('B3:D4'),
  });
  expect(placeText(drawing, { x: 5, y: 3 })).toContain('in D4');
  expect(placeText(drawing, { x: 4, y: 1 })).toContain('right edge of C3');
});

test('a list beside the maze with no headings gets a warning', async () => {
  expect((await readTexts({ maze: `${gridCsv(MAZE)}\n\nSnickers,3,1` })).warnings).toMatchObject([
    { cell: 'A7' },
  ]);
});

describe('the screen', () => {
  test('is offered each drawing, and a best guess while it asks', () => {
    const two = files(tabWith([...only(MAZE), [1, 10, cellsOf(GAPS)]]), {
      ...tabWith(only(MAZE), 'Old'),
      hidden: true,
    });
    expect(
      drawingsIn(two)
        .map(({ cells, maze }) => [rangeName(cells), tilesOf(maze).join(' ')])
        .sort(),
    ).toEqual([
      ['B2:H6', MAZE],
      ['K2:Q6', GAPS],
    ]);
    expect(inspect(two, {})).toMatchObject({
      reading: { questions: [{ about: 'drawing' }] },
      maze: { width: 7 },
    });
  });

  test('is told which look is a guess', () => {
    const sheet = files(tabWith(only(MAZE.replace('xooox', 'xqoox'), {})));
    const { drawing } = inspect(sheet, {});
    expect(drawing.looks).toContainEqual({
      look: { text: 'q' },
      count: 1,
      sample: parseCell('E3'),
      typed: 'q',
      role: 'floor',
      source: 'guess',
    });
  });
});
