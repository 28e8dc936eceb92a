import { describe, expect, test } from 'vitest';
import { cellsOf, filled } from '../../../fixtures/drawn-sheets';
import { read as readDrawn, tiles } from '../../../fixtures/read-drawn';

const RAINBOW = ['#ff0000', '#ffc000', '#ffff00', '#92d050', '#00b0f0', '#7030a0'];
const read = (...blocks) => readDrawn(blocks);
const WORDS = {
  o: {},
  S: { text: 'Start' },
  E: { text: 'End' },
  R: { text: 'Snickers' },
  H: { text: 'Candy Cane' },
};

/** Each wall has the colour that `stripeAt` numbers. */
const striped = (maze, stripeAt, looks = {}) => [
  2,
  1,
  cellsOf(maze, { ...WORDS, ...looks }).map((row, y) =>
    row.map((cell, x) => (cell.text === 'x' ? { fill: RAINBOW[stripeAt(x, y) % RAINBOW.length] } : cell)),
  ),
];

describe('walls in the colours of the rainbow', () => {
  const MAZE = [
    'xxxxxxxxxxxx xSoooxooooHx xoxxoxoxxxxx xoxRoxooooox xoxxxxoxxxox xooooooxooox',
    'xxxxoxxxoxxx xHoooxooooox xoxxxxoxxxox xooooxRxooEx xxxxxxxxxxxx',
  ].join(' ');

  test('are no key to the sweets beside them', () => {
    expect(tiles(read(striped(MAZE, (_, y) => y)))).toBe(MAZE);
  });

  test('may have the red of the exit', () => {
    const looks = { S: { text: 'S', fill: '#00ff00' }, E: { text: 'E', fill: RAINBOW[0] } };
    expect(tiles(read(striped(MAZE, (x, y) => x + 2 * y, looks)))).toBe(MAZE);
  });

  test('take in a dab of another strong colour with a warning', () => {
    const dabbed = MAZE.replace('xoxRoxooooox', 'xoxRoxooopox');
    const { warnings } = read(striped(dabbed, (_, y) => y, { p: { fill: '#833c0c' } }));
    expect(warnings).toMatchObject([{ cell: 'K6', message: expect.stringContaining('counts as a wall') }]);
  });

  test('take in three such dabs with a warning', () => {
    const dabbed = MAZE.replace('xoxRoxooooox', 'xoxRoxooppox').replace('xHoooxooooox', 'xHoooxoooopx');
    const { warnings } = read(striped(dabbed, (_, y) => y, { p: { fill: '#833c0c' } }));
    expect(warnings).toMatchObject([
      { marks: { length: 3 }, message: expect.stringContaining('counts as a wall') },
    ]);
  });

  test('do not take in a pale patch on the floor', () => {
    const patched = MAZE.replace('xoxRoxooooox', 'xoxRpxooopox').replace('xHoooxooooox', 'xHoooxoooopx');
    const reading = read(striped(patched, (_, y) => y, { p: { fill: '#e2efda' } }));
    expect([tiles(reading), reading.warnings.length]).toEqual([MAZE, 1]);
  });
});

test('walls that a key names are not outdone by all that lies off the route', () => {
  const rows = [
    'ooxxoooooooxoxo xooooxooxxorrrE vooooooooorrxxo vvovooooxrrrxoo vvxvxxxoorxxooo vxvvvxoxoroxoxo vvvvvvvoorxooxo',
    'xvvvvxxvorxoooo vvvvvvvvvroooxo vvvxvvvvvrooooo xvvxvxxvvrvxxxo vvvvxvvvvrvvxxx vvvvvvxvvrvxoxx xvrrrrrrrrxvxoo xSrxvxvxxvvvxox',
  ].join(' ');
  const looks = { x: { fill: '#000000' }, v: { fill: '#b7dee8' }, r: { fill: '#ffc000' }, o: {} };
  const key = [
    [looks.x, { text: 'obstacle' }],
    [looks.v, { text: 'visited' }],
    [looks.r, { text: 'solution' }],
  ];
  const { readings } = read([1, 1, cellsOf(rows, looks)], [1, 17, key]);
  expect(readings.map(({ summary }) => summary)).toContainEqual(
    expect.stringMatching(/^B2:P16 .* of black$/),
  );
});

test('a highlighted route in a shade of one of many wall colours is asked about', () => {
  const maze = [
    'xxxxxxxxxxxxxxxxxxxxxx xSrrrrrrrrrxxxxxoooxxx xoRooooooorrrrrrrrrrrx xoooooooooooooooxoxorx',
    'xooooxxooooxooooxoxorx xooxxxxxoooxooooxoooEx xxxxxxxxxxxxxxxxxxxxxx',
  ].join(' ');
  const [row, column, cells] = striped(maze, (_, y) => y + 3, { r: { fill: '#a9d08e' } });
  const ruled = { top: 'thin', right: 'thin', bottom: 'thin', left: 'thin' };
  const { questions } = read([row, column, filled(7, 22, ruled)], [row, column, cells]);
  expect(questions).toMatchObject([{ look: { fill: '#a9d08e' } }]);
});

test('a colour that the key calls by an unknown word is offered as more walls', () => {
  const rows = [
    'xxxxxxxxxxxxxxxx xsooorrroooorrrx xoooorrrorrorrrx xrrooooooorrooox xrroorrrooorooox xooorrrooooorrox',
    'xooooooorrrorrox xrrrorrorrroooox xrrrorroooorrrox xooooorrroorrrex xxxxxxxxxxxxxxxx',
  ].join(' ');
  const fills = { x: '#000000', r: '#f4b084', s: '#00b0f0', e: '#7030a0' };
  const looks = {
    o: {},
    ...Object.fromEntries(Object.entries(fills).map(([tile, fill]) => [tile, { fill }])),
  };
  const key = Object.entries({ x: 'wall', r: 'shelves', s: 'start', e: 'exit' }).map(([tile, text]) => [
    looks[tile],
    { text },
  ]);
  const { readings } = read([1, 1, cellsOf(rows, looks)], [1, 19, key]);
  expect(readings.map(({ summary }) => summary)).toContainEqual(
    expect.stringMatching(/walls of (black and orange|orange and black)/),
  );
});
