import { readdirSync, readFileSync } from 'node:fs';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { edits } from '../../../fixtures/edits';
import { put, resize, saveEdits, setting, textOf } from '../../../fixtures/saving';
import { gridCsv, textFile } from '../../../fixtures/sheet-files';
import { workbookFile } from '../../../fixtures/workbook-files';
import { plainItem } from '../../level/design';
import { EFFECTS, ITEMS } from '../../level/items';
import { generateLevel } from '../../solver/generator/generate';
import { toCsv } from '../formats/csv-text';
import { designRows, mazeRows } from './design-rows';
import { newFile } from './new-file';
import { templateDesign } from './template';

const MAZE = 'xxxxxxx xSoooox xoxxxox xooooEx xxxxxxx';

const saveTexts = (texts, ...steps) =>
  saveEdits(
    Object.entries(texts).map(([name, text]) => textFile(name, text)),
    ...steps,
  );

describe('text files', () => {
  test.each([
    ['no edit', gridCsv(MAZE), [], undefined],
    [
      'typed ends',
      gridCsv(MAZE),
      [put('start', 2, 1), put('wall', 1, 2)],
      gridCsv('xxxxxxx xoSooox xxxxxox xooooEx xxxxxxx'),
    ],
    ['a new sweet', gridCsv(MAZE), [put('heal', 2, 1)], gridCsv(MAZE).replace('S,o', 'S,Candy Cane')],
    [
      'a key',
      `${gridCsv(MAZE)}\n\nK,Banana\n`,
      [put('refill', 2, 1)],
      `${gridCsv(MAZE).replace('S,o', 'S,K')}\n\nK,Banana\n`,
    ],
    [
      'a first setting',
      `${gridCsv(MAZE)}\n`,
      [setting({ stamina: 9 })],
      `${gridCsv(MAZE)}\n\nsetting,value\nstamina,9\n`,
    ],
    [
      'a title that is no formula',
      gridCsv(MAZE),
      [(one) => ({ ...one, title: '=É,1' })],
      `\uFEFF${gridCsv(MAZE)}\n\nsetting,value\ntitle,"'=É,1"`,
    ],
    [
      'letters',
      'Castle\r\n#####\r\n#S E#\r\n#   #\r\n#####',
      [put('wall', 2, 1)],
      'Castle\r\n#####\r\n#S#E#\r\n#   #\r\n#####',
    ],
    [
      'spaces and quotes',
      'sep=;\n"x"; x; x; x\n"x"; S; o; E\n"x"; x; x; x\n',
      [put('start', 2, 1)],
      'sep=;\n"x"; x; x; x\n"x"; o; S; E\n"x"; x; x; x\n',
    ],
    [
      'a line separator within a note',
      `By Red\u2028in May\n\n${gridCsv(MAZE)}`,
      [put('wall', 2, 1)],
      `By Red\u2028in May\n\n${gridCsv(MAZE.replace('So', 'Sx'))}`,
    ],
    ...['\r\n\x1A', '\x1A'].map((end) => [
      `Ctrl+Z at the end, as ${JSON.stringify(end)}`,
      `x,x,x,x\r\nx,S,E,x\r\nx,x,x,x${end}`,
      [resize(4, 4)],
      `x,x,x,x\r\nx,S,E,x\r\nx,o,o,x\r\nx,x,x,x${end}`,
    ]),
    ['a smaller maze', gridCsv(MAZE), [resize(4, 3)], gridCsv('xxxx xSEx xxxx')],
    [
      'a larger maze',
      `${gridCsv('xxxx xSEx__A xxxx').replace('A', 'Hello')}\n\nBy Red`,
      [resize(6, 4)],
      `${gridCsv('xxxxxx xSEoox__A xoooox xxxxxx').replace('A', 'Hello')}\n\nBy Red`,
    ],
  ])('%s', async (_, text, steps, expected) => {
    expect(await saveTexts({ 'maze.csv': text }, ...steps)).toMatchObject({
      texts: expected ? { 'maze.csv': expected } : {},
      written: { length: expected ? 1 : 0 },
    });
  });

  test('a course level keeps its two sheets, with the notes and the rows that were left out', async () => {
    const maze = gridCsv(MAZE.replace(/[SE]/g, 'o'));
    const items =
      'name,x,y,url\nStart,1,1,s.png\nApple,2,1,a.png\nTomato,0,0,\nBanana,3,1,b.png\nDoor,5,3,d.png\n';
    const steps = [
      put('eraser', 2, 1),
      put('exit', 4, 3),
      put('portal', 1, 2),
      put('trap', 1, 3),
      setting({ heal: 2 }),
    ];
    const { texts } = await saveTexts({ 'maze.csv': maze, 'items.csv': items }, ...steps);
    expect(texts).toEqual({
      'items.csv':
        'name,x,y,url\nStart,1,1,s.png\nBanana,3,1,b.png\nTomato,0,0,\nDoor,4,3,d.png\nPop Rocks,1,2,\nTwizzler,1,3,\n',
      'settings.csv': '\uFEFFsetting,value\nheal,2\n',
    });
  });

  test('tables under the maze make room for each other, and places stay cells', async () => {
    const sheet = (items, stamina) =>
      `${gridCsv(MAZE)}\n\nname,cell\n${items}\n\nsetting,value\nstamina,${stamina}\n`;
    const { texts } = await saveTexts(
      { 'maze.csv': sheet('Apple,C2', 3) },
      put('trap', 3, 1),
      setting({ stamina: 4 }),
    );
    expect(texts['maze.csv']).toBe(sheet('Apple,C2\nTwizzler,D2', 4));
  });

  test.each(['latin1', 'utf16le'])('%s stays as it is', async (encoding) => {
    const encoded = (maze) =>
      Buffer.from(`${encoding === 'latin1' ? '\x8e' : '\uFEFF'}Château\n${gridCsv(maze)}`, encoding);
    const { written } = await saveEdits([{ name: 'maze.csv', bytes: encoded(MAZE) }], put('wall', 2, 1));
    expect(Buffer.from(written[0].bytes)).toEqual(encoded(MAZE.replace('So', 'Sx')));
  });
});

