import { describe, expect, test } from 'vitest';
import { cellsOf, filled, roomsOf, tabWith, texts } from '../../../fixtures/drawn-sheets';
import { read, tiles } from '../../../fixtures/read-drawn';
import { readTexts } from '../../../fixtures/sheet-files';
import { inspect } from './inspect';

// Where the drawing allows another reading, the author hears of it.

const MAZE = 'xxxxxxxxx xSxooooox xoxoxxxox xoooxooox xoxxxoxxx xoooxooEx xxxxxxxxx';
const FIELD =
  'Soooooooooo ooxoooxoooo ooxoxxxoxxo ooxoooooooo oxxxooxoxoo ooooooxoxoo oxxxoxxoooo ooooooooooE';
const [BLACK, GREY, CREAM] = ['#000000', '#808080', '#fff2cc'].map((fill) => ({ fill }));
const drawn = (drawing, looks = {}) => [3, 3, cellsOf(drawing, { x: BLACK, o: {}, ...looks })];
const messages = ({ warnings }) => warnings.map(({ message }) => message);
/** The tiles of each picture. */
const pictures = (blocks, answers = {}) =>
  read(blocks, answers).readings.map((offer) => tiles(read(blocks, offer.answers)));

describe('paint of the walls’ own colour round a maze', () => {
  const field = drawn(FIELD, { o: CREAM, S: { ...CREAM, text: 'S' }, E: { ...CREAM, text: 'E' } });

  test('is told of where it may be the page', () => {
    expect(messages(read([[0, 0, filled(18, 22, BLACK)], field]))).toEqual([
      expect.stringContaining('taken to be A1:V18'),
    ]);
  });

  test('is not where it is only a doubled wall', () => {
    expect(messages(read([[1, 1, filled(12, 15, BLACK)], field]))).toEqual([]);
  });
});

describe('a label on a colour that is all over the maze', () => {
  const labelled = (text, paint) => [drawn(MAZE, { o: CREAM }), [3, 15, [[{ ...paint, text }]]]];

  test('is a key where the drawing agrees', () => {
    expect(tiles(read(labelled('Walls', BLACK)))).toBe(MAZE);
  });

  test('does not turn the maze inside out', () => {
    expect(pictures(labelled('Walls', CREAM))[0]).toBe(MAZE);
  });

  test('fills the floor with sweets only in the second picture', () => {
    expect(pictures(labelled('Snickers', CREAM)).slice(0, 2)).toEqual([MAZE, MAZE.replaceAll('o', 'R')]);
  });
});

describe('numbers on the floor', () => {
  test.each(['5', '0'])('are told of where they may be sweets: %s', (typed) => {
    const reading = read([drawn(MAZE.replace('xSxooooox', `xSxo${typed}oo${typed}x`))]);
    expect([tiles(reading), reading.warnings]).toMatchObject([MAZE, [{ cell: 'H5', leftOut: { typed } }]]);
  });

  test('are told of once where they count the steps, and hold up no mark', () => {
    const route = 'xxxxxxxxx poxkjihox xoxlxxgox xonmxofox xoxxxoedx xoooxooba xxxxxxxxx';
    const steps = [...'abdefghijklmnp'].map((letter, at) => [letter, { text: String(at + 1) }]);
    const { warnings } = read([drawn(route, Object.fromEntries(steps))]);
    expect(warnings.map(({ message, leftOut }) => [message, leftOut])).toEqual([
      [expect.stringMatching(/^This number has no meaning/), undefined],
    ]);
  });

  test.each([0, 1])('are told from a ruler that starts at %i on the same paper', (from) => {
    const [row, column, cells] = drawn(FIELD);
    const numbered = cells.map((line, y) => line.map((cell, x) => ({ text: String(11 * y + x), ...cell })));
    const ruler = [cells[0].map((_, x) => ({ text: String(from + x) }))];
    const reading = read([
      [row - 1, column, ruler],
      [row, column, numbered],
    ]);
    expect([tiles(reading), reading.warnings]).toEqual([FIELD, []]);
  });
});

