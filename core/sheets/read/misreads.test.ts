import { describe, expect, test } from 'vitest';
import { cellsOf, filled, roomsOf, texts, tilesOf } from '../../../fixtures/drawn-sheets';
import { read, tiles } from '../../../fixtures/read-drawn';
import { gridCsv, readTexts } from '../../../fixtures/sheet-files';
import { parseCell, rangeName } from '../address';
import { colourOfFill } from '../find/colours';

// Drawings that are easy to take for another maze.

const MAZE = 'xxxxxxx xSxooox xoxoxox xoooxEx xxxxxxx';
/** Its start is the second gap in reading order. */
const BACKWARD = 'xxxxxxx Eoxooox xoxoxox xoooxoS xxxxxxx';
const [BLACK, GREEN, RED, YELLOW] = ['#000000', '#00b050', '#ff0000', '#ffff00'].map((fill) => ({ fill }));
const PAINT = { x: BLACK, o: {} };
/** At D4. */
const drawn = (drawing, looks = {}) => [3, 3, cellsOf(drawing, { ...PAINT, ...looks })];

describe('signs at the doorways', () => {
  const bare = drawn(BACKWARD, { S: {}, E: {} });
  const signs = (exit, start, away = 1, askew = 0) => [
    bare,
    [4 + askew, 3 - away, [[exit]]],
    [6, 9 + away, [[start]]],
  ];
  const words = (exit, start, ...rest) => signs({ text: exit }, { text: start }, ...rest);

  test.each([
    ['words in the gaps', words('OUT', 'IN', 0)],
    ['arrows in the gaps', words('←', '←', 0)],
    ['arrows beside them', words('<--', '⬅️')],
    ['short words with arrows', words('← OUT', '← IN')],
    ['phrases with typed arrows', words('Way out <-', '<- Way in')],
    ['words a cell away', words('Finish', 'Start', 2)],
    ['a word that is a row out', words('Finish', 'Start', 1, -1)],
    ['words beyond arrows that only point', [...words('Finish', 'Start', 2), ...words('→', '←')]],
    ['words further off', words('Finish', 'Start', 3, 1)],
    ['French', words('Arrivée', 'Départ')],
    ['red and green', signs(RED, GREEN)],
  ])('%s name the ends', (_, blocks) => {
    const reading = read(blocks);
    expect([tiles(reading), reading.warnings]).toEqual([BACKWARD, []]);
  });

  test.each([
    ['unknown words', words('Loppu', 'Alku')],
    ['a lone label that is a little way off', words('The End', '', 2)],
  ])('with %s, a warning says which gap is the start', (_, blocks) => {
    expect(read(blocks).warnings).toMatchObject([
      { message: expect.stringContaining('the start is the first gap, in D5') },
    ]);
  });

  test('an arrow gives way to a typed end', () => {
    const reading = read([...words('→', '→'), drawn(BACKWARD)]);
    expect([tiles(reading), reading.warnings]).toEqual([BACKWARD, []]);
  });
});

describe('keys', () => {
  const withSweet = MAZE.replace('xooox', 'xRoox');
  test.each([['B - Snickers'], ['B is a Snickers'], ['Key: x = wall; B = Snickers'], ['B,Snickers bar']])(
    '%s',
    (line) => {
      expect(tiles(read([drawn(withSweet, { R: { text: 'B' } }), [10, 3, texts(line)]]))).toBe(withSweet);
    },
  );

  test.each([
    [
      'a phrase',
      [
        [RED, { text: 'Doug starts here' }],
        [GREEN, { text: 'Candy shop' }],
      ],
    ],
    ["the colours' names", texts('Red = start', 'Green = finish')],
  ])('turn red and green round with %s', (_, key) => {
    expect(tiles(read([drawn(MAZE, { S: RED, E: GREEN }), [3, 12, key]]))).toBe(MAZE);
  });

  test.each([
    ["a wall's letter that the walls don't use", { text: 'W' }, { text: 'W' }],
    ['a colour that is a shade off', { fill: '#833c0c' }, { fill: '#7b3f00' }],
  ])('may make a sweet of %s', (_, R, sample) => {
    const key = [3, 12, [[sample, { text: 'Snickers' }]]];
    expect(tiles(read([drawn(withSweet, { x: { text: 'x' }, R }), key]))).toBe(withSweet);
  });

  test('a usual letter that is given an unknown meaning is asked about', async () => {
    const maze = `${gridCsv('xxxxxxx ooxBoox xoxoxox xoooxoo xxxxxxx')}\n\nB,Sponge`;
    expect(await readTexts({ maze })).toMatchObject({
      questions: [{ look: { text: 'b' } }],
      problems: [{ cell: 'D2', message: expect.stringContaining('"Sponge"') }],
    });
  });

  test('it stays the end, with a warning, where the maze has no other', async () => {
    const reading = await readTexts({ maze: `${gridCsv(MAZE.replace('S', 'P'))}\n\nP,Penguin` });
    expect([tiles(reading), reading.warnings]).toMatchObject([MAZE, [{ cell: 'B7' }]]);
  });

  test("one that calls the floor's digit the start is passed over", async () => {
    const digits = gridCsv('1111111 0010001 1010101 1000100 1111111');
    expect(tiles(await readTexts({ maze: `${digits}\n\n1,wall\n0,start` }))).toBe(
      'xxxxxxx Soxooox xoxoxox xoooxoE xxxxxxx',
    );
  });
});