const caseFiles = (name) => {
  const folder = `fixtures/cases/drawings/${name}`;
  return readdirSync(folder)
    .filter((file) => file !== 'expected.json')
    .map((file) => ({ name: file, bytes: new Uint8Array(readFileSync(`${folder}/${file}`)) }));
};

test.each([
  ['xls-typed', /only writes \.xlsx/],
  ['borders', /cell borders/],
])('%s is not overwritten, but needs no saving without edits', async (name, reason) => {
  expect((await saveEdits(caseFiles(name), put('floor', 2, 1), put('wall', 1, 2))).reason).toMatch(reason);
  expect((await saveEdits(caseFiles(name))).written).toEqual([]);
});

test('a workbook from LibreOffice keeps every part but the tabs that change', async () => {
  const file = workbookFile('libreoffice.xlsx');
  const { written } = await saveEdits([file], put('wall', 2, 1), put('heal', 3, 1), resize(20, 12));
  const [before, after] = [file, written[0]].map(({ bytes }) => unzipSync(bytes));
  expect(Object.keys(after)).toEqual(Object.keys(before));
  expect(Object.keys(after).filter((part) => strFromU8(after[part]) !== strFromU8(before[part]))).toEqual([
    'xl/worksheets/sheet1.xml',
    'xl/worksheets/sheet2.xml',
  ]);
});

test("the game's own workbook is written afresh only if nothing in it has been touched", async () => {
  const [bytes, grow] = [newFile(templateDesign(), 'workbook'), resize(60, 12)];
  const savedOver = async (old) =>
    (await saveEdits([{ name: 'maze.xlsx', bytes: old }], grow)).written[0].bytes;
  expect(await savedOver(bytes)).toEqual(newFile(grow(templateDesign()), 'workbook'));

  for (const [path, touch] of [
    ['xl/styles.xml', (xml) => xml.replace('Arial', 'Times')],
    ['xl/styles.xml', (xml) => `${xml}\n`],
    ['docProps/app.xml', () => '<Properties/>'],
  ]) {
    const parts = unzipSync(bytes);
    parts[path] = strToU8(touch(strFromU8(parts[path] ?? new Uint8Array())));
    expect(unzipSync(await savedOver(zipSync(parts)))[path]).toEqual(parts[path]);
  }
});