test('a highlighted route along an open edge is offered as floor, though the walls’ colour is used elsewhere', () => {
  const field =
    'Srrrrrrrrrr oooooooooor oooooxxxoor ooxooooooor ooxoxxoooor oooooooooor oooxxxxooor ooooooxooor ooooooxoooE';
  const ruled = { top: 'thin', right: 'thin', bottom: 'thin', left: 'thin' };
  const looks = {
    x: { ...ruled, ...GREY },
    o: ruled,
    r: { ...ruled, fill: '#ffe699' },
    S: { ...ruled, text: 'S' },
    E: { ...ruled, text: 'E' },
  };
  expect(pictures([drawn(field, looks), [5, 19, cellsOf('_xx_ xx_x x_xx', { x: GREY })]])).toContain(
    field.replaceAll('r', 'o'),
  );
});

test('a few painted cells among typed walls are told of', () => {
  const patched = MAZE.replace('xoxoxxxox xoooxooox xoxxx', 'xoxoxppox xoooxooox xoppx');
  expect(messages(read([drawn(patched, { x: { text: 'x' }, p: BLACK })]))).toEqual([
    expect.stringMatching(/^This colour counts as a wall/),
  ]);
});

test('a dark floor off a highlighted route is told of where it is taken for wall', () => {
  const maze = [
    'xxxxxxxxxxxxxxx Srrrxooooorrrxx xxxrxxxoxxrxrxx xrrrxoxoxrrxrrx xrxxxoxxxrxxxrx',
    'xrrrrrrrrrxoorx xxxoxxxxxxxoxrx xoooooooxoooxrE xxxxxxxxxxxxxxx',
  ].join(' ');
  expect(messages(read([drawn(maze, { x: GREY, o: BLACK, r: { fill: '#c6e0b4' } })]))).toEqual([
    expect.stringMatching(/^This colour counts as a wall/),
  ]);
});

describe('with no outer wall', () => {
  const ENDS = { S: { text: 'S', fill: '#00ff00' }, E: { text: 'E', fill: '#ff0000' } };
  const withSteps = (maze) => {
    let step = 0;
    const cells = cellsOf(maze, { x: GREY, o: CREAM, S: { fill: '#00ff00' }, E: { fill: '#ff0000' } });
    return [
      3,
      3,
      cells.map((row) => row.map((cell) => (cell.text ? { ...CREAM, text: String(++step) } : cell))),
    ];
  };

  test('the paler colour is not the walls unasked', () => {
    const maze = [
      'Srrxooooxoo xxrxoxoxoxo oxrxoxoooxo oxrxxxoxxxo oxrrrxoxrrr oxxxrxxxrxr oooxrrrrrxr',
      'oxxxxxxxxxr oooooooooxr xxoxxxxxxxr ooooxoooxrr oxxxoxoxrxx ooooooxorrE',
    ].join(' ');
    expect(pictures([withSteps(maze)])).toContain(maze.replaceAll('r', 'o'));
  });

  test('numbered steps along the edge are no notes', () => {
    const maze = 'Srrrr xxxxr oooxr oxoxr oxoxr oxoxr oxoxr oxxxr oooor xxxxr ooooE';
    expect(tiles(read([withSteps(maze)]))).toBe(maze.replaceAll('r', 'o'));
  });

  test('the last column of numbered cells is no ruler', () => {
    const maze = 'Srxoxro xrxrxro xrxrxro xrxrxro xrxrxro xrrrxro xxxrrrE';
    const cells = cellsOf(maze, { ...ENDS, x: BLACK, o: CREAM, r: { fill: '#ffe699' } });
    const numbered = cells.map((row, y) => row.map((cell, x) => ({ text: String(7 * y + x + 1), ...cell })));
    expect(pictures([[3, 3, numbered]])[0]).toBe(maze.replaceAll('r', 'o'));
  });
});

test('a count of the walls beside a lined maze makes no walls of its numbers', () => {
  const rows = 'xxxxxxxxx xSo5o4o3x xxxxxxxox x5o4o3o2x xoxxxxxxx x4o3o2oEx xxxxxxxxx'.split(' ');
  const looks = Object.fromEntries([...'SE2345'].map((text) => [text, { text }]));
  const blocks = [
    [1, 1, roomsOf(rows, 'thin', 'none', looks)],
    [6, 1, texts('steps,9', 'walls,5')],
  ];
  expect(pictures(blocks)[0]).toBe(rows.join(' ').replace(/\d/g, 'o'));
});

