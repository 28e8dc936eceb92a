import { describe, expect, test } from 'vitest';
import { gridCsv, pillarsCsv, readTexts, textFile } from '../../../fixtures/sheet-files';
import { titleFromName } from '../file-names';
import { readLevel } from './read-level';

const ROOM = gridCsv('xxxxx xooox xoxoo xxxxx');
const CLOSED = gridCsv('xxxxx xooox xoxox xxxxx');
const at = (x, y) => ({ x, y });
const withItems = (rows, answers) => readTexts({ maze: ROOM, items: `name,x,y\n${rows}` }, answers);
const saying = (text, place = {}) => ({ ...place, message: expect.stringContaining(text) });

describe('the grid', () => {
  test.each([
    ['no separators', 'xxxxx\nxooox\nxoxoo\nxxxxx'],
    ['no separators, under a title', 'My maze, v2\n#####\n#   #\n# #\n#####'],
    ['no separators, saved from a spreadsheet', '#####,,\n#...#,,\n#.#..,,\n#####,,'],
    ['spaces as separators', '1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 0\n1 1 1 1 1'],
    ['doubled carriage returns', gridCsv('xxxxx x___x x_x__ xxxxx').replaceAll('\n', '\r\r\n')],
    ['a title that is also a tile', `A\n${ROOM}`],
    ['a title with a stray quote', `"Best" maze\n${ROOM}`],
    ['a column of remarks', ROOM.replace('\n', ',Remarks\n').concat(',the last row')],
    ['named columns', `c1,c2,c3,c4,c5\n${ROOM}`],
    ['notes below and beside', `${ROOM.replace('\n', ',,x is a wall\n')}\n\nDrawn on Monday`],
  ])('reads with %s', async (_, maze) => {
    expect(await readTexts({ maze })).toMatchObject({
      design: (await readTexts({ maze: ROOM })).design,
      warnings: [],
    });
  });

  test.each([
    ['a whole first row of slips', `q,q,q,q,q\n${ROOM}`, { cell: 'A1' }],
    ['a last row typed into one cell', `${ROOM}\nxxxxx`, { row: 5 }],
    ['a last row with other separators', `${ROOM}\nx;x;x;x;x`, { row: 5 }],
    ['a last row cut short', `${ROOM}\nx`, saying('sticks out', { row: 5 })],
    ['a last column of slips', ROOM.replace(/$/gm, ',wal'), saying('sticks out', { cell: 'F1' })],
    ['one long row', gridCsv('xxxxx xoooxx xoxoo xxxxx'), saying('sticks out', { cell: 'F2' })],
    ['a zero for an o', gridCsv('xxxxx xo0ox xoxoo xxxxx'), saying('the letter "o"', { cell: 'C2' })],
    ['a misspelt sweet', ROOM.replace('o,o,o', 'o,Snikers,o'), saying('"Snickers"', { cell: 'C2' })],
    ['an empty file', '', saying('empty')],
    ['a binary file', '\0\u0001\u0002PNG\0\0\0\0\0', saying('not a CSV file')],
    ['some other table', 'town,people\nNorth,1\nSouth,20', saying('not a grid')],
    ['a list of items alone', 'name,x,y\nDoor,1,1', saying('no maze')],
  ])('refuses %s', async (_, maze, problem) => {
    expect((await readTexts({ maze })).problems).toContainEqual(expect.objectContaining(problem));
  });

  test('a blank row is floor only where blank is the floor', async () => {
    expect((await readTexts({ maze: 'x,s,x\n\nx,,x\nx,e,x' })).design.height).toBe(4);
    expect((await readTexts({ maze: 'x,s,x\n\nx,o,x\nx,e,x' })).design.height).toBe(3);
  });

  test('repeats are folded, and a picture shows their cells', async () => {
    const reading = await readTexts({ maze: gridCsv('xxxxx xqQox xzx_o xxxxx') });
    const marks = [
      { row: 1, column: 1 },
      { row: 1, column: 2 },
    ];
    expect(reading.problems).toMatchObject([
      saying('C2', { cell: 'B2', marks, picture: 0 }),
      { cell: 'B3', picture: 0 },
    ]);
    expect(reading.warnings).toMatchObject([{ cell: 'D3' }]);
    expect(reading.pictures[0].rows[1]).toEqual(['x', 'q', 'Q', 'o', 'x']);
  });

  test('a large maze has the walls that its text shows, quoted or not', async () => {
    const maze = pillarsCsv(301);
    const walls = maze.replace(/[,\n]/g, '').replaceAll('x', '1').replaceAll('o', '0');
    for (const text of [maze, maze.replaceAll('x', '"x"'), `Title\n${maze.replaceAll(',', ';')}`]) {
      expect((await readTexts({ maze: text })).design.walls.join('') === walls).toBe(true);
    }
  });

  test('the picture of a large sheet is a window around the fault', async () => {
    const { pictures } = await readTexts({ maze: pillarsCsv(301).replace(/x\n$/, 'q') });
    expect(pictures).toMatchObject([
      { corner: { row: 201, column: 201 }, rowCount: 301, rows: { length: 100 } },
    ]);
    expect(pictures[0].rows[99][99]).toBe('q');
  });

  test('asks which digit is the wall where the border has both, and takes any symbol as the wall', async () => {
    const { problems } = await readTexts({ maze: gridCsv('00011 11001 01100') });
    expect(problems[0].flags).toBe('--wall 0 or --wall 1');
    const maze = gridCsv('2010 0010 1003');
    const { design } = await readTexts({ maze }, { wall: '1' });
    expect(design.walls.join('')).toBe('001000101000');
    expect((await readTexts({ maze: 's.*.\n..*.\n*..e' }, { wall: '*' })).design).toEqual(design);
  });
});

