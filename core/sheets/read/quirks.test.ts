import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedWorkbook, readTexts, textFile } from '../../../fixtures/sheet-files';
import { toLevel } from '../../level/design';
import { columnName } from '../address';
import { designRows, toCsvSheets } from '../write/design-rows';
import { templateDesign } from '../write/template';
import { readLevel } from './read-level';

const DESIGN = { ...templateDesign(), title: 'Café' };
const CLEAN = designRows(DESIGN);

const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  utf8Marked: (text) => Buffer.from(`\uFEFF${text}`),
  utf16: (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  utf16BigEndian: (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  windows: (text) => Buffer.from(text, 'latin1'),
};

const fileQuirks = fc.record({
  separator: fc.constantFrom(',', ';', '\t'),
  declared: fc.boolean(),
  quoted: fc.boolean(),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  lineEnds: fc.constantFrom(['\n'], ['\r\n'], ['\r'], ['\n', '\r\n', '\r', '\r\n']),
  finalNewline: fc.boolean(),
  padding: fc.constantFrom('', ' ', '\u00A0'),
  trailing: fc.nat(2),
  margin: fc.nat(2),
  title: fc.constantFrom(
    [],
    [['My level']],
    [['Class 4, Tuesday; draft'], []],
    [['Level', '2']],
    [['a maze']],
  ),
  emptyRows: fc.nat(2),
});

function saved(name, rows, quirks) {
  const { separator, padding, lineEnds } = quirks;
  const blank = (length) => Array(length).fill('');
  const cell = (value) =>
    `${padding}${quirks.quoted || value.includes(separator) ? `"${value}"` : value}${padding}`;
  const lines = [
    ...blank(quirks.emptyRows).map(() => []),
    ...quirks.title,
    ...rows,
    ...blank(quirks.emptyRows).map(() => []),
  ].map((row) =>
    [...blank(quirks.margin), ...row, ...blank(quirks.trailing)].map(String).map(cell).join(separator),
  );
  if (quirks.declared) lines.unshift(`sep=${separator}`);
  const ended = lines.map(
    (line, index) =>
      line + (quirks.finalNewline || index < lines.length - 1 ? lineEnds[index % lineEnds.length] : ''),
  );
  return { name, bytes: ENCODINGS[quirks.encoding](ended.join('')) };
}

const mazes = fc
  .record({
    symbols: fc.oneof(
      fc.tuple(
        fc.constantFrom('x', 'X', '#', '%', 'w', 'Wall'),
        fc.constantFrom('o', 'O', '.', 'floor', 'EMPTY', 'path', ''),
      ),
      fc.constantFrom(['1', '0'], ['0', '1'], ['1.0', '0.0']),
    ),
    header: fc.constantFrom(
      undefined,
      (index) => index,
      (index) => index + 1,
      columnName,
    ),
    index: fc.constantFrom(
      undefined,
      (index) => index,
      (index) => index + 1,
      columnName,
    ),
    gap: fc.boolean(),
  })
  .map(({ symbols: [wall, floor], header, index, gap }) => {
    const rows = CLEAN['maze-layout'].map((row, y) => [
      ...(index ? [index(y)] : []),
      ...row.map((tile) => (tile === 'x' ? wall : floor)),
    ]);
    if (gap && floor !== '') rows.splice(3, 0, []);
    if (header) rows.unshift([...(index ? [''] : []), ...CLEAN['maze-layout'][0].map((_, x) => header(x))]);
    return rows;
  });

const itemLists = fc
  .record({
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    headed: fc.boolean(),
    decimals: fc.constantFrom('', '.0', ',0'),
    spell: fc.constantFrom(
      (name) => name,
      (name) => name.toUpperCase(),
      (name) => name.replace(' ', '-'),
      (name) => name.replace(' ', '').replace(/s?$/, 's'),
    ),
  })
  .map(({ order, headed, decimals, spell }) => {
    const rows = CLEAN.items
      .slice(1)
      .map(([name, x, y]) => [spell(name), x + decimals, y + decimals, 'a.png', 'hard, but fair']);
    return headed
      ? [['Name', 'X', 'Y', 'URL', 'Notes'], ...rows].map((row) => order.map((column) => row[column]))
      : rows;
  });

test('any mix of quirks reads like the clean sheets, in any order and under any names', async () => {
  const property = fc.asyncProperty(
    mazes,
    itemLists,
    fileQuirks,
    fileQuirks,
    fileQuirks,
    fc.boolean(),
    async (maze, items, one, two, three, reversed) => {
      const files = [
        saved('a.csv', maze, one),
        saved('b.csv', items, two),
        saved('c.csv', CLEAN.settings, three),
      ];
      const reading = await readLevel(reversed ? files.reverse() : files);
      expect(reading.problems).toBeUndefined();
      const warnings = three.encoding === 'windows' ? [{ file: 'c.csv' }] : [];
      expect(reading).toMatchObject({ title: 'Café', warnings });
      expect(toLevel(reading.design)).toEqual(toLevel(DESIGN));
    },
  );
  await fc.assert(property, { numRuns: 200 });
});

test('Windows-1252 keeps its own letters', async () => {
  const bytes = Buffer.from('title,\x93Caf\xe9\x94 \x80', 'latin1');
  const reading = await readLevel([textFile('maze.csv', 's,o,e'), { name: 'settings.csv', bytes }]);
  expect(reading.title).toBe('“Café” €');
});

function expectLevelOrMessage(reading) {
  if (reading.ok) {
    const { start, exit, items, walls, width } = reading.design;
    const cells = [start, exit, ...items].map(({ x, y }) => y * width + x);
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.every((cell) => walls[cell] === 0)).toBe(true);
  } else expect(reading.problems.length).toBeGreaterThan(0);
}

