import { describe, expect, test } from 'vitest';
import { cellsOf, filled } from '../../../fixtures/drawn-sheets';
import { read, tiles } from '../../../fixtures/read-drawn';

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
  test('are told of where they may be sweets', () => {
    const reading = read([drawn(MAZE.replace('xSxooooox', 'xSxo5oo5x'))]);
    expect([tiles(reading), reading.warnings]).toMatchObject([
      MAZE,
      [{ cell: 'H5', leftOut: { typed: '5' } }],
    ]);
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