test('a word on the floor is no rival to the label at a doorway', () => {
  const maze = 'xxxxxxxxx ooxooooox xoxoxxxox xoooxooox xoxxxoxxx xoooxoooo xxxxxxxxx';
  const reading = read([
    drawn(maze),
    [4, 2, texts('Entrance')],
    [8, 12, texts('Way out')],
    [6, 5, texts('Fog')],
  ]);
  expect(messages(reading)).toEqual([expect.stringMatching(/^"Fog" has no meaning/)]);
});

test('two unknown signs are offered as the ends both ways round', () => {
  const swapped = MAZE.replace('S', '_').replace('E', 'S').replace('_', 'E');
  expect(pictures([drawn(MAZE, { S: { text: '🦔' }, E: { text: '🌰' } })]).slice(0, 2)).toEqual([
    MAZE,
    swapped,
  ]);
});

test('a second colour that is labelled as water is wall, as the first is', () => {
  const WATER = { fill: '#00b0f0' };
  const field = FIELD.replace(/x/g, (wall, at) => (at < 60 ? 'w' : wall));
  const key = [[{ ...BLACK, text: 'Wall' }], [{ ...WATER, text: 'Water' }]];
  expect(tiles(read([drawn(field, { w: WATER }), [3, 17, key]]))).toBe(FIELD);
});

test('a dash in a line of the key only joins it, though the floor is dashes', () => {
  const maze = drawn(MAZE.replace('xSxooooox', 'xSxooQoox'), { x: { text: 'x' }, o: { text: '-' } });
  expect(tiles(read([maze, [12, 3, texts('Snickers,-,Q,one only')]]))).toBe(
    MAZE.replace('xSxooooox', 'xSxooRoox'),
  );
});

test.each([
  ['Stamina: 200', 1],
  ['Please put a candy cane in F5', 1],
  ['The start is B2', 0],
  ['Snickers,3,1', 1],
  ['Snickers=D4', 1],
  ['Give Doug 50 stamina', 1],
  ['Ice maze, June 3, 2025', 0],
  ['Snickers should be in F4', 1],
  ['Candy Cane restores 10 stamina', 0],
  ['I like Snickers', 0],
  ['Ice maze, Y7', 0],
  ['Each step costs 1 stamina', 0],
  ['Doug has 50 stamina', 1],
  ['A Candy Cane gives 10 stamina', 0],
  ['stamina 200', 1],
  ['Stamina -1', 0],
  ['Trap 1', 0],
])('%s beside the maze is told of as a setting %i times', (text, times) => {
  const told = messages(read([drawn(MAZE), [3, 15, texts(text)]]));
  expect(told.filter((message) => message.includes('a setting'))).toHaveLength(times);
});

test.each([
  ['holds little else', ['My sweets', 'Snickers in D4'], true],
  ['is mostly other writing', ['Help', 'Paint the walls', 'Mark the ends', 'Type Snickers in D4'], undefined],
])('an unused item on a tab that %s is told of', (_, lines, isGuess) => {
  const other = tabWith([[0, 0, lines.map((text) => [{ text }])]], 'Other');
  const { reading } = inspect({ sheets: [tabWith([drawn(MAZE)]), other], unread: [] }, {});
  expect(reading.warnings.map((warning) => [warning.sheet, warning.isGuess])).toEqual([['Other', isGuess]]);
});

test.each([
  ['Snickers', 'R', 'makes a hole'],
  ['fake wall', 'x', 'the wall stays'],
])('"%s" on an inner wall is told of', (text, tile, outcome) => {
  const reading = read([drawn(MAZE.replace('xoxoxxxox', 'xoxox?xox'), { '?': { ...BLACK, text } })]);
  expect([tiles(reading), reading.warnings]).toMatchObject([
    MAZE.replace('xoxoxxxox', `xoxox${tile}xox`),
    [{ cell: 'I6', isGuess: true, message: expect.stringContaining(outcome) }],
  ]);
});

