import { describe, expect, test } from 'vitest';
import { cellsOf, tabWith } from '../../../fixtures/drawn-sheets';
import { gridCsv, readTexts, textFile } from '../../../fixtures/sheet-files';
import { EFFECTS, ITEMS } from '../../level/items';
import { inspect } from './inspect';
import { readAnswered } from './read-level';

const MAZE = gridCsv('xxxxxxx xSooooX xoxoxox xoooxEx xxxxxxx');
const withCells = (...cells) => MAZE.replace('S,o,o,o', ['S', ...cells, 'o', 'o'].slice(0, 4).join(','));
const effects = ({ design, problems }) => design?.items.map(({ effect }) => effect) ?? problems[0].message;
const painted = (drawing) => {
  const cells = cellsOf(drawing, { x: { fill: '#000000' }, o: {} });
  return inspect({ sheets: [tabWith([[1, 1, cells]])], unread: [] }, {}).reading;
};

test.each(EFFECTS)(
  '%s is typed in the maze, named in a key, listed, or given as an effect',
  async (effect) => {
    const { name } = ITEMS[effect];
    for (const texts of [
      { maze: withCells(name.toLowerCase()) },
      { maze: `${withCells('Q')}\n\nQ,${name}` },
      { maze: MAZE, items: `name,x,y\n${name},2,1` },
      { maze: MAZE, items: `${name},2,1` },
      { maze: MAZE, items: `name,x,y,effect\nThing,2,1,${effect}` },
      { maze: MAZE, items: `Thing,2,1,${effect}` },
    ]) {
      const reading = await readTexts(texts);
      expect([effects(reading), reading.warnings], JSON.stringify(texts)).toEqual([[effect], []]);
    }
  },
);

test.each([
  ['arrow-right', '→ > -> --> => ➡️ ▶ right-arrow'],
  ['arrow-left', '← < <- ⬅️'],
  ['arrow-up', '↑ ^ ⬆️ ▲'],
  ['arrow-down', '↓ ⬇️ ▼'],
  ['ice', '🧊 ❄️ ICE'],
  ['toffee', '🍯 toffees'],
  ['blue-gate', 'BlueGate blue-lock'],
])('%s may be typed as %s', async (effect, symbols) => {
  for (const symbol of symbols.split(' '))
    expect(effects(await readTexts({ maze: withCells(symbol) })), symbol).toEqual([effect]);
});

test('arrows are read among painted walls, and in lines with no separators', async () => {
  expect(effects(painted('xxxxxxx xS>ooox xvxoxox xoooxEx xxxxxxx'))).toEqual(['arrow-right', 'arrow-down']);
  const maze = '#######\n#S>..<#\n#v#^#.#\n#...#E#\n#######';
  expect(effects(await readTexts({ maze }))).toEqual(['arrow-right', 'arrow-left', 'arrow-down', 'arrow-up']);
});

test.each([
  ['v', 'arrow-down'],
  ['key', 'red-key'],
  ['🔑', 'red-key'],
  ['gate', 'red-gate'],
])('a lone %s is asked about, with %s suggested', async (text, suggestion) => {
  expect((await readTexts({ maze: withCells(text) })).questions).toMatchObject([
    { about: 'look', suggestion },
  ]);
});

describe('what meant something else still does:', () => {
  test.each(['>', '^', 'v', 'ice'])('%s that is named as the wall', async (wall) => {
    const { design } = await readTexts({ maze: MAZE.replace(/x/gi, wall) }, { wall });
    expect(design).toEqual((await readTexts({ maze: MAZE })).design);
  });

  test('^ all round the maze', async () => {
    const { design } = await readTexts({ maze: MAZE.replace(/x/gi, '^') });
    expect(design).toEqual((await readTexts({ maze: MAZE })).design);
  });

  test.each(['Ice', 'Toffee', 'Red Key', '→', 'Ice rink'])('%s as a title or a note', async (text) => {
    const { design } = await readTexts({ maze: MAZE });
    for (const maze of [`${text}\n${MAZE}`, `${text}\n\n${MAZE}`, `${MAZE}\n${text}`, `${MAZE}\n\n${text}`])
      expect((await readTexts({ maze })).design, maze).toEqual(design);
  });

  test('a symbol that a key explains', async () => {
    expect(effects(await readTexts({ maze: `${withCells('>', 'v')}\n\n>,Snickers\nv,Twizzler` }))).toEqual([
      'refill',
      'trap',
    ]);
    expect(effects(await readTexts({ maze: `${withCells('I')}\n\nI,Ice wall` }))).toEqual([]);
    expect((await readTexts({ maze: `${withCells('I')}\n\nI,Ice cream` })).questions).toHaveLength(1);
    expect((await readTexts({ maze: `${withCells('>')}\n\n>,Monster` })).questions).toHaveLength(1);
  });

  test('arrows in the doorways', () => {
    const reading = painted('xxxxxxx >ooooox xoxoxox xoooxo> xxxxxxx');
    expect(reading).toMatchObject({
      warnings: [],
      design: { start: { x: 0, y: 1 }, exit: { x: 6, y: 3 }, items: [] },
    });
  });

  test('arrows that may be the route are asked about', () => {
    expect(painted('xxxxxxx xS→→→↓x xoxox↓x xoooxEx xxxxxxx').questions).toHaveLength(2);
  });

  test('arrows that may be the outer wall are asked about', async () => {
    expect((await readTexts({ maze: gridCsv('>>>> SooE <<<<') })).questions).not.toEqual([]);
  });

  test.each(['🧊', 'Ice', 'Toffee'])('%s that may be the walls is asked about', async (tile) => {
    expect((await readTexts({ maze: MAZE.replace(/x/gi, tile) })).questions).toMatchObject([
      { about: 'look' },
    ]);
  });

  test.each([
    'Apple,2,1,Ice\nBanana,3,1,toffee',
    'Ice,Apple,2,1\nRed Key,Banana,3,1',
    'Apple,2,1,a.png,ice\nBanana,3,1',
  ])('a column of notes in a list with no headings: %j', async (items) => {
    expect(effects(await readTexts({ maze: MAZE, items }))).toEqual(['heal', 'refill']);
  });

  test('an own item that has an effect', async () => {
    const items = 'name,x,y,effect\nIce,2,1,heal\nIce,3,1,\nToffee,4,1,Snickers';
    expect(effects(await readTexts({ maze: MAZE, items }))).toEqual(['heal', 'heal', 'refill']);
    expect(effects(await readTexts({ maze: MAZE, items: 'Toffee,2,1,trap' }))).toEqual(['trap']);
  });

  test('an own item whose effect was answered', async () => {
    const files = [textFile('maze.csv', MAZE), textFile('items.csv', 'name,x,y\nToffee,2,1\nIce,3,1')];
    const { reading } = await readAnswered(files, { effects: { Toffee: 'refill' } });
    expect(effects(reading)).toEqual(['refill', 'ice']);
  });

  test.each(['Toffee', 'Coffee', 'Nice'])('the note %s in a list', async (note) => {
    expect(effects(await readTexts({ maze: MAZE, items: `name,x,y\n${note}\nApple,2,1` }))).toEqual(['heal']);
  });
});
