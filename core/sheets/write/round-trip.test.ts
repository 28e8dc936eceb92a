import fc from 'fast-check';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readTexts } from '../../../fixtures/sheet-files';
import { toLevel } from '../../level/design';
import { EFFECTS } from '../../level/items';
import { pointOf } from '../../level/level';
import { maze } from '../../rules/maze/maze';
import { cellName, columnName, columnNumber } from '../address';
import { isGround, textOf } from '../find/meanings';
import { toCsv } from '../formats/csv-text';
import { readLevel } from '../read/read-level';
import { tidy } from '../sheet';
import { isPlain, itemsAndEnds, toCsvSheets } from './design-rows';
import { newFile } from './new-file';
import { savedLevel } from './saved-level';
import { templateDesign } from './template';

const HOSTILE = [
  '=1+1',
  "'=1+1",
  "''",
  "'tis",
  '-5',
  '+a',
  '@b',
  '"',
  'a "b", c',
  'one\ntwo',
  'a\n\n"b',
  '007',
  '3,0',
  '1e3',
  'a;b;c;d;e',
  'a\tb',
  'sep=;',
  '<b>&amp;',
  '_x0041_',
  'é€😀',
  'a\u0007b',
  'x',
  'y',
  'name',
  'effect',
  'value',
  'title',
  'Door',
  'Snickers',
  'TRUE',
  'valueOf',
  '__proto__',
  'null',
  '',
];

/** Cells have no spaces around them, in a design as in a sheet. */
const text = fc
  .oneof(
    fc.constantFrom(...HOSTILE),
    fc.string({ maxLength: 8 }),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  )
  .map(tidy);

const designs = fc
  .record({
    width: fc.integer({ min: 1, max: 9 }),
    height: fc.integer({ min: 1, max: 9 }),
    extraColumns: fc.array(text.filter(Boolean), { maxLength: 3 }),
  })
  .filter(({ width, height }) => width * height > 1)
  .chain(({ width, height, extraColumns }) => {
    const size = width * height;
    const details = fc.record({ name: text, url: text, extra: fc.tuple(...extraColumns.map(() => text)) });
    const end = fc.oneof(
      fc.constant({}),
      details.filter(({ name }) => name !== 'Door'),
    );
    const amount = fc.integer({ min: 0, max: 2000 });
    return fc
      .record({
        title: text,
        settings: fc.record({
          stamina: fc.oneof(fc.constantFrom('off', 'auto'), fc.integer({ min: 1, max: 2000 })),
          heal: amount,
          trap: amount,
          range: amount,
        }),
        ground: fc.uint8Array({ min: 0, max: 1, minLength: size, maxLength: size }),
        cells: fc.uniqueArray(fc.nat(size - 1), { minLength: 2, maxLength: Math.min(size, 6) }),
        ends: fc.tuple(end, end),
        sweets: fc.array(fc.tuple(details, fc.constantFrom(...EFFECTS)), { minLength: 4, maxLength: 4 }),
      })
      .map(({ title, settings, ground, cells, ends, sweets }) => {
        const [start, exit, ...points] = cells.map((cell) => pointOf({ width }, cell));
        return {
          width,
          height,
          title,
          settings,
          extraColumns,
          walls: ground.map((wall, cell) => (cells.includes(cell) ? 0 : wall)),
          start: { ...start, ...ends[0] },
          exit: { ...exit, ...ends[1] },
          items: points.map((point, index) => ({ ...point, ...sweets[index][0], effect: sweets[index][1] })),
        };
      });
  });

function expectUnchanged(reading, design) {
  expect(reading.problems).toBeUndefined();
  expect(reading.design).toEqual(design);
  expect(reading.warnings).toEqual([]);
}

test('any design comes back from its CSV sheets, in which no cell is a formula', async () => {
  const property = fc.asyncProperty(designs, async (design) => {
    const sheets = toCsvSheets(design);
    expectUnchanged(await readTexts(sheets), design);
    const cells = Object.values(sheets).flatMap((csv) => Papa.parse(csv, { delimiter: ',' }).data.flat());
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });
  await fc.assert(property, { numRuns: 600 });
});

test.each(['level.xlsx', 'level.csv'])(
  'any design comes back from a new %s, in which no cell is a formula',
  async (name) => {
    const property = fc.asyncProperty(designs, async (design) => {
      // On a maze's own sheet, a heading such as x could be a tile, so such a level is turned down.
      fc.pre(name.endsWith('.xlsx') || !design.extraColumns.some((one) => isGround(textOf(one))));
      const { files, reason } = await savedLevel(design, { maze: name, files: [], answers: {} });
      expect(reason).toBeUndefined();
      const [{ bytes }] = files;
      const reading = await readLevel([{ name, bytes }]);
      expect([toLevel(reading.design), reading.design.title, reading.warnings]).toEqual([
        toLevel(design),
        design.title,
        [],
      ]);
      expect(itemsAndEnds(reading.design)).toEqual(
        expect.arrayContaining(itemsAndEnds(design).filter((item) => !isPlain(item))),
      );
      const text = Buffer.from(
        name.endsWith('.csv') ? bytes : Buffer.concat(Object.values(unzipSync(bytes))),
      ).toString();
      const cells = name.endsWith('.csv') ? Papa.parse(text, { delimiter: ',' }).data.flat() : [];
      expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
      if (name.endsWith('.xlsx')) expect(text).not.toMatch(/<f[ >]/);
    });
    await fc.assert(property, { numRuns: 150 });
  },
);

test('the template shows its ends and sweets beside a key, and takes new ones as they are typed', async () => {
  const text = Buffer.from(newFile(templateDesign(), 'csv')).toString();
  expect(text).toMatch(/^\uFEFF(x,){15},,Key\nx,S,o,o,o,o,x,R,o,o,o,o,o,o,x,,,x,Wall\n/);
  const typed = text.replace('x,S,o,o,o,o,x,R', 'x,o,s,c,Snickers,E,x,o').replace('o,E,,', 'o,x,,');
  const { design, warnings } = await readTexts({ typed });
  expect([design.start, design.exit, warnings]).toEqual([{ x: 2, y: 1 }, { x: 5, y: 1 }, []]);
  expect(design.items.filter(({ y }) => y === 1).map(({ effect }) => effect)).toEqual(['heal', 'refill']);
});

test('the template is written plainly and can be won', () => {
  const design = templateDesign();
  const sheets = toCsvSheets(design);
  expect(sheets['maze-layout']).toMatch(/^[xo,\n]+$/);
  expect(sheets.items).toMatch(/^name,x,y,url\nStart,1,1,\nDoor,14,7,\nSnickers,9,3,\n/);
  expect(design.items.map(({ effect }) => effect)).toEqual(['refill', 'heal', 'trap', 'portal']);
  const route = 'ddddssaassddddddddwwaaaawwddddddssssssd';
  const end = [...route].reduce((state, move) => maze.step(state, move).state, maze.start(toLevel(design)));
  expect(end.status).toBe('won');
});

test('CSV keeps numbers as numbers, and marks its encoding only where that matters', () => {
  expect(toCsv([[-1, '-1', ' =A1', 'a;b']])).toBe(`-1,'-1,' =A1,"a;b"\n`);
  expect(toCsv([['é']])).toBe('\uFEFFé\n');
});

test('cells have their spreadsheet names', () => {
  expect(cellName({ row: 2, column: 3 })).toBe('D3');
  expect([25, 26, 701, 702, 16_383].map(columnName)).toEqual(['Z', 'AA', 'ZZ', 'AAA', 'XFD']);
  expect(columnNumber('XFD')).toBe(16_383);
});