describe('walls and paths', () => {
  const WIDE = 'xxxxxxxxx xSxooooox xoxoxxxox xoooxooox xoxxxoxxx xoooxooEx xxxxxxxxx';
  const path = (look) => ({ o: look, S: { ...look, text: 'S' }, E: { ...look, text: 'E' } });

  test('a white path is cut out of a wide background', () => {
    const reading = read([[0, 0, filled(18, 18, BLACK)], drawn(WIDE, path({ fill: undefined }))]);
    expect(
      tilesOf(reading.design)
        .slice(3, 10)
        .map((row) => row.slice(3, 12))
        .join(' '),
    ).toBe(WIDE);
  });

  test('a coloured path on a background has the background for walls', () => {
    const reading = read([[0, 0, filled(18, 18, GREEN)], drawn(WIDE, { x: GREEN, ...path(YELLOW) })]);
    expect(reading.drawing.looks).toContainEqual(expect.objectContaining({ look: GREEN, role: 'wall' }));
    expect(tiles(reading)).toMatch(/xSxooooox.*xoooxooEx/);
  });

  test('walls may be typed at the top and painted below', () => {
    const halves = WIDE.split(' ').map((row, y) => (y < 2 ? row.replaceAll('x', '#') : row));
    expect(tiles(read([drawn(halves.join(' '))]))).toBe(WIDE);
  });

  test('walls may change colour half way across', () => {
    const halves = WIDE.split(' ').map((row) => row.slice(0, 5) + row.slice(5).replaceAll('x', 'b'));
    expect(tiles(read([drawn(halves.join(' '), { x: RED, b: { fill: '#0070c0' } })]))).toBe(WIDE);
  });

  test.each([
    ['a path painted between a green and a red cell', drawn(WIDE, { x: {}, o: YELLOW, S: GREEN, E: RED })],
    ['a route of x among painted walls', drawn(WIDE, { o: { text: 'x' } })],
    ['a dark route between pale walls', drawn(WIDE, { x: { fill: '#d9d9d9' }, o: BLACK })],
    ['an X that marks the spot', drawn(WIDE.replace('xS', 'oS'), { E: { text: 'X' } })],
    ['W for white within B for black', drawn(WIDE, { x: { text: 'B' }, o: { text: 'W' } })],
  ])('%s is asked about', (_, block) => {
    expect(read([block]).readings.length).toBeGreaterThan(0);
  });

  test('the flags that make a look wall keep the other walls', () => {
    const blocks = [drawn(MAZE.replace('xSx', 'xSq'), { x: { text: 'x' }, o: {} })];
    const flags = read(blocks).problems[0].flags.split(' or ').at(-1);
    const roles = [...flags.matchAll(/--text (\w+)=wall/g)].map(([, cell]) => ({
      look: { textOf: parseCell(cell) },
      role: 'wall',
    }));
    expect(tiles(read(blocks, { roles }))).toBe(MAZE);
  });
});

describe('typed mazes with no outer wall', () => {
  test('two blank rows do not part one', async () => {
    const [upper, lower] = ['Sxooo oxoxo oooxE', 'oxxxo ooooo xxxxo'];
    const reading = await readTexts({ maze: `${gridCsv(upper)}\n\n\n${gridCsv(lower)}` });
    expect(tiles(reading)).toBe(`${upper} ${lower}`);
  });

  test('an end in the far corner is kept', async () => {
    const maze = 'Soooooo oxoxoxo oooxoxo xxoxxxo ooooooE';
    expect(tiles(await readTexts({ maze: gridCsv(maze).replaceAll('o', '') }))).toBe(maze);
  });

  test("a ruler's letters are no ends", async () => {
    const maze = 'A,B,C,D,E\n,#,,#,\n,#,,,\n#,,,#,#\n,,,,\n#,#,,,#';
    const reading = await readTexts({ maze }, { start: { x: 0, y: 0 }, exit: { x: 4, y: 0 } });
    expect(tiles(reading)).toBe('SxoxE oxooo xooxx ooooo xxoox');
  });

  test('blank cells that may be floor get a warning', async () => {
    const { warnings } = await readTexts({ maze: 'S,x,,\n,x,,x\n,,,E\n,,,' });
    expect(warnings).toMatchObject([{ message: expect.stringContaining('A1:D3') }]);
  });
});

describe('rulers beside numbered cells are no part of the maze', () => {
  const FIELD = ['ooxoooo', 'ooxoxxo', 'ooooxoo', 'xxooxoo', 'oooxxox', 'oxooooo'];
  const numbered = FIELD.map((row, y) =>
    [...row].map((tile, x) => (tile === 'x' ? BLACK : { text: `${10 + 7 * y + x}` })),
  );
  const [across, down] = [texts('1,2,3,4,5,6,7'), texts(...'123456')];
  const ends = { start: parseCell('D4'), exit: parseCell('J9') };

  test.each([
    [
      'above and left',
      [
        [2, 3, across],
        [3, 2, down],
      ],
    ],
    [
      'below and left, counting upward',
      [
        [9, 3, across],
        [3, 2, down.toReversed()],
      ],
    ],
    [
      'below and right',
      [
        [9, 3, across],
        [3, 10, down],
      ],
    ],
  ])('%s', (_, rulers) => {
    expect(read([[3, 3, numbered], ...rulers], ends).design).toMatchObject({ width: 7, height: 6 });
  });
});