describe('a workbook that someone has drawn', () => {
  const solid = (argb) => ({ type: 'pattern', pattern: 'solid', fgColor: { argb } });
  const tabsIn = async ({ bytes }) => (await new ExcelJS.Workbook().xlsx.load(bytes)).worksheets;

  async function drawn(decorate = () => {}, rewrite = (xml) => xml) {
    const book = new ExcelJS.Workbook();
    const tab = book.addWorksheet('Maze');
    tab.addRows(MAZE.split(' ').map((row) => [...row]));
    decorate(tab, book);
    const parts = Object.entries(unzipSync(new Uint8Array(await book.xlsx.writeBuffer())));
    const rewritten = parts.map(([path, part]) => [path, strToU8(rewrite(strFromU8(part), path))]);
    return [{ name: 'maze.xlsx', bytes: zipSync(Object.fromEntries(rewritten)) }];
  }

  test('keeps the coloured cells that a larger maze would cover', async () => {
    const files = await drawn((tab) => Object.assign(tab.getCell('J2'), { fill: solid('FF123456') }));
    const [tab] = await tabsIn((await saveEdits(files, resize(11, 5))).written[0]);
    expect(tab.getCell('N2').fill).toMatchObject(solid('FF123456'));
  });

  test('takes new walls and floor where a rule colours them', async () => {
    const style = { fill: { type: 'pattern', pattern: 'solid', bgColor: { argb: 'FF000000' } } };
    const files = await drawn((tab) =>
      tab.addConditionalFormatting({
        ref: 'A1:Z99',
        rules: [{ type: 'cellIs', operator: 'equal', formulae: ['"x"'], style }],
      }),
    );
    const { written } = await saveEdits(
      files,
      put('wall', 2, 1),
      put('floor', 2, 2),
      put('heal', 3, 3),
      resize(9, 7),
    );
    const [tab] = await tabsIn(written[0]);
    expect(['C2', 'C3'].map((cell) => tab.getCell(cell).text)).toEqual(['x', 'o']);
  });

  test('takes a new wall even if the usual one is part of a merged cell', async () => {
    const files = await drawn((tab) => {
      tab.mergeCells('A1:G1');
      tab.getCell('A1').border = { top: { style: 'thick' }, left: { style: 'thick' } };
      tab.getCell('C2').border = { top: { style: 'thick' } };
    });
    const [tab] = await tabsIn((await saveEdits(files, put('wall', 2, 1))).written[0]);
    expect(tab.getCell('C2').text).toBe('x');
  });

  test('in the strict flavour gets a new tab in that flavour', async () => {
    const USUAL = /http:\/\/schemas.openxmlformats.org\/(spreadsheetml|officeDocument)\/2006/g;
    const files = await drawn(undefined, (xml) => xml.replace(USUAL, 'http://purl.oclc.org/ooxml/$1'));
    const parts = unzipSync((await saveEdits(files, setting({ heal: 2 }))).written[0].bytes);
    expect(Object.keys(parts).filter((path) => strFromU8(parts[path]).match(USUAL))).toEqual([]);
  });

  test('lists a new tab with the prefix that its lists use', async () => {
    const prefixed = (xml) => xml.replace(/<(\/?)(?=\w)/g, '<$1p:').replace('xmlns=', 'xmlns:p=');
    const isList = (path) => /Types\]\.xml$|workbook\.xml/.test(path);
    const files = await drawn(undefined, (xml, path) => (isList(path) ? prefixed(xml) : xml));
    const parts = unzipSync((await saveEdits(files, setting({ heal: 2 }))).written[0].bytes);
    const lists = Object.keys(parts).filter(isList);
    expect(lists.map((path) => strFromU8(parts[path]).match(/<(?!p:)\w+/))).toEqual([null, null, null]);
  });

  test('never gets two tabs whose names differ only in capitals', async () => {
    const files = await drawn((_, book) => {
      for (const name of ['Settings', 'Level Settings']) book.addWorksheet(name, { state: 'hidden' });
    });
    const tabs = await tabsIn((await saveEdits(files, setting({ heal: 2 }))).written[0]);
    expect(tabs.map(({ name }) => name)).toEqual(['Maze', 'Settings', 'Level Settings', 'settings 2']);
  });
});

