import { describe, expect, test } from 'vitest';
import { cellsOf, filled, roomsOf, texts } from '../../../fixtures/drawn-sheets';
import { read as readDrawn, tiles } from '../../../fixtures/read-drawn';
import { readTexts } from '../../../fixtures/sheet-files';
import { rangeName } from '../address';

// Where a maze ends, when something else lies beside it.

const MAZE = 'xxxxxxxxx xSxooooox xoxoxxxox xoooxooox xoxxxoxxx xoooxooEx xxxxxxxxx';
const FIELD =
  'Soooooooooo ooxoooxoooo ooxoxxxoxxo ooxoooooooo oxxxooxoxoo ooooooxoxoo oxxxoxxoooo ooooooooooE';
const [BLACK, PALE, PAGE] = ['#000000', '#fff2cc', '#9fc5e8'].map((fill) => ({ fill }));
const GRID = { top: 'thin', right: 'thin', bottom: 'thin', left: 'thin' };
const read = (...blocks) => readDrawn(blocks);
/** At D5. */
const drawn = (drawing, o, x = BLACK) => [
  4,
  3,
  cellsOf(drawing, { x, o, S: { ...o, text: 'S' }, E: { ...o, text: 'E' } }),
];

describe.each([
  ['painted', PALE, BLACK],
  ['ruled', GRID, { ...GRID, ...BLACK }],
])('a %s field with no outer wall loads with no question', (_, floor, wall) => {
  test.each([
    ['alone', [], 0],
    ['under a bar, which is told of', [[1, 3, filled(1, 11, BLACK)]], 1],
    ['beside a swatch', [[6, 15, [[BLACK, { text: 'no way through here' }]]]], 0],
  ])('%s', (_, others, warnings) => {
    const reading = read(drawn(FIELD, floor, wall), ...others);
    expect([tiles(reading), reading.warnings.length]).toEqual([FIELD, warnings]);
  });
});

describe('an open field loads with no question', () => {
  const inWords = cellsOf(FIELD, { x: BLACK, o: {}, S: { text: 'Start' }, E: { text: 'Finish' } });
  const strip = (text) => [[{ ...BLACK, text }, ...filled(1, 10, BLACK)[0]]];

  test.each([
    ['with words for its ends', [[4, 3, inWords]]],
    ['under a title that could name a wall', [drawn(FIELD, {}), [3, 3, texts('Rocks')]]],
    ["over a caption on the walls' colour", [drawn(FIELD, {}), [12, 3, strip('Made in class')]]],
    ['as a hole in a painted page', [[0, 0, filled(20, 26, PALE)], drawn(FIELD, { fill: undefined })]],
    ['typed on a painted page', [[0, 0, filled(30, 26, PALE)], drawn(FIELD, PALE, { ...BLACK, text: 'x' })]],
  ])('%s', (_, blocks) => {
    expect(tiles(read(...blocks))).toBe(FIELD);
  });
});

test.each([
  ['its exit', 'xxxxxxx xSoooox xoxoxxx xoooxEx xxxxxxx'],
  ['its start', 'xxxxxxx xSxooox xxxoxox xooooEx xxxxxxx'],
])('a painted maze with %s walled in is read as drawn', (_, maze) => {
  expect(tiles(read(drawn(maze, PALE)))).toBe(maze);
});

describe('paint that may be outer wall or background gets a warning that names the cells', () => {
  const strip = [[{ ...BLACK, text: 'My maze' }, ...filled(1, 8, BLACK)[0]]];
  const inside = MAZE.split(' ')
    .slice(1, -1)
    .map((row) => row.slice(1, -1))
    .join(' ');

  test.each([
    ["a caption on the walls' colour", [drawn(MAZE, {}), [3, 3, strip]], 'D4:L11'],
    ['a thin page round a field', [[3, 2, filled(10, 13, PAGE)], drawn(FIELD, PALE)], 'C4:O13'],
    ['a wide page round a field', [[1, 0, filled(14, 17, PAGE)], drawn(FIELD, PALE)], 'D5:N12'],
    [
      'a pale outer wall that is doubled at the top',
      [
        [3, 3, filled(8, 9, PAGE)],
        [5, 4, drawn(inside, PALE)[2]],
      ],
      'D5:L11',
    ],
    ['a pale outer wall that is doubled', [[2, 1, filled(9, 11, PAGE)], drawn(inside, PALE)], 'D5:J9'],
  ])('%s', (_, blocks, cells) => {
    const { drawing, warnings } = read(...blocks);
    expect(rangeName(drawing.cells)).toBe(cells);
    expect(warnings).toMatchObject([{ message: expect.stringContaining(`taken to be ${cells}`) }]);
  });

  test.each([
    ['alone', []],
    ['which may be thick', [[3, 2, filled(9, 11, BLACK)]]],
    ['on a wide page', [[0, 0, filled(20, 20, PAGE)]]],
  ])('but not a maze with an outer wall, %s', (_, page) => {
    expect(read(...page, drawn(MAZE, PALE))).toMatchObject({ ok: true, warnings: [] });
  });
});