test('labels outside a maze with a shaped outline are no part of it', () => {
  const cross = '__xoxxx__ __xooox__ xxxxxoxxx xooooooox xoxxxxxox xoooxooox xxxoxxxxx __xooox__ __xxxox__';
  const blocks = [drawn(cross), [2, 6, texts('Enter')], [12, 8, texts('Exit')]];
  const reading = read(blocks);
  expect((reading.ok ? reading : read(blocks, reading.readings[0].answers)).design.height).toBe(9);
});

test('a guessed end needs no question where the gaps agree with it', () => {
  const gaps = 'xxxxxxx Soxooox xoxoxox xoooxoE xxxxxxx';
  const looks = { S: { text: '🐭' }, E: { text: '🧀' } };
  expect(tiles(read([drawn(gaps, looks)]))).toBe(gaps);
  expect(read([drawn(BACKWARD, looks)]).questions).toHaveLength(2);
});

test('a lone red cell that beats a gap to being the exit says so', () => {
  const reading = read([drawn('xxxxxxx xSxooox xoxrxox xoooxoo xxxxxxx', { r: RED })]);
  expect(reading.warnings).toMatchObject([{ cell: 'G6', message: expect.stringContaining('gap in J7') }]);
  expect(read([drawn('xxxxxxx xSxooox xoxrxox xoooxox xxxxxxx', { r: RED })]).warnings).toEqual([]);
});

test('a background round a maze of another colour is no part of it', () => {
  const large =
    'xxxxxxxxxxx xoooooooxEx xxxxxoxoxox xoxoooxooox xoxoxxxxxox xoooooooxox xoxxxxxoxox xSoooxoooox xxxxxxxxxxx';
  expect(
    tiles(
      read([
        [1, 1, filled(13, 15, { fill: '#9fc5e8' })],
        drawn(large, {
          o: { fill: undefined },
          S: { text: 'S', fill: undefined },
          E: { text: 'E', fill: undefined },
        }),
      ]),
    ),
  ).toBe(large);
});

test('a route that is numbered in a maze of lines is not taken for typed rows', () => {
  const rooms = 'xxxxxxxxx xSxooooox xoxoxxxox xaxoooxox xoxxxoxox xbxoxoxox xoxoxoxox xcooooxEx xxxxxxxxx';
  const looks = { a: { text: '10' }, b: { text: '11' }, c: { text: '12' } };
  const ends = { start: parseCell('D4'), exit: parseCell('G7') };
  expect(tiles(read([[3, 3, roomsOf(rooms.split(' '), 'thin', 'none', looks)]], ends))).toBe(
    rooms.replace(/[abc]/g, 'o'),
  );
});

test('a lone symbol is offered as the end that is missing, though it is usually a wall', () => {
  const field = '.......... .S...##... .....#..#. .....#.X.. ..#....... ..#....... ..........';
  const { readings } = read([[0, 0, field.split(' ').map((row) => [...row].map((text) => ({ text })))]]);
  expect(readings[0].flags).toContain('H4=exit');
});

test.each([
  ['#8ea9db', 'blue'],
  ['#1f3864', 'blue'],
  ['#c6e0b4', 'green'],
  ['#833c0b', 'brown'],
  ['#d9d9d9', 'grey'],
  ['#222222', 'black'],
])('a picture names walls of %s as %s', (fill, name) => {
  expect(colourOfFill(fill)).toBe(name);
});

describe('a drawing whose outer wall is no rectangle', () => {
  const STROKES = 'Soxooooo ooxoxxxo oooooxoo oooooooo xxxoxooo ooooxoxx oxxxxooo oooooooE';
  const L_SHAPE =
    `xxxxxxxxxxxoxoxoxox xoxoooooooxoooooooo xoxoxxxxxoxoxoxoxox xoooxoooooxoooooooo xxxxxoxxxoxxxxxxxxx
    xoooxoxooooooooooSx xoxoxoxxxxxoxxxxxox xoxoxoooxoooxoooxox xoxxxoxoxxxxxoxoxox xoooxoxoooooooxoxox
    xxxoxxxxxxxxxxxoxxx xoxoooooooooooxooox xoxxxxxxxxxxxoxxxox xEoooooooooooooooox xxxxxxxxxxxxxxxxxxx`.split(
      /\s+/,
    );

  test('an L of lines loads whole, though its larger arm has a wall all round', () => {
    const rooms = roomsOf(L_SHAPE, 'thick', 'none', { S: { text: 'Start' }, E: { text: 'End' } });
    expect(tiles(read([[3, 1, rooms]]))).toBe(L_SHAPE.join(' '));
  });

  test.each([
    ['beside it', 2, 10],
    ['under it', 10, 1],
  ])('a swatch and a note %s are left out, at once or in a picture', (_, row, column) => {
    const reading = read([
      [1, 1, cellsOf(STROKES, PAINT)],
      [row, column, [[BLACK, { text: 'no way through here' }]]],
    ]);
    const places = reading.ok ? [reading.drawing] : reading.readings;
    expect(places.map(({ cells }) => rangeName(cells))).toContain('B2:I9');
  });
});

test('walls in several colours stay walls where the ends have colours of their own', () => {
  const rows =
    'aaaaaaaaaaa aSooaoooooa aoaoaoaaaoa aoaoooooaoa bobbbcoccoc booobooococ bbbobocococ boooooboooc bobbbbbcccc booooooooEc bbbbbbccccc';
  const [a, b, c] = ['#0070c0', '#4f81bd', '#00b0f0'].map((fill) => ({ fill }));
  const looks = { a, b, c, o: {}, S: { ...GREEN, text: 'START' }, E: { ...RED, text: 'END' } };
  expect(tiles(read([[0, 0, cellsOf(rows, looks)]]))).toBe(rows.replace(/[abc]/g, 'x'));
});