test('any text gives a level or a message of our own, never an error', async () => {
  const pieces = fc.constantFrom(
    ...'xxxoo01123se#. ",,,,;\t\n\n\n\r',
    'name',
    'y',
    'Door',
    'Snickers',
    'title',
    'value',
    'setting',
    'sep=',
    'A',
    'B',
    'C',
    'word',
  );
  const texts = fc.array(pieces, { size: 'medium' }).map((parts) => parts.join(''));
  const files = fc.oneof(
    texts.map((text) => Buffer.from(text)),
    fc.uint8Array({ size: 'medium' }),
  );
  const property = fc.asyncProperty(fc.array(files, { minLength: 1, maxLength: 2 }), async (contents) => {
    const reading = await readLevel(
      contents.map((bytes, index) => ({ name: ['maze.csv', 'items.csv'][index], bytes })),
    );
    expectLevelOrMessage(reading);
    expect(JSON.stringify(reading.problems ?? [])).not.toContain('damaged');
  });
  await fc.assert(property, { numRuns: 400 });
});

test('a workbook with damaged bytes gives its own level or a message', async () => {
  const { name, bytes } = await editedWorkbook({});
  const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const damaged = bytes.slice();
    for (const [at, byte] of changes) damaged[at] = byte;
    const reading = await readLevel([{ name, bytes: damaged }]);
    expectLevelOrMessage(reading);
    if (reading.ok) expect(reading.design).toEqual(templateDesign());
  });
  await fc.assert(property, { numRuns: 200 });
});

test('a slip in any one cell is a problem that names the cell', async () => {
  const { items } = toCsvSheets(DESIGN);
  for (const slip of ['q', 'xx', '7', '"x']) {
    for (const [y, row] of CLEAN['maze-layout'].entries()) {
      for (const x of row.keys()) {
        // A cell that is given as an end is that end, whatever it holds.
        if ([DESIGN.start, DESIGN.exit].some((end) => end.x === x && end.y === y)) continue;
        const maze = CLEAN['maze-layout'].with(y, row.with(x, slip)).join('\n');
        expect((await readTexts({ maze, items })).problems).toMatchObject([
          { cell: `${columnName(x)}${y + 1}` },
        ]);
      }
    }
  }
});