test('a banner over a maze with doorways needs no warning', () => {
  const gaps = 'xxxxxxxxxxx Soooxooooox xxxoxoxxxox xoooxoxooox xoxxxoxoxxx xoooooxoooE xxxxxxxxxxx';
  const banner = [[{ ...PAGE, text: 'My maze' }, ...filled(1, 10, PAGE)[0]]];
  expect(read(drawn(gaps, {}), [3, 3, banner])).toMatchObject({ ok: true, warnings: [] });
});

test('a large bare field on a painted page loads with no question', () => {
  const field = filled(130, 130, { fill: undefined }).map((row, y) =>
    row.map((cell, x) => (x % 9 === 4 && y % 9 > 3 && y % 9 < 8 ? BLACK : cell)),
  );
  const ends = [
    [5, 5, texts('S')],
    [134, 134, texts('E')],
  ];
  expect(rangeName(read([0, 0, filled(140, 140, PAGE)], [5, 5, field], ...ends).drawing.cells)).toBe(
    'F6:EE135',
  );
});

describe('where nothing shows where a maze ends', () => {
  test('a warning names its cells', () => {
    expect(read(drawn(FIELD, {})).warnings).toMatchObject([{ message: expect.stringContaining('D5:N12') }]);
  });

  test('a painted page that is taken for the floor gets one too', () => {
    const { warnings } = read([0, 0, filled(20, 20, PALE)], drawn(FIELD, PALE));
    expect(warnings).toMatchObject([{ message: expect.stringContaining('A1:T20') }]);
  });

  test('an outer wall of any shape needs none', () => {
    const diamond =
      '___xxx___ __xxSxx__ _xxoooxx_ xxooxooxx xooxxxoox xxooxooxx _xxoooxx_ __xxExx__ ___xxx___';
    expect(read(drawn(diamond, {}))).toMatchObject({ ok: true, warnings: [] });
  });
});

describe('a painted page is left out', () => {
  test('round a maze whose key names the walls', () => {
    const key = [5, 20, [[BLACK, { text: 'wall' }]]];
    expect(tiles(read([1, 0, filled(13, 16, PAGE)], drawn(MAZE, PALE), key))).toBe(MAZE);
  });

  test('where it is equally wide all round a field', () => {
    expect(tiles(read([2, 1, filled(12, 15, PAGE)], drawn(FIELD, PALE)))).toBe(FIELD);
  });

  test('where it is a cell wider on one side', () => {
    expect(tiles(read([3, 2, filled(10, 14, PAGE)], drawn(FIELD, PALE)))).toBe(FIELD);
  });

  test("where it is one cell wide, at the sheet's corner", () => {
    const field = cellsOf(FIELD, { x: BLACK, o: PALE, S: { ...PALE, text: 'S' }, E: { ...PALE, text: 'E' } });
    expect(tiles(read([0, 0, filled(12, 15, PAGE)], [1, 1, field]))).toBe(FIELD);
  });

  test('of the first picture, where the walls are bare cells among titles', () => {
    const pitch = { fill: '#00b050' };
    const blocks = [[0, 0, filled(14, 17, pitch)], drawn(MAZE, pitch, { fill: undefined })];
    const reading = read(...blocks, [0, 1, texts('Cup final')]);
    expect(rangeName(reading.readings[0].cells)).toBe('D5:L11');
  });
});

test('a dark outer wall of its own colour may be doubled', () => {
  const inner = MAZE.split(' ').map((row, y) => (y % 6 ? `bb${row.slice(1, -1)}bb` : 'b'.repeat(11)));
  const rows = [inner[0], ...inner, inner[0]].join(' ');
  const looks = { b: BLACK, x: { fill: '#7030a0' }, o: {} };
  expect(tiles(read([1, 1, cellsOf(rows, looks)]))).toBe(rows.replaceAll('b', 'x'));
});