test('an outer wall of ones makes 1 the wall, though no way leads through', async () => {
  const rows = '111111111 200010001 101010101 101000101 101111111 100010001 111010101 100010103 111111111';
  expect(tiles(await readTexts({ 'maze.csv': gridCsv(rows) }))).toContain('xxxxxxxxx Soooxooox');
});

test("a size over spaced-out rows doesn't make the spaces floor", async () => {
  const rows = MAZE.split(' ').map((row) => [...row].join(' '));
  const reading = await readTexts({ 'maze.txt': ['14 1', '', ...rows].join('\n') });
  expect(tiles(reading)).toBe(MAZE);
});

test('a field of ones round walls of zeros is asked about, not loaded inside out', async () => {
  const rows =
    '11111111111 11111111111 11S11111111 10000111111 10100000111 10000110001 10110111001 1101011E111 11010110111 11111111111';
  expect(tiles(await readTexts({ field: gridCsv(rows) }))).toContain('Which is the wall here, 0 or 1?');
});

test.each([
  ['lacks a space', '# . #. # . . . # . # . #'],
  ['has a space too many', '# . #  . # . . . # . # . #'],
])('a spaced-out row that %s is pointed out, and no space becomes floor', async (_, slip) => {
  const maze = '############# #S..#...#...# #.#.#.###.#.# slip #.#.###.#.#.# #...#......E# #############';
  const rows = maze.split(' ').map((row) => (row === 'slip' ? slip : [...row].join(' ')));
  expect(tiles(await readTexts({ maze: rows.join('\n') }))).toContain(`"${slip}" is not a wall or a floor`);
});

describe('a painted field with no outer wall', () => {
  const FIELD = 'Sooooooo ooooooxo ooooooxo xxxxxoxo oxxoooxo oxxoxooo oxxoxooo ooooxooE';

  test('never loses the rows beyond a gap without a word', () => {
    const far = 'xoxooxoxoo ooxoxoooxo xoooooxoox';
    const reading = read([
      [1, 1, cellsOf(far, PAINT)],
      [6, 1, cellsOf(FIELD, PAINT)],
    ]);
    expect([tiles(reading), reading.warnings]).toMatchObject([
      FIELD,
      [{ message: expect.stringContaining('B7:I14, without the walls beyond') }],
    ]);
  });

  test('keeps the corners that S and E are typed in', () => {
    expect(tiles(read([drawn(FIELD)]))).toBe(FIELD);
  });

  test.each([
    ['over', 1],
    ['under', 12],
  ])('leaves out a banner of the same paint %s it', (_, row) => {
    const banner = [row, 3, filled(1, 8, BLACK)];
    const title = [row, 4, [[{ text: 'By Sam', ink: '#ffffff' }]]];
    expect(tiles(read([drawn(FIELD), banner, title]))).toBe(FIELD);
  });
});

test('shut boxes beside a maze of lines are not taken into it unasked', () => {
  const rows =
    `xxxxxxxxxxxxxxxxx xSxoooxooooooooox xoxoxoxxxoxoxxxox xoooxoooxoxoxooox xxxxxxxoxxxoxoxxx xoxoooxoooooxooox
    xoxoxoxxxxxxxxxox xoooxoooxoooxooox xoxxxxxoxoxoxoxxx xoooooxoooxooooEx xxxxxxxxxxxxxxxxx`.split(/\s+/);
  const box = { top: 'thick', right: 'thick', bottom: 'thick', left: 'thick' };
  const rooms = roomsOf(rows, 'thick', 'none', { S: { text: 'S' }, E: { text: 'E' } });
  const { readings = [] } = read([
    [2, 1, rooms],
    [2, 9, filled(2, 1, box)],
  ]);
  expect(readings.map(({ cells }) => rangeName(cells))).toContain('B3:I7');
});

test('a bar of paint that stands apart from an open field is asked about', () => {
  const field = 'Soxooooo ooxoxxxo oooooxoo oxoooooo xxxoxooo ooooxoxx oxxxxooo oooxoooE';
  const { ok, readings } = read([
    [1, 1, filled(1, 8, BLACK)],
    [3, 1, cellsOf(field, PAINT)],
  ]);
  expect(ok).toBe(false);
  expect(readings.map(({ cells }) => rangeName(cells))).toEqual(expect.arrayContaining(['B2:I11', 'B4:I11']));
});

test.each([
  [
    'a road that is open at both ends',
    'xxxxxxxxx Soooooooo xoooooooo oooooooox ooooooooo xoooooxoo oxoxoooxo ooooooooE xxxxxxxxx',
  ],
  [
    'a corridor from doorway to doorway',
    'xxxxxxxxx Soooooooo xoxxxxxox xooooooox xxxxxxxox xoooxooox xoxxxoxxx xooooooEx xxxxxxxxx',
  ],
])('a painted outer wall that no other wall touches is kept beside %s', (_, drawing) => {
  expect(tiles(read([[1, 1, cellsOf(drawing, PAINT)]]))).toBe(drawing);
});

test('rows full of a floor sign of their own are still rows', async () => {
  const reading = await readTexts({ 'maze.txt': '#######\n#S====#\n#=###=#\n#=====#\n####E##' });
  expect(tiles(reading)).toBe('xxxxxxx xSoooox xoxxxox xooooox xxxxExx');
});