describe('the ends', () => {
  test.each([
    ['two gaps', 'xxoxx oooox xxxxx', at(2, 0), at(0, 1)],
    ['a wide gap counts once', 'xooxx xooox xxxox', at(1, 0), at(3, 2)],
    ['a gap that holds an end does not count', 'xxoxx xooox xxxsx', at(3, 2), at(2, 0)],
    ['one gap and an exit', 'xxxxx xeooo xxxxx', at(4, 1), at(1, 1)],
    ['an exit on the first floor cell', 'xxxxx xeoox xxxxx', at(2, 1), at(1, 1)],
  ])('%s', async (_, drawing, start, exit) => {
    expect((await readTexts({ maze: gridCsv(drawing) })).design).toMatchObject({ start, exit });
  });

  test('a choice beats a row, which beats a marker', async () => {
    const sheets = { maze: gridCsv('xxxxx xsoox xoxoe xxxxx'), items: 'Start,2,1' };
    expect((await readTexts(sheets)).design.start).toEqual(at(2, 1));
    expect((await readTexts(sheets, { start: at(3, 1) })).design.start).toEqual(at(3, 1));
  });

  test('the question offers a reading with both', async () => {
    const { questions, readings } = await readTexts({ maze: `My maze\n${CLOSED.replace(/^/gm, ',,')}` });
    expect(questions).toEqual([{ about: 'ends', missing: ['start', 'exit'] }]);
    expect(readings[0].flags.join(' ')).toBe('--cells C2:G5 --text C2=wall --start 1,1 --exit 3,2');
  });

  test.each([[at(2, 2)], [at(9, 9)], [at(3, 1)]])(
    'a chosen start %o that no longer fits is asked again',
    async (start) => {
      const reading = await readTexts({ maze: CLOSED }, { start, exit: at(3, 1) });
      expect(reading).toMatchObject({
        problems: { length: 1 },
        questions: [{ missing: ['start'] }],
      });
    },
  );

  test('two starts are a question', async () => {
    const reading = await readTexts({ maze: gridCsv('xxxxx xsosx xoxoe xxxxx') });
    expect(reading).toMatchObject({
      problems: [saying('D2', { cell: 'B2' })],
      questions: [{ missing: ['start'] }],
    });
  });
});