test.each([
  ['Essex', '', 'xo'],
  ['SOS', '', 'xo'],
  ['Boxes', '', 'xo'],
  ['', 'xoxo', '# '],
])('"%s" over or "%s" under lines of "%s" is no row of the maze', async (over, under, [wall, floor]) => {
  const rows = MAZE.split(' ').map((row) => row.replaceAll('x', wall).replaceAll('o', floor));
  expect(tiles(await readTexts({ 'maze.txt': [over, ...rows, under].join('\n') }))).toBe(MAZE);
});

test('a pale outer wall of its own colour is no page if it has doorways', () => {
  const rows =
    'bbbbbbbbbbb bbbbbbbbbbb Soooxooooob bxxoxoxxxob boooxoxooob boxxxoxoxxb boooooxoooE bbbbbbbbbbb';
  expect(tiles(read([1, 1, cellsOf(rows, { b: PAGE, x: BLACK, o: {} })]))).toBe(rows.replaceAll('b', 'x'));
});

test('letters over and under the doorways of a text maze keep their columns', async () => {
  const lines = ['  S', '## ######', '#       #', '# ##### #', '#       #', '####### #', '       E'];
  const { design } = await readTexts({ 'maze.txt': lines.join('\n') });
  expect([design.start.x, design.exit.x]).toEqual([2, 7]);
});

test('a short first row in capitals is a mistake, not a title', async () => {
  const lines = ['SOOOOOOOOO', ...FIELD.split(' ').slice(1)];
  expect(tiles(await readTexts({ 'maze.txt': lines.join('\n') }))).toContain('too short');
});

test('a band of floor that is left off an open field gets a warning', () => {
  const bands = filled(10, 13, PALE).map((row, y) => (y % 2 ? filled(1, 13, { fill: '#e2efda' })[0] : row));
  const { warnings } = read([3, 2, bands], drawn(FIELD, {}));
  expect(warnings.map(({ message }) => message).join()).toContain('no outer wall');
});

describe('a key that touches', () => {
  const GAPS = 'xxxxxxxxxxx Soooxooooox xxxoxoxxxox xoooxoxooox xoxxxoxoxxx xoooooxoooE xxxxxxxxxxx';
  const typed = (x, o, maze = FIELD) => drawn(maze, { text: o }, { text: x });

  test.each([
    ['an open field, with two lines', [typed('#', '.'), [4, 14, texts('#,wall', '.,path')]], FIELD],
    ['from below, with x as the floor', [typed('o', 'x', GAPS), [11, 3, texts('o,wall', 'x,floor')]], GAPS],
    [
      'with a dash as the floor',
      [typed('x', '-', MAZE), [5, 12, texts('x,wall', '-,path', 'S,start', 'E,exit')]],
      MAZE,
    ],
    [
      'with a dash as the floor and in each line',
      [typed('*', '-', MAZE), [5, 12, texts('*,-,wall', '-,-,path')]],
      MAZE,
    ],
    [
      'with a heading',
      [drawn(FIELD, PALE), [4, 14, [[{ text: 'Key' }], [BLACK, { text: 'wall' }], [PALE, { text: 'path' }]]]],
      FIELD,
    ],
  ])('%s, is no part of the maze', (_, blocks, maze) => {
    const reading = read(...blocks);
    expect([tiles(reading), reading.warnings]).toEqual([maze, []]);
  });
});

describe('on a painted page', () => {
  const page = [0, 0, filled(24, 24, PAGE)];
  const key = (row, column) => [
    row,
    column,
    [
      [BLACK, { text: 'wall' }],
      [PALE, { text: 'path' }],
      [{ text: 'S' }, { text: 'start' }],
    ],
  ];

  test('a key leaves no hole that makes the page a maze', () => {
    expect(tiles(read(page, drawn(FIELD, PALE), key(5, 14)))).toBe(FIELD);
  });

  test('a small typed maze is found, though the page scores well as its wall', () => {
    const maze = drawn(MAZE, { ...PALE, text: '.' }, { ...BLACK, text: '#' });
    expect(
      tiles(
        read(
          page,
          maze,
          [
            13,
            3,
            [
              [{ ...BLACK, text: '#' }, { text: 'wall' }],
              [{ ...PALE, text: '.' }, { text: 'path' }],
            ],
          ],
          [3, 3, texts('0,1,2,3,4,5,6,7,8')],
        ),
      ),
    ).toBe(MAZE);
  });
});