test('an x among walls of another sign is warned of', () => {
  const drawing = '********* *Soooooo* *****o*o* *xxx*o*o* *x*ooo*E* *********';
  const reading = read([[0, 0, cellsOf(drawing)]]);
  expect(reading.warnings.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('"x" counts as a wall, though the other walls are "*"'),
  );
});

test('rulers in hexadecimal are no part of a painted maze', () => {
  const rows = [
    'x'.repeat(19),
    `xS${'oooxoo'.repeat(2)}oooox`,
    `x${'ox'.repeat(9)}`,
    `x${'o'.repeat(16)}Ex`,
    'x'.repeat(19),
  ];
  const ruler = [...rows[0]].map((_, at) => at.toString(16).padStart(2, '0'));
  const paint = { x: { ...BLACK, text: '0A' }, o: { ...YELLOW, text: '00' } };
  expect(
    tiles(
      read([
        [0, 0, texts(ruler.join())],
        [1, 0, cellsOf(rows.join(' '), paint)],
      ]),
    ),
  ).toBe(rows.join(' '));
});

test('a last row of walls that is one too long is not dropped in silence', async () => {
  const rows = ['*******', '*S0*00*', '*0000**', '*0*00E*', '********'];
  const reading = await readTexts({ 'maze.txt': rows.join('\n') });
  expect([...(reading.problems ?? []), ...reading.warnings]).toMatchObject([{ cell: 'H5' }]);
});

test('line art with letters in its rooms has its lines as the walls', async () => {
  const rows = [
    '+-+-+-+-+-+',
    '|S|  O| | |',
    '+ +-+ + + +',
    '|   |   | |',
    '+ + + +-+ +',
    '| |  O   E|',
    '+-+-+-+-+-+',
  ];
  const reading = await readTexts({ 'maze.txt': rows.join('\n') });
  expect(tiles(reading)).toBe(rows.map((row) => row.replace(/[-+|]/g, 'x').replace(/[ O]/g, 'o')).join(' '));
});

/** The maze that loads, or else the first that is offered. */
function likeliest(blocks, answers = {}) {
  const reading = read(blocks, answers);
  return tiles(reading.ok ? reading : read(blocks, reading.readings[0].answers));
}

const LARGE =
  'xxxxxxxxxxx xoooooooxEx xxxxxoxoxox xoxoooxooox xoxoxxxxxox xoooooooxox xoxxxxxoxox xSoooxoooox xxxxxxxxxxx';

describe('a maze on a painted page', () => {
  const on = (fill) => ({ o: { fill }, S: { text: 'S', fill }, E: { text: 'E', fill } });

  test('leaves out a dark page that is wider on some sides', () => {
    const page = [0, 0, filled(16, 22, { fill: '#222222' })];
    expect(likeliest([page, drawn(LARGE, { x: { fill: '#00ffff' }, ...on('#434343') })])).toBe(LARGE);
  });

  test('leaves out a pale page round typed walls that have no outer wall', () => {
    const open = 'Soooooooo xxxxoxoxo oxoooxooo oxoxxxxxo oooooooxo oxxxxxoxo ooooxoooE';
    const page = [0, 0, filled(18, 20, { fill: '#ddebf7' })];
    expect(tiles(read([page, drawn(open, { x: { text: 'x', fill: '#ffffff' }, ...on('#ffffff') })]))).toBe(
      open,
    );
  });

  test('leaves out a page that is only a little wider on two sides', () => {
    const open = 'Soooooooo xxxxoxoxo oxoooxooo oxoxxxxxo oooooooxo oxxxxxoxo ooooxoooE';
    const page = [1, 1, filled(12, 14, { fill: '#ddebf7' })];
    expect(likeliest([page, drawn(open, on('#ffffff'))])).toBe(open);
  });

  test('may have walls that were rubbed out of the page', () => {
    const page = [1, 1, filled(13, 15, { fill: '#002060' })];
    expect(likeliest([page, drawn(LARGE, { x: { fill: undefined }, ...on('#002060') })])).toBe(LARGE);
  });
});

test('walls in two colours keep a side that is doubly thick', () => {
  const thick = LARGE.split(' ').map((row) => `${row}x`);
  const twoColours = thick.map((row) => row.slice(0, 5).replaceAll('x', 'r') + row.slice(5)).join(' ');
  const colours = { r: { fill: '#c00000' }, x: { fill: '#0070c0' } };
  expect(tiles(read([drawn(twoColours, colours)]))).toBe(thick.join(' '));
});

test('an o that runs all the way round blank corridors is offered first as the wall', () => {
  expect(likeliest([drawn(LARGE, { x: { text: 'O' } })])).toBe(LARGE);
});

test('sweets all over dark paint are offered first as the walls', () => {
  const inner = LARGE.split(' ').map((row, y) =>
    y % 8 ? `x${row.slice(1, -1).replaceAll('x', 'c')}x` : row,
  );
  expect(likeliest([drawn(inner.join(' '), { c: { text: '🍫', fill: '#3a2010' } })])).toBe(LARGE);
});

test('tiles of two letters with spaces between them are not read letter by letter', async () => {
  const wide = { x: '##', o: '..' };
  const rows = LARGE.split(' ').map((row) => [...row].map((tile) => wide[tile] ?? tile).join(' '));
  expect(tiles(await readTexts({ maze: rows.join('\n') }))).toBe(LARGE);
});

test.each([
  ['gaps', (row) => row.replaceAll('o', ' ')],
  ['numbers at both sides', (row, at) => `${at} ${row} ${at}`],
])('lines that %s cut into three stretches each are still read letter by letter', async (_, typed) => {
  const drawing = 'xxoxxoxx xSoxooox xxoxoxxx xoooxoEx xxoxxoxx';
  expect(tiles(await readTexts({ 'maze.txt': drawing.split(' ').map(typed).join('\n') }))).toBe(drawing);
});