describe('a key of the author’s own', () => {
  const typed = (maze, looks, ...key) =>
    read([
      drawn(maze, { x: { text: '#' }, o: { text: '.' }, ...looks }),
      [3, 15, key.map((line) => [line].flat().map((text) => ({ text })))],
    ]);

  test('may make X the exit', () => {
    expect(tiles(typed(MAZE, { E: { text: 'X' } }, 'X is the exit'))).toBe(MAZE);
  });

  test.each(['S is near a Snickers', 'E is past the traps'])(
    'takes no end away for a sentence such as "%s"',
    (note) => {
      const coloured = { S: { text: 'S', fill: '#00b050' }, E: { text: 'E', fill: '#ff0000' } };
      for (const looks of [{}, coloured]) expect(tiles(typed(MAZE, looks, note))).toBe(MAZE);
    },
  );

  test('is told of where it gives a second wall symbol another meaning', () => {
    const tried = MAZE.replace('xoooxooEx', 'x???xooEx');
    expect(typed(tried, { '?': { text: 'x' } }, 'x = tried, backtracked').warnings).toMatchObject([
      { isGuess: true, message: expect.stringContaining('"x" is a wall, as usual') },
    ]);
  });

  test('may build the walls of a sweet', () => {
    const looks = { x: { text: '🍫', fill: '#c68642' }, o: {} };
    const reading = typed(MAZE, looks, ['🍫', 'chocolate wall']);
    expect(reading.ok ? tiles(reading) : reading.readings[0].summary).toMatch(/^x{9} xSx|walls of "🍫"/);
  });

  test('makes no keys of a colour that it calls the open list', () => {
    const blue = { fill: '#bdd7ee' };
    const maze = drawn(MAZE.replace('xSxooooox xoxoxxxox', 'xSx?????x xox?xxx?x'), { '?': blue });
    expect(tiles(read([maze, [4, 15, [[blue, { text: 'open list' }]]]]))).toBe(MAZE);
  });

  test('may make S a sweet in a phrase, where P is the start', () => {
    const maze = MAZE.replace('xSxooo', 'xSxo?o');
    const reading = typed(maze, { S: { text: 'P' }, '?': { text: 'S' } }, 'S = yummy Snickers');
    expect(tiles(reading)).toBe(maze.replace('?', 'R'));
  });

  test('may make P a portal in a phrase, where S is the start', () => {
    const maze = MAZE.replace('xSxooo', 'xSxo?o');
    expect(typed(maze, { '?': { text: 'P' } }, 'P = magic portal').design.items).toMatchObject([
      { effect: 'portal' },
    ]);
  });

  test.each(['opens the red gate', 'opens red door'])('makes a key of what %s', (label) => {
    const looks = { '?': { text: 'K' }, '!': { text: 'D' } };
    const reading = typed(MAZE.replace('xSxooo', 'xSx?o!'), looks, `K = ${label}`, 'D = red gate');
    const roles = reading.ok ? reading.drawing.looks : reading.readings[0].answers.roles;
    expect(roles).toContainEqual(expect.objectContaining({ look: { text: 'k' }, role: 'red-key' }));
  });

  test('asks about what opens with a key', () => {
    const looks = { '?': { text: 'K' }, '!': { text: 'D' } };
    const { questions } = typed(
      MAZE.replace('xSxooo', 'xSx?o!'),
      looks,
      'K = red key',
      'D = opens with red key',
    );
    expect(questions).toMatchObject([{ look: { text: 'd' } }]);
  });

  test('needs none to offer walls of a sweet, though the ends are coloured', () => {
    const looks = { x: { text: '🍫' }, o: {}, S: { text: 'S', fill: '#00ffff' } };
    expect(typed(MAZE, looks).readings[0].summary).toContain('walls of "🍫"');
  });

  test('may mention the exit in a phrase, whatever the symbol usually means', () => {
    const { readings } = typed(MAZE, { E: { text: '>' } }, ['>', 'stairs down (exit)'], ['#', 'wall']);
    expect(readings[0].summary).toContain('">" as Door');
  });

  test('may take both a start’s letter and an exit’s for other things', () => {
    const looks = { S: { text: 'd' }, E: { text: 'g' }, 1: { text: 'A' }, 2: { text: 'E' } };
    const key = [
      ['#', 'mur'],
      ['d', 'départ'],
      ['g', 'gardien'],
      ['A', 'aiguille'],
      ['E', 'éther'],
    ];
    const { problems, readings } = typed(MAZE.replace('xSxooooox', 'xSx1oo2ox'), looks, ...key);
    expect(problems.filter(({ message }) => message.includes('of several'))).toEqual([]);
    expect(readings.map(({ flags }) => flags.join(' '))).toContainEqual(
      expect.stringMatching(/J5=floor.*K9=exit/),
    );
  });
});