describe('items', () => {
  test('misplaced ones are left out, each kind with its warning', async () => {
    const reading = await withItems('Apple,2,1\nApple,2,1\nApple,0,0\nApple,-1,9\nApple,1,1\nApple,4,2');
    expect(reading.design.items).toMatchObject([{ effect: 'heal', x: 2, y: 1 }]);
    expect(reading.warnings.map(({ row }) => row)).toEqual([3, 4, 5, 6, 7]);
  });

  test('a sheet that counts from 1 is told so', async () => {
    const reading = await withItems('Tomatoes,3,2\nDoor,5,3');
    expect(reading.problems).toMatchObject([saying('outside', { row: 3 }), saying('count from 1')]);
    expect((await withItems('Apple,4,3\nApple,2,3')).warnings).toContainEqual(
      expect.objectContaining(saying('count from 1')),
    );
  });

  test('an unknown name is asked about once, with the nearest as a suggestion', async () => {
    const rows = 'Sponge,2,1\nsponges,3,1\nTwizler,1,2';
    expect((await withItems(rows)).questions).toEqual([
      { about: 'effect', name: 'Sponge' },
      { about: 'effect', name: 'Twizler', suggestion: 'trap' },
    ]);
    const { design } = await withItems(rows, { effects: { Sponge: 'heal', Twizler: 'start' } });
    expect(design).toMatchObject({ start: at(1, 2), items: [{ effect: 'heal' }, { effect: 'heal' }] });
  });

  test('all problems come at once', async () => {
    const { problems } = await withItems('Apple,1.5,\n,2,1\nApple,two,1\nconstructor,3,1');
    expect(problems.map(({ cell }) => cell)).toEqual(['B2', 'C2', 'A3', 'B4', 'A5']);
  });

  test('a faulty first row of a list with no headings is no title', async () => {
    const { problems } = await readTexts({ maze: ROOM, items: 'Apple,2,\nApple,3,1\nApple,1,2' });
    expect(problems).toMatchObject([{ cell: 'C1' }]);
  });
});

describe('settings', () => {
  test.each([
    'stamina,0',
    'heal,-1',
    'range,2.5',
    'trap,lots',
    'stamina,"1,000"',
    'stamina,1,500',
    'stamnia,9',
    'heal,1\nheal,2',
  ])('refuses %j', async (rows) => {
    const { problems } = await readTexts({ maze: ROOM, settings: `setting,value\n${rows}` });
    expect(problems).toMatchObject([{ file: 'settings.csv', cell: expect.any(String) }]);
  });

  test('a value in the wrong column gets a warning', async () => {
    const { warnings } = await readTexts({ maze: ROOM, settings: 'setting,value\nstamina,,12' });
    expect(warnings).toMatchObject([{ cell: 'B2' }]);
  });

  test('an unknown one is a warning', async () => {
    const reading = await readTexts({ maze: ROOM, settings: 'Stamina,OFF\ncolour,Red' });
    expect(reading).toMatchObject({ design: { settings: { stamina: 'off' } }, warnings: [{ cell: 'A2' }] });
  });
});

test('two mazes at once are refused', async () => {
  expect((await readTexts({ one: ROOM, two: ROOM })).problems).toMatchObject([saying('second maze')]);
});

test('progress only rises, and ends at 1', async () => {
  const shares = [];
  await readLevel([textFile('maze.csv', pillarsCsv(401))], {}, (share) => shares.push(share));
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBe(1);
});

test('a level with no title is named after its file', () => {
  const names = ['Candy Shop - maze-layout (1).csv', 'shop_maze.csv', 'Corn maze.xlsx', 'maze.csv'];
  expect(names.map(titleFromName)).toEqual(['Candy Shop', 'shop', 'Corn maze', 'Maze']);
});