describe('a field of blocks', () => {
  const FIELD =
    'Soooooooooooo ooxoooxoooooo ooxxooxooxxxx ooxxooxooxooo xxxxoooooxoxx oooooxooooooo ooxooxooooooo oxxxxxxoooooo oxxooxooxxxoo oxxoooooxooEo';
  const ends = { start: parseCell('D4'), exit: parseCell('O13') };
  const field = (lookAt, drawing = FIELD) => [
    3,
    3,
    drawing.split(' ').map((row, y) => [...row].map((tile, x) => lookAt(tile, x, y))),
  ];
  const framed = (x, y) => ({
    top: y === 0 ? 'thick' : 'none',
    right: x === 12 ? 'thick' : 'none',
    bottom: y === 9 ? 'thick' : 'none',
    left: x === 0 ? 'thick' : 'none',
  });

  test('is not taken for the empty box that is ruled round it', () => {
    const shelf = (x, y) => ({ fill: '#f8cbad', text: `${'ABCDEFGHIJKLM'[x]}${y + 1}` });
    const racks =
      'Soooooooooooo xxxoooooooooo xxxoooooooooo xxxoooooooooo xxxoooooooooo xxxxxooooxxxx xxxxxooooxxxx ooooooooooooo ooooooooooooo oooooooooooEo';
    const lookAt = (tile, x, y) => ({ ...framed(x, y), ...(tile === 'x' && shelf(x, y)) });
    expect(likeliest([field(lookAt, racks)], ends)).toBe(racks);
  });

  test('with numbered floor leaves out a ruler of letters, though some could be keys and gates', () => {
    const distances = field((tile, x, y) => (tile === 'x' ? { fill: '#808080' } : { text: `${20 - x - y}` }));
    const rulers = [
      [2, 3, texts('A,B,C,D,E,F,G,H,I,J,K,L,M')],
      [3, 2, texts(...'1 2 3 4 5 6 7 8 9 10'.split(' '))],
    ];
    expect(likeliest([distances, ...rulers], ends)).toBe(FIELD);
  });
});

test('a second sign that is no part of the outer wall is asked about', () => {
  const room = 'xxxxxxxxx xSoooooox xommmmmox xooooooox xommmmmox xooooooEx xxxxxxxxx';
  const signs = { x: { text: '🌲' }, o: { text: '.' }, m: { text: '🌼' } };
  expect(tiles(read([drawn(room, signs)]))).toContain('🌼');
});

describe('no question is asked about', () => {
  test('walls of two signs of their own', () => {
    const x = { text: '🌲' };
    const mixed = [...LARGE].map((tile, at) => (tile === 'x' && at % 4 === 0 ? 'm' : tile)).join('');
    expect(tiles(read([drawn(mixed, { x, m: { text: '🍄' } })]))).toBe(LARGE);
  });

  test('walls whose second sign is only in the lower half', () => {
    const mixed = LARGE.replace(/x/g, (wall, at) => (at * 2 > LARGE.length ? 'm' : wall));
    expect(tiles(read([drawn(mixed, { x: { text: '🌲' }, m: { text: '🍄' } })]))).toBe(LARGE);
  });

  test('a sum that is written in several dead ends', () => {
    const sums = LARGE.replace('xoooooooxEx', 'xqooooooxEx')
      .replace('xoxoooxooox', 'xqxoooxooox')
      .replace('xSoooxoooox', 'xSooqxoooox');
    expect(tiles(read([drawn(sums, { q: { text: '7x8' } })]))).toBe(LARGE);
  });

  test('a blocked maze with an outer wall of zeros, whose given ends are ones', () => {
    const blocked =
      'xSxxxxxxxx xoxooxoxxx xoxoxooxox xoooxooxox xxxxxoxoox xoooooxoxx xxxxxoxoxx xoooooxoxx xxxxxxxoox xxxxxxxxEx';
    const [zero, one] = [{ text: '0' }, { text: '1' }];
    const ends = { start: parseCell('E4'), exit: parseCell('L13') };
    expect(tiles(read([drawn(blocked, { x: zero, o: one, S: one, E: one })], ends))).toBe(blocked);
  });
});

test.each([
  [
    'are walls in line art',
    '|---------|\n|S|       |\n| | |---| |\n|   |    E|\n|---------|',
    'xxxxxxxxxxx xSxooooooox xoxoxxxxxox xoooxooooEx xxxxxxxxxxx',
  ],
  [
    'part the cells of a ruled table',
    '|---------|\n|x|x|x|x|x|\n|x|S|o|o|x|\n|x|x|x|E|x|\n|x|x|x|x|x|\n|---------|',
    'xxxxx xSoox xxxEx xxxxx',
  ],
  [
    'are the side walls, where every row has as many',
    '|-----|\n|S    |\n|---  |\n|E    |\n|-----|',
    'xxxxxxx xSoooox xxxxoox xEoooox xxxxxxx',
  ],
  [
    'part those of a sparse one',
    '|---------|\n|S| |x| | |\n| | |x| |x|\n|x| | | | |\n| | |x| |E|\n|---------|',
    'Soxoo ooxox xoooo ooxoE',
  ],
])('bars %s', async (_, maze, expected) => {
  expect(tiles(await readTexts({ maze }))).toBe(expected);
});