describe('random levels in random styles', () => {
  const TITLE = 'Drawn by Red';
  const levels = fc
    .record({ seed: fc.nat().map(String), width: fc.constantFrom(9, 11, 15), height: fc.constantFrom(7, 9) })
    .map((request) => {
      const { design } = generateLevel({ ...request, difficulty: 'normal' });
      const { title, settings } = { ...templateDesign(), title: '' };
      return { ...design, title, settings, items: design.items.map((item) => plainItem(item.effect, item)) };
    });
  const layouts = { isListed: fc.boolean(), left: fc.nat(2), top: fc.constantFrom(0, 3) };
  const symbols = fc.constantFrom(['x', 'o'], ['#', '.'], ['X', 'O'], ['⬛', '⬜'], ['W', '']);
  const inner = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 5 }));
  const touches = fc.array(
    fc.tuple(fc.constantFrom('wall', 'floor', 'eraser', 'start', 'exit', ...EFFECTS), inner),
    { maxLength: 5 },
  );

  /** The maze's own cells, with its ends and sweets typed in unless they are listed. */
  function cellsOf(design, [wall, floor], isListed) {
    const rows = mazeRows(design).map((row) => row.map((tile) => (tile === 'x' ? wall : floor)));
    const typed = [
      [design.start, 'S'],
      [design.exit, 'E'],
      ...design.items.map((item) => [item, ITEMS[item.effect].name]),
    ];
    for (const [{ x, y }, text] of isListed ? [] : typed) rows[y][x] = text;
    return rows;
  }

  function textFiles(design, { isListed, left, top, symbols, separator, lineEnd }) {
    const maze = cellsOf(design, symbols, isListed).map((row) =>
      [...Array(left).fill(''), ...row].join(separator),
    );
    const text = [...(top ? [TITLE, '', ''] : []), ...maze, ''].join(lineEnd);
    return [
      textFile('maze.csv', text),
      ...(isListed ? [textFile('items.csv', toCsv(designRows(design).items))] : []),
    ];
  }

  async function workbookFiles(design, { isListed, left, top, symbols, colour }) {
    const book = new ExcelJS.Workbook();
    const tab = book.addWorksheet('Maze', { headerFooter: { oddHeader: TITLE } });
    if (top) Object.assign(tab.getCell('A1'), { value: TITLE, font: { bold: true, color: { theme: 5 } } });
    cellsOf(design, colour ? ['', ''] : symbols, isListed).forEach((row, y) => {
      row.forEach((text, x) => {
        const cell = tab.getCell(top + y + 1, left + x + 1);
        if (text) cell.value = text;
        if (colour && design.walls[y * design.width + x])
          cell.fill = { type: 'pattern', pattern: 'solid', fgColor: colour };
      });
    });
    if (isListed) book.addWorksheet('Sweets').addRows(designRows(design).items);
    return [{ name: 'maze.xlsx', bytes: new Uint8Array(await book.xlsx.writeBuffer()) }];
  }

  /** All that ExcelJS sees of a workbook's first tab. */
  async function seenIn({ bytes }) {
    const [tab] = (await new ExcelJS.Workbook().xlsx.load(bytes)).worksheets;
    const cells = {};
    tab.eachRow({ includeEmpty: true }, (row) =>
      row.eachCell({ includeEmpty: true }, ({ address, text, fill, font }) => {
        if (text || fill?.fgColor) cells[address] = [text, fill?.fgColor, font?.bold && font.color];
      }),
    );
    return { cells, header: tab.headerFooter.oddHeader };
  }

  const textStyles = fc.record({
    ...layouts,
    symbols,
    separator: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
  });
  const workbookStyles = fc.record({
    ...layouts,
    symbols,
    colour: fc.constantFrom(null, { argb: 'FF203060' }, { theme: 1 }),
  });

  test('an edited text file is the one that its author would have typed', async () => {
    const property = fc.asyncProperty(levels, textStyles, touches, async (level, style, touched) => {
      const steps = touched.map(([paint, at]) => put(paint, ...at));
      const files = textFiles(level, style);
      const { written, reason } = await saveEdits(files, ...steps);
      expect(reason).toBeUndefined();
      const [expected] = textFiles(
        steps.reduce((now, step) => step(now), level),
        style,
      );
      expect(textOf([...written, ...files].find(({ name }) => name === 'maze.csv'))).toBe(textOf(expected));
      expect(files.map(({ name }) => name)).toEqual(expect.arrayContaining(written.map(({ name }) => name)));
    });
    await fc.assert(property, { numRuns: 150 });
  });

  test('an edited workbook is the one that its author would have drawn', async () => {
    const property = fc.asyncProperty(levels, workbookStyles, touches, async (level, style, touched) => {
      const steps = touched.map(([paint, at]) => put(paint, ...at));
      const files = await workbookFiles(level, style);
      const { written, reason } = await saveEdits(files, ...steps, setting({ range: 2 }));
      expect(reason).toBeUndefined();
      const [expected] = await workbookFiles(
        steps.reduce((now, step) => step(now), level),
        style,
      );
      expect(await seenIn(written[0])).toEqual(await seenIn(expected));
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test('any edits at all are saved exactly or turned down, and most are saved', async () => {
    const outcomes = [];
    const styles = fc.oneof(textStyles, textStyles, workbookStyles);
    const property = fc.asyncProperty(levels, styles, edits, async (level, style, steps) => {
      const files = await ('separator' in style ? textFiles : workbookFiles)(level, style);
      outcomes.push((await saveEdits(files, ...steps)).reason);
    });
    await fc.assert(property, { numRuns: 100 });
    expect(outcomes.filter(Boolean).length).toBeLessThan(outcomes.length / 3);
  });
});