test('a ruled field, partly worked through by a search, keeps its blank cells as floor', () => {
  const field = [
    'offffxxfffxfoo fcccccccccccEx fccccccccccxxx fccccxxxfffffo xccccccxoooooo',
    'xccccccxoooooo xccccccxooooxx fScccccxoooooo offfffffxooooo ooooooooxooooo',
  ].join(' ');
  const ruled = { top: 'thin', right: 'thin', bottom: 'thin', left: 'thin' };
  const paints = { c: { fill: '#f8cbad' }, f: { fill: '#e2efda' }, x: { fill: '#404040' } };
  const looks = {
    o: ruled,
    x: { ...ruled, ...paints.x },
    c: { ...ruled, ...paints.c, text: '17' },
    f: { ...ruled, ...paints.f, text: '19' },
    S: { ...ruled, fill: '#00b050', text: 'Start' },
    E: { ...ruled, fill: '#ff0000', text: 'Goal' },
  };
  const key = [
    [paints.c, { text: 'closed list' }],
    [paints.f, { text: 'frontier' }],
    [paints.x, { text: 'obstacle' }],
  ];
  expect(tiles(read([drawn(field, looks), [3, 19, key]]))).toBe(field.replace(/[cf]/g, 'o'));
});

test.each(['final path', 'start of route'])('a route that the key calls "%s" is no end', (label) => {
  const [maze, ROUTE] = [
    'xxxxxxxxx xSxrrrrrx xrxrxxxrx xrrrxrrrx xoxxxrxxx xoooxrrEx xxxxxxxxx',
    { fill: '#a9d08e' },
  ];
  expect(tiles(read([drawn(maze, { r: ROUTE }), [4, 14, [[ROUTE, { text: label }]]]]))).toBe(MAZE);
});