describe('where cells are numbered', () => {
  const ruler = (length) => [3, 3, [Array.from({ length }, (_, x) => ({ text: `${x + 1}` }))]];
  const numbered = (drawing, floor) => {
    const [top, left, rows] = drawn(drawing, floor);
    const numberOf = (y, x) => `${y * rows[0].length + x + 1}`;
    return [top, left, rows.map((row, y) => row.map((cell, x) => ({ text: numberOf(y, x), ...cell })))];
  };

  test.each([
    ['a ruler over an outer wall', MAZE, {}, [ruler(9)]],
    ['a ruler over a painted field', FIELD, PALE, [ruler(11)]],
    ['a ruler over a ruled field', FIELD, GRID, [ruler(11)]],
    ['a title that touches the second column', MAZE, {}, [[3, 4, texts('Level 3')]]],
  ])('%s is left out', (_, maze, floor, blocks) => {
    expect(tiles(read(numbered(maze, floor), ...blocks))).toBe(maze);
  });

  test.each([
    ['painted', PALE],
    ['ruled', GRID],
  ])('a count of walls beside a %s floor is asked about, and first shown as floor', (_, floor) => {
    const { questions } = read(numbered(FIELD, floor), [14, 3, texts('steps,17', 'walls,24')]);
    expect(questions).toMatchObject([{ look: { text: '24' }, suggestion: 'floor' }]);
  });

  test('a ruler may count from 0 over cells that count from 1', () => {
    const [, , [labels]] = ruler(10);
    const { drawing } = read(
      numbered(FIELD, {}),
      [3, 3, [[{ text: '0' }, ...labels]]],
      [4, 2, texts(...'01234567')],
    );
    expect(rangeName(drawing.cells)).toBe('D5:N12');
  });

  test('the steps of a route along an edge are no ruler', () => {
    const steps = [
      [4, 4, texts('1,2,3,4,5,6,7,8,9,10')],
      [5, 13, texts('11', '12', '13', '14', '15', '16')],
    ];
    expect(tiles(read(drawn(FIELD, PALE), ...steps))).toBe(FIELD);
  });
});

test('numbered rooms are no margin round a maze of borders', () => {
  const maze = [
    'xxxxxxxxx Eoxoooxox xoxoxoxox xoooxooox xxxxxxxox xoooooxox xxxoxxxox xoooxooox',
    'xoxoxoxxx xoxoxooox xoxxxxxox xooooooox xoxxxxxxx xoooooooS xxxxxxxxx',
  ].join(' ');
  const rooms = roomsOf(maze.split(' '), 'thick', 'none').map((row, y) =>
    row.map((cell, x) => ({ ...cell, text: `${4 * y + x}` })),
  );
  const signs = [
    [3, 2, texts('Finish')],
    [9, 7, texts('Start')],
  ];
  expect(tiles(read([3, 3, rooms], ...signs, [1, 3, texts('My maze')], [12, 3, texts('Good luck')]))).toBe(
    maze,
  );
});

test("a row in the author's own signs may hold a sweet", async () => {
  const text = 'S...@.... .@....... .@@@🍬@@@@ ......... @@@@@@@@. E...@.... ...@...@.'.replaceAll(' ', '\n');
  const { design } = await readTexts({ 'maze.txt': text });
  expect(design.items).toMatchObject([{ x: 4, y: 2 }]);
});

test('paint that spills past two sides of an outer wall is left out, with a warning', () => {
  const maze = [
    'xxxxxxxxxxxxxxx xSooooooxoxooox xxxxxxxoxoxoxox xoooooxoxoooxox xoxxxoxoxxxoxox',
    'xoxoooxoooooxox xoxoxxxxxoxxxox xoxooooooooooEx xxxxxxxxxxxxxxx',
  ].join(' ');
  const reading = read([0, 0, filled(14, 19, {})], drawn(maze, {}), [6, 18, [[BLACK]]], [13, 6, [[BLACK]]]);
  expect([tiles(reading), reading.warnings]).toMatchObject([maze, [{ cell: 'S7' }]]);
});

test('a key in one cell may explain a whole word', () => {
  const [top, left, cells] = drawn(MAZE, {});
  const named = cells.map((row) =>
    row.map((cell) => ({ ...cell, text: { S: 'knight', E: 'princess' }[cell.text] })),
  );
  expect(tiles(read([top, left, named], [13, 3, texts('knight = start', 'princess = end')]))).toBe(MAZE);
});