test('a question about a bare key says which keys there are', () => {
  const maze = 'xxxxxxx xSoooox xoxkxox xoxxxEx xxxxxxx';
  const reading = read([drawn(maze, { x: { text: 'x' }, o: { text: 'o' }, k: { text: 'key' } })]);
  expect(reading.problems[0].message).toContain('Did you mean "Red Key"?');
});

test("a question about a word in the key gives no hint from that word's letter", async () => {
  const maze = 'x,x,x,x,x,,d,Dragon\nx,S,d,o,x,,x,wall\nx,o,x,E,x\nx,x,x,x,x';
  expect(tiles(await readTexts({ maze }))).toContain('"Dragon", which the game doesn\'t know');
});

describe('arrows that run between the ends', () => {
  const ROUTE = drawn('xxxxxxx xox→→↓x x↓x↑x↓x x→→↑xox xxxxxxx');
  const ends = { start: parseCell('E5'), exit: parseCell('I7') };

  test('are offered as floor, then all as one-way tiles', () => {
    const { readings } = read([ROUTE], ends);
    expect(readings.map(({ answers }) => read([ROUTE], answers).design.items.length)).toEqual([0, 9]);
  });

  test('are still asked about when another exit is given', () => {
    const marked = drawn('xxxxxxx xS→→→↓x xoxox↓x xoooxEx xxxxxxx');
    expect(read([marked], { exit: parseCell('E7') }).questions).toHaveLength(2);
  });

  test('are floor where a key says so', () => {
    const reading = read([ROUTE, [3, 11, texts('→,floor', '↓,floor', '↑,floor')]], ends);
    expect([tiles(reading), reading.warnings]).toEqual(['xxxxxxx xSxooox xoxoxox xoooxEx xxxxxxx', []]);
  });
});

test('however many dead ends are crossed out among painted walls, they get a warning', () => {
  const crossed = 'xxxxxxxxxxx xSoooooooEx xcxoxcxoxcx xxxoxxxoxxx xcooocxoocx xxxxxxxxxxx';
  expect(read([drawn(crossed, { c: { text: 'x' } })]).warnings).toMatchObject([
    { cell: 'E6', message: expect.stringContaining('"x" counts as a wall') },
  ]);
});

test.each([
  ['stand between the tiles', MAZE.split(' ').map((row) => [...row].join('-')), MAZE],
  [
    'part signs under a size line',
    [
      '7 5',
      ...MAZE.replaceAll('x', '#')
        .replaceAll('o', '.')
        .split(' ')
        .map((row) => [...row].join('-')),
    ],
    MAZE,
  ],
  ['be the floor', ['S-x-x', '--x--', 'x---x', 'x-x-E'], 'Soxox ooxoo xooox xoxoE'],
])('hyphens may %s', async (_, lines, expected) => {
  expect(tiles(await readTexts({ 'maze.txt': lines.join('\n') }))).toBe(expected);
});

test.each([
  ['far apart', (tiles) => tiles.join('   ')],
  ['as a list', (tiles) => `[${tiles.map((tile) => 'oxSE'.indexOf(tile)).join(', ')}]`],
])('the tiles of a row may be written %s', async (_, write) => {
  const lines = MAZE.split(' ').map((row) => write([...row]));
  expect(tiles(await readTexts({ 'maze.txt': lines.join('\n') }))).toBe(MAZE);
});

describe('a word that is spelt across a painted wall', () => {
  const GAPS = 'xxxxxxx Soxooox xoxoxox xoooxoE xxxxxxx';
  const word = [3, 5, texts('M,A,Z,E')];

  test('has no ends in it', () => {
    expect(tiles(read([drawn(GAPS, { S: {}, E: {} }), word]))).toBe(GAPS);
  });

  test('is no word if it is only an end beside a sweet', () => {
    const looks = { E: { ...BLACK, text: 'E' }, C: { ...YELLOW, text: 'C' } };
    const key = [10, 3, texts('C,Snickers')];
    expect(tiles(read([drawn(GAPS.replace('oE', 'CE'), looks), key]))).toBe(GAPS.replace('oE', 'RE'));
  });

  test('stays wall when the ends are given', () => {
    const ends = { start: parseCell('D5'), exit: parseCell('J7') };
    expect(tiles(read([drawn(GAPS, { S: {}, E: {} }), word], ends))).toBe(GAPS);
  });
});

test('a black cell that blocks a corridor among green walls is asked about', () => {
  const maze = 'xxxxxxxxxxx Soooxooooox xxxoxoxxxox xoooxoxooox xoxxxoxoxxx xoobooxoooE xxxxxxxxxxx';
  expect(read([drawn(maze, { x: GREEN, b: BLACK })]).questions).toMatchObject([{ look: BLACK }]);
});

test('W may be for white, where the other letter makes an outer wall', () => {
  const maze = 'xxxxxxxxxxx Soooxooooox xxxoxoxxxox xoooxoxooox xoxxxoxoxxx xoooooxoooE xxxxxxxxxxx';
  const looks = { x: { text: 'B' }, o: { text: 'W' }, S: { text: 'Start' }, E: { text: 'End' } };
  const blocks = [drawn(maze, looks)];
  expect(read(blocks).readings.map(({ answers }) => tiles(read(blocks, answers)))).toContain(maze);
});