describe('a text file', () => {
  const inDigits = (row) => [...row].map((tile) => 'oxSE'.indexOf(tile)).join(', ');
  const readLines = (...lines) => readTexts({ 'maze.txt': lines.join('\n') });

  test.each(['x xx ,S x  ,x    ,x  x ,  xF ', 'S    ,#### ,     , ### ,  E# '])(
    'whose only way leads through spaces at the ends of its lines is offered with them: %s',
    async (lines) => {
      const { readings } = await readLines(...lines.split(','));
      expect(readings.map(({ flags }) => flags[1])).toContain('A1:E5');
    },
  );

  test.each([
    ['whose bars line up', '+---+---+,|S  |  E|,+   +   +,|   |   |,+       +,+---+---+'],
    ['of dashes and bars', '---------,|S  |   |,|   |   |,|-- --- |,|   |  E|,---------'],
    ['that cannot be won', '+-+-+-+-+,|S  |   |,+-+ + + +,|   |   |,+ +-+-+ +,|   |  E|,+-+-+-+-+'],
  ])('of line art %s is read as drawn', async (_, lines) => {
    const drawnAs = lines.replaceAll(' ', 'o').replace(/[-+|]/g, 'x').replaceAll(',', ' ');
    expect(tiles(await readLines(...lines.split(',')))).toBe(drawnAs);
  });

  test('of padded columns between two rules of dashes is cut at its bars', async () => {
    const rows = MAZE.split(' ').map((row) => `| ${[...row.replaceAll('o', ' ')].join(' | ')} |`);
    expect(tiles(await readLines('-'.repeat(37), ...rows, '-'.repeat(37)))).toBe(MAZE);
  });

  test('keeps an item that is listed in a line as long as its rows', async () => {
    const rows = ['############', '#S  #      #', '# # # #### #', '# #      #E#', '############'];
    const { design } = await readLines(...rows, '', 'name,x,y', 'Snickers,3,1', 'xoxo');
    expect(design.items).toMatchObject([{ x: 3, y: 1 }]);
  });

  test('with no outer wall is no wider for a space after each row', async () => {
    expect(tiles(await readLines('S   # ', '### # ', '#   # ', '# ### ', '#   E '))).toBe(
      'Sooox xxxox xooox xoxxx xoooE',
    );
  });

  test('with a space after each closed row is no wider for it', async () => {
    expect(tiles(await readLines(...MAZE.split(' ').map((row) => `${row} `)))).toBe(MAZE);
  });

  test('keeps a row whole that holds a comma', async () => {
    const { questions } = await readLines(...MAZE.replace('xoooxooox', 'xo,oxooox').split(' '));
    expect(questions).toEqual([{ about: 'look', look: { text: ',' }, suggestion: 'floor' }]);
  });

  test('keeps a row whole that is full of the author’s own floor', async () => {
    const rows = ['WWWWWWWWW', 'WSWLLLWLW', 'WLWLWWWLW', 'WLLLLLLLE ', 'WWWWWWWWW'];
    expect(tiles(await readLines(...rows))).toBe('xxxxxxxxx xSxoooxox xoxoxxxox xoooooooE xxxxxxxxx');
  });

  test.each([
    [
      'lines above it that give its size and start',
      ['7, 9', '1, 0', ...MAZE.split(' ').map(inDigits)],
      'A3:I9',
    ],
    ['a short row', MAZE.replace('xoooxooox', 'xoooxooo').split(' '), 'A1:I7'],
  ])('with %s is offered as it is', async (_, lines, cells) => {
    const { readings } = await readLines(...lines);
    expect(readings[0].flags.slice(0, 2)).toEqual(['--cells', cells]);
  });

  test('is offered with its ends both ways round where only one has a usual letter', async () => {
    const { readings } = await readLines(...MAZE.replace('S', 'D').replace('E', 'A').split(' '));
    expect(readings.map(({ summary }) => summary)).toContainEqual(
      expect.stringContaining('"D" as Start, "A" as Door'),
    );
  });

  test('with no outer wall is offered with walls of either digit, and the same ends', async () => {
    const { readings } = await readLines('S,0,0,0', '1,1,1,0', '0,0,1,0', '0,0,1,D');
    expect(readings.map(({ summary }) => summary)).toEqual(
      expect.arrayContaining(['0', '1'].map((digit) => `A1:D4, with walls of "${digit}", "D" as Door`)),
    );
  });

  test('with bars in some of its lines is not cut at them', async () => {
    const lines = '######### #S-O-O#O# #|###|#|# #O-O#O-O# #|#|###|# #O#O-O#E# #########'.split(' ');
    const { questions } = await readLines(...lines);
    expect(questions.map(({ look }) => look.text)).toEqual(['|', '-']);
  });

  test.each([
    ['walls of bars', (row) => row.replaceAll('x', '|').replaceAll('o', ' ')],
    ['round brackets', (row) => `(${inDigits(row)}),`],
    ['a name for each row', (row, y) => `row${y} = (${inDigits(row)})`],
    ['spaced braces', (row) => `{ ${inDigits(row)} },`],
    ['a name for its list', (row, y) => `${y ? '' : 'int maze[7][9] = ['}[${inDigits(row)}],`],
  ])('with %s is read whole', async (_, lineOf) => {
    expect(tiles(await readLines(...MAZE.split(' ').map(lineOf)))).toBe(MAZE);
  });

  test('of wide numbers is read between lines that give its size and start', async () => {
    const rows = MAZE.split(' ').map((row) =>
      [...row].map((tile) => ({ x: '-1', o: '0' })[tile] ?? tile).join(' '),
    );
    expect(tiles(await readLines('7 9', ...rows, '1 1'))).toBe(MAZE);
  });

  test('of four columns between two rules is cut at its bars', async () => {
    const rows = ['x|x|x|x', 'x|S|o|x', 'x|x|o|x', 'x|E|o|x', 'x|x|x|x'];
    expect(tiles(await readLines('=======', ...rows, '======='))).toBe('xxxx xSox xxox xEox xxxx');
  });

  test('may have a note of its start right under it', async () => {
    expect(tiles(await readLines(...MAZE.split(' ').map(inDigits), 'Start position = (1,1)'))).toBe(MAZE);
  });

  test('may have a note of its start right under it, however small it is', async () => {
    const small = 'xxxxx xSoox xxxox xEoox xxxxx';
    expect(tiles(await readLines(...small.split(' ').map(inDigits), 'Start = (1,1)'))).toBe(small);
  });

  test('that is a table between two rules is cut at its bars', async () => {
    const rows = MAZE.split(' ').map((row) => `|${[...row].join('|')}|`);
    expect(tiles(await readLines('='.repeat(19), ...rows, '='.repeat(19)))).toBe(MAZE);
  });

  test('with walls of dots is offered so', async () => {
    const maze = [
      '___._______. .._._....._. ___._.__e._. _..._._..._. _.u._.___._.',
      '_._._..._._. _._._______. _._......._. _._________. ............',
    ].join(' ');
    const { readings } = await readLines(...maze.split(' ').map((line) => line.replaceAll('_', ' ')));
    expect(readings.map(({ summary }) => summary)).toContain('A1:L10, with walls of ".", "u" as Start');
  });
});
