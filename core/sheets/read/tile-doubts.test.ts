import { describe, expect, test } from 'vitest';
import { cellsOf, tabWith, texts } from '../../../fixtures/drawn-sheets';
import { gridCsv, readTexts } from '../../../fixtures/sheet-files';
import { propose } from '../../asking/proposal';
import { inspect } from './inspect';

const LOCKED = 'xxxxxxxxxxx xS__x___x_x x_x_2_x_4_x x1x_x3x_xEx xxxxxxxxxxx';
const RINK = 'xxxxxxxxxxx xS_2111___x x__1111_x_x x__1111_xEx xxxxxxxxxxx';
const [RED, BLUE, PALE] = ['#ff0000', '#0000ff', '#bde7ff'];

/** Each digit of the drawing is a text or a cell, and is blank if it is not given. */
function files(drawing, cells, { key = [], wall = { text: 'x' } } = {}) {
  const looks = Object.fromEntries(
    [0, 1, 2, 3].map((at) => [
      at + 1,
      typeof cells[at] === 'string' ? { text: cells[at] } : (cells[at] ?? {}),
    ]),
  );
  const blocks = [
    [1, 1, cellsOf(drawing, { ...looks, x: wall })],
    [1, 14, key],
  ];
  return { sheets: [tabWith(blocks)], unread: [] };
}
const PAINTED = { wall: { fill: '#000000' } };
const read = (sheets, answers = {}) => inspect(sheets, answers).reading;
const suggested = (sheets) => read(sheets).questions?.map(({ suggestion }) => suggestion);
const effects = ({ design }) => design.items.map(({ effect }) => effect).sort();
const accepted = (sheets) => effects(read(sheets, propose(sheets, {}).guessed));

describe.each([
  ['typed', {}],
  ['painted', PAINTED],
])('among %s walls', (_, style) => {
  test.each([
    ['key,gate', 'red'],
    ['key,door', 'red'],
    ['K,G', 'red'],
    ['🔑,🚪', 'red'],
    ['green key,gate', 'green'],
    ['gren key,locked door', 'green'],
  ])('%s is asked about, as a %s key and its gate', (pair, hue) => {
    const sheets = files(LOCKED, pair.split(','), style);
    expect(read(sheets).ok).toBe(false);
    expect(accepted(sheets)).toEqual([`${hue}-gate`, `${hue}-key`]);
  });

  test.each(['🔵🔑,🔵🔒', 'Blue Key,Blue Door', 'llave azul,puerta azul'])('%s needs no question', (pair) => {
    expect(effects(read(files(LOCKED, pair.split(','), style)))).toEqual(['blue-gate', 'blue-key']);
  });

  test('a pair of another colour is offered one that is not in use', () => {
    const sheets = files(LOCKED, ['red key', 'red gate', 'gold key', 'gold gate'], style);
    expect(suggested(sheets).sort()).toEqual(['green-gate', 'green-key']);
  });

  test.each([
    ['slippery floor', 'ice'],
    ['ice path', 'ice'],
    ['floor (sticky)', 'toffee'],
    ['go left only', 'arrow-left'],
  ])('what the key calls "%s" is asked about as %s', (label, tile) => {
    expect(suggested(files(RINK, ['~', '~'], { ...style, key: texts(`~,${label}`) }))).toEqual([tile]);
  });

  test.each(['one-way path', 'one way door'])('an arrow that the key calls "%s" is an arrow', (label) => {
    const sheets = files(LOCKED, ['', '>'], { ...style, key: texts(`>,${label}`) });
    expect(effects(read(sheets))).toEqual(['arrow-right']);
  });

  test('keys and gates take the colours of their cells', () => {
    const on = (key, gate) => [RED, BLUE].flatMap((fill) => [key, gate].map((text) => ({ text, fill })));
    const all = ['blue-gate', 'blue-key', 'red-gate', 'red-key'];
    expect(accepted(files(LOCKED, on('key', 'gate'), style))).toEqual(all);
    const names = ['red key', 'red gate', 'blue key', 'blue gate'];
    const key = on('K', 'G').map((cell, at) => [cell, { text: names[at] }]);
    const keyed = read(files(LOCKED, on('K', 'G'), { ...style, key }));
    expect([effects(keyed), keyed.warnings]).toEqual([all, []]);
  });

  test("a cell in a key's colour is asked about as its gate", () => {
    const sheets = files(LOCKED, ['red key', { fill: RED }, 'blue key', { fill: BLUE }], style);
    expect(suggested(sheets).sort()).toEqual(['blue-gate', 'red-gate']);
  });

  test('a patch of colour with "ice" written on it once is asked about', () => {
    const sheets = files(RINK, [{ fill: PALE }, { fill: PALE, text: 'ice' }], style);
    expect(accepted(sheets)).toEqual(Array(12).fill('ice'));
  });

  test.each(['Ice', 'Candy Cane'])('a room carpeted with %s needs no floor', (name) => {
    const room = 'xxxxxxx xS1111x x11x11x x1111Ex xxxxxxx';
    const key = [[{ fill: PALE }, { text: name }]];
    for (const sheets of [files(room, [name], style), files(room, [{ fill: PALE }], { ...style, key })])
      expect(read(sheets)).toMatchObject({ warnings: [], design: { width: 7, items: { length: 12 } } });
  });

  test('the only door is the exit, beside a key too', () => {
    const { design } = read(
      files(LOCKED.replace('3', '_').replace('E', '3'), ['red key', '', 'door'], style),
    );
    expect(design.exit).toEqual({ x: 9, y: 3 });
  });

  test('an answer stands', () => {
    const roles = ['key', 'gate'].map((text) => ({ look: { text }, role: 'floor' }));
    expect(effects(read(files(LOCKED, ['key', 'gate'], style), { roles }))).toEqual([]);
  });
});

test('a slab of colour is no maze of its own, and never passes for floor unremarked', () => {
  const slab = [{ fill: PALE }, { fill: PALE }];
  const { problems = [], warnings } = read(files(RINK, slab, PAINTED));
  expect([...problems, ...warnings]).toMatchObject([{ cell: 'E3' }]);
  expect(read(files(RINK, slab)).warnings).toMatchObject([
    { message: expect.stringContaining('If it is ice') },
  ]);
});

test('a key "for the door" is no exit', () => {
  const key = texts('K,key for the door', 'L,locked door');
  expect(accepted(files(LOCKED, ['K', 'L'], { key }))).toEqual(['red-gate', 'red-key']);
});

test('a misspelt tile never passes for the floor', () => {
  const room = 'xxxxxxx xS1111x x11x11x x1111Ex xxxxxxx';
  expect(suggested(files(room, ['tofee']))).toEqual(['toffee']);
  expect(suggested(files(room, ['icy'], PAINTED))).toEqual(['ice']);
});

test('the command is told the flag for what is suggested', () => {
  expect(read(files(LOCKED, ['red key', 'gate'])).problems[0].flags).toMatch(/^--text F4=red-gate or /);
});

test('a list is offered the tile that a name speaks of', async () => {
  const items = 'name,x,y\nblu door,2,1\narrow →,3,1\nKey (blue),4,1';
  const { questions } = await readTexts({ maze: gridCsv('xxxxxxx xSoooEx xxxxxxx'), items });
  expect(questions.map(({ suggestion }) => suggestion)).toEqual(['blue-gate', 'arrow-right']);
});