describe('there is no question about', () => {
  const FIELD =
    'Soooooooooo ooxoooxoooo ooxoxxxoxxo ooxoooooooo oxxxooxoxoo ooooooxoxoo oxxxoxxoooo ooooooooooE';
  const GAPS = 'xxxxxxxxxxx Soooxooooox xxxoxoxxxox xoooxoxooox xoxxxoxoxxx xoooooxoooE xxxxxxxxxxx';
  const inDigits = (maze) => gridCsv(maze.replaceAll('x', '0').replaceAll('o', '1'));
  const numbered = (maze) =>
    cellsOf(maze).map((row, y) =>
      row.map(({ text }, x) => ({
        ...(text === 'x' && { fill: '#808080' }),
        text: 'SE'.includes(text) ? text : `${11 * y + x + 1}`,
      })),
    );
  const ruler = (style) => [
    GAPS.split(' ')[0]
      .split('')
      .map((_, x) => ({ ...style, text: `${x + 1}` })),
  ];

  test('a key that touches an open field', async () => {
    expect(tiles(await readTexts({ maze: `${inDigits(FIELD)}\n0,wall\n1,floor` }))).toBe(FIELD);
  });

  test('an outer wall of zeros with no way through, where the given ends are ones', async () => {
    const maze = 'xxxxxxxxx xoxxxxoox xoxxxxxox xoxxxxxox xoxxxxxxx xoxxxxoox xxxxxxxxx';
    const reading = await readTexts(
      { maze: inDigits(maze) },
      { start: parseCell('B2'), exit: parseCell('H6') },
    );
    expect(tiles(reading).replace(/[SE]/g, 'o')).toBe(maze);
  });

  test('a solved copy beside the maze, which holds the given ends', () => {
    const maze = `xxxxxxxxxxxxx xrrrooooxooox xxxrxxxxxoxxx xoorrrrrooxox xoxxxxxrxxxox xoxoooorrroox xoxoxoxxxrxxx
      xoooxoorrrxox xxxxxxxrxxxox xrrrrrrrxrrrx xrxxxxxxxrxrx xrrrrrrrrrxrx xxxxxxxxxxxxx`;
    let step = 0;
    const solved = cellsOf(maze, { ...PAINT, r: YELLOW }).map((row) =>
      row.map((cell) => (cell === YELLOW ? { ...cell, text: `${step++}` } : cell)),
    );
    const blocks = [
      [0, 0, cellsOf(maze, { ...PAINT, r: {} })],
      [0, 14, solved],
    ];
    const { drawing } = read(blocks, { start: parseCell('P2'), exit: parseCell('Z12') });
    expect(rangeName(drawing.cells)).toBe('O1:AA13');
  });

  test('walls in stripes, with a word for each end', () => {
    const rows = [
      'aaaaaaaaaaaaaaa aSaoooooooaoooa bobobbbbbobobbb bobobobooooooob cococococcccccc cocooococoooooc',
      'dodddddodddddod dooodooodooodod eoeoeoeeeoeeeoe eoeooooooooooEe fffffffffffffff',
    ].join(' ');
    const [a, b, c, d, e, f] = ['#ff0000', '#ffc000', '#ffff00', '#92d050', '#00b0f0', '#7030a0'].map(
      (fill) => ({ fill }),
    );
    const looks = { a, b, c, d, e, f, S: { text: 'start' }, E: { text: 'end' } };
    expect(tiles(read([drawn(rows, looks)]))).toBe(rows.replace(/[a-f]/g, 'x'));
  });

  test('a spawn point beside an S, which gets a warning', () => {
    const reading = read([drawn('xxxxxxx xSxooox xoxpxox xoooxEx xxxxxxx', { p: { text: 'spawn' } })]);
    expect([tiles(reading), reading.warnings]).toMatchObject([MAZE, [{ cell: 'G6' }]]);
  });

  test('one black cell in a green wall', () => {
    expect(tiles(read([drawn(GAPS.replace('xxxoxo', 'xbxoxo'), { x: GREEN, b: BLACK })]))).toBe(GAPS);
  });

  test('two black cells among pale walls', () => {
    const looks = { x: { fill: '#9fc5e8' }, b: BLACK };
    expect(tiles(read([drawn(GAPS.replace('xxxoxo', 'xbboxo'), looks)]))).toBe(GAPS);
  });

  test.each([
    ['painted', GAPS, [2, 3, ruler({ fill: '#cfe2f3' })]],
    ['a row away', FIELD, [1, 3, ruler({})]],
  ])('a ruler over numbered cells that is %s', (_, maze, block) => {
    expect(tiles(read([[3, 3, numbered(maze)], block]))).toBe(maze);
  });
});

test('a measure beside a maze of numbered rooms is no sure key to its walls', () => {
  const rooms = roomsOf(
    'xxxxxxxxx xooooooox xoxoxxxox xoxoooxox xoxxxoxox xoxoxoxox xoxoxoxox xoooooxox xxxxxxxxx'.split(' '),
    'thick',
    'none',
  );
  const blocks = [
    [3, 3, rooms.map((row, y) => row.map((cell, x) => ({ ...cell, text: `${4 * y + x + 4}` })))],
    [3, 10, texts('wall,12,mm')],
  ];
  const { questions, readings } = read(blocks, { start: parseCell('D4'), exit: parseCell('G7') });
  expect(questions).toMatchObject([{ look: { text: '12' } }]);
  expect(readings.flatMap(({ flags }) => flags)).toContain('D6=floor');
});

test('an x that is given as the exit is not also said to be a wall', () => {
  const { warnings } = read([drawn(MAZE, { E: { text: 'x' } })], { exit: parseCell('I7') });
  expect(warnings).toMatchObject([{ message: expect.stringContaining('the exit that you chose') }]);
});
