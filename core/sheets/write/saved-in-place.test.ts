import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { edits } from '../../../fixtures/edits';
import { put, resize, saveEdits, setting } from '../../../fixtures/saving';
import { editedWorkbook, gridCsv, textFile } from '../../../fixtures/sheet-files';
import { workbookFile } from '../../../fixtures/workbook-files';
import { cellName, parseCell, rangeName } from '../address';
import { sheetsOf } from '../formats/sheets-of';
import { editable } from './changed-files';
import { newFile } from './new-file';
import { referencesIn } from './references';
import { templateDesign } from './template';

const partsOf = ({ bytes }) => unzipSync(bytes);
const xmlOf = (file, path) => strFromU8(partsOf(file)[path]);
const allXml = (file) =>
  Object.keys(partsOf(file))
    .filter((path) => path.endsWith('.xml'))
    .map((path) => xmlOf(file, path))
    .join('');
const formulasIn = (file) => allXml(file).match(/<f[ >].*?<\/f>|table:formula="[^"]*"/g);

async function saved(file, ...steps) {
  const { written, reason } = await saveEdits([file], ...steps);
  expect(reason).toBeUndefined();
  expect(written.map(({ name }) => name)).toEqual([file.name]);
  return written[0];
}

function changedParts(before, after) {
  const [old, now] = [before, after].map(partsOf);
  expect(Object.keys(now)).toEqual(Object.keys(old));
  return Object.keys(now).filter((path) => Buffer.compare(old[path], now[path]) !== 0);
}

function rewritten(file, path, edit) {
  const xml = xmlOf(file, path);
  expect(edit(xml)).not.toBe(xml);
  return { ...file, bytes: zipSync({ ...partsOf(file), [path]: strToU8(edit(xml)) }) };
}

async function textsAt(file, tab, cells) {
  const { rows } = (await sheetsOf(file)).find((sheet) => sheet.tab === tab);
  return cells
    .split(' ')
    .map(parseCell)
    .map(({ row, column }) => rows[row]?.[column] ?? '');
}

async function unsavedIn(file) {
  return (await sheetsOf(file)).flatMap(({ tab, unsavedFormulas }) =>
    unsavedFormulas.map((place) => `${tab}!${cellName(place)}`),
  );
}

test.each([
  ['comment-and-formula.xlsx', 'xl/worksheets/sheet1.xml'],
  ['comment-and-formula.ods', 'content.xml'],
  ['excel-365-version-tag.xlsx', 'xl/worksheets/sheet1.xml'],
  ['through-google-sheets.xlsx', 'xl/worksheets/sheet1.xml'],
])('%s changes in the one row that was drawn in', async (name, part) => {
  const file = workbookFile(name);
  const after = await saved(file, put('heal', 1, 2));
  expect(changedParts(file, after)).toEqual([part]);
  const [old, now] = [file, after].map((one) => xmlOf(one, part).split(/(?=<(?:table:table-)?row[ >])/));
  expect(now.filter((row, index) => row !== old[index])).toHaveLength(1);
});

// LibreOffice wrote both. The maze is at B3, with a formula there and a comment on D4. L3 counts its walls. The tab
// Sums has a chart, doubles L3 in B1, counts the floor by a name in B2, adds those in B3, and halves B4 in B5.
describe.each(['untidy.xlsx', 'untidy.ods'])('%s', (name) => {
  const file = workbookFile(name);
  const MAZE = "Red's maze";

  test('keeps its formulas, and the comment on a cell that changes', async () => {
    const after = await saved(file, put('wall', 2, 1), resize(8, 7));
    expect(formulasIn(file)).toHaveLength(6);
    expect(formulasIn(after)).toEqual(formulasIn(file));
    expect(allXml(after)).toContain('Too easy here');
    expect(changedParts(file, after).filter((path) => !/sheet\d|workbook|^content/.test(path))).toEqual([]);
  });

  test('loses only the results that the edit outdates, and can be saved again', async () => {
    const after = await saved(await saved(file, put('wall', 2, 1)), put('floor', 2, 2));
    expect(await unsavedIn(after)).toEqual([`${MAZE}!L3`, 'Sums!B1', 'Sums!B2', 'Sums!B3']);
    expect(await textsAt(after, 'Sums', 'B5')).toEqual(['20.5']);
  });

  test('has a formula replaced only in a cell that is painted', async () => {
    const after = await saved(file, put('floor', 0, 0));
    expect(formulasIn(after)).toEqual(formulasIn(file).filter((formula) => !formula.includes('LOWER')));
  });

  test('keeps an item in the row that has its comment', async () => {
    const after = await saved(file, put('eraser', 1, 2));
    expect(await textsAt(after, 'items', 'A2 A3 A4')).toEqual(['Snickers', '', 'Candy Cane']);
    expect(await textsAt(await saved(file, put('eraser', 1, 2), put('portal', 4, 1)), 'items', 'A3')).toEqual(
      ['Pop Rocks'],
    );
  });

  test('does not move a cell that a formula reads, even once that cell shows nothing', async () => {
    const wide = resize(13, 5);
    expect((await saveEdits([file], wide)).reason).toContain(`cell K3 of ${name} is in the way`);
    expect((await saveEdits([await saved(file, put('wall', 2, 1))], wide)).reason).toContain('in the way');
  });

  test('gets a tab of settings, in which any title is text', async () => {
    const title = '=1+1  <b>&amp;\té';
    const after = await saved(file, setting({ heal: 2 }), (design) => ({ ...design, title }));
    expect(await textsAt(after, 'settings', 'B2 B3')).toEqual([title, '2']);
    expect(formulasIn(after)).toEqual(formulasIn(file));
  });
});

test('any edits are saved in an .ods file just where they are in the same .xlsx one', async () => {
  let saves = 0;
  const property = fc.asyncProperty(edits, async (steps) => {
    const [xlsx, ods] = await Promise.all(
      ['xlsx', 'ods'].map((extension) =>
        saveEdits([workbookFile(`comment-and-formula.${extension}`)], ...steps),
      ),
    );
    expect(Boolean(ods.reason)).toBe(Boolean(xlsx.reason));
    if (!ods.written?.length) return;
    expect(allXml(ods.written[0])).toContain('A good title');
    saves++;
  });
  await fc.assert(property, { numRuns: 12 });
  // This maze has only its walls coloured, so it can't hold an edit that takes its outline away.
  expect(saves).toBeGreaterThan(0);
});

describe('an OpenDocument file', () => {
  const file = workbookFile('comment-and-formula.ods');

  test('begins with its type, unpacked', async () => {
    const { bytes } = await saved(file, put('heal', 1, 2));
    expect(strFromU8(bytes.subarray(30, 84))).toBe('mimetypeapplication/vnd.oasis.opendocument.spreadsheet');
  });

  test('stays flat, and has its repeated rows and cells parted only where they change', async () => {
    const cell = (text, count = 1) =>
      `<table:table-cell office:value-type="string"${count > 1 ? ` table:number-columns-repeated="${count}"` : ''}><text:p>${text}</text:p></table:table-cell>`;
    const row = (cells, count = 1) =>
      `<table:table-row${count > 1 ? ` table:number-rows-repeated="${count}"` : ''}>${cells}</table:table-row>`;
    const room = (middle) => cell('x') + middle + cell('x');
    const flat = (rows) =>
      `<office:document xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet><table:table table:name="A"><table:table-column table:number-columns-repeated="7"/><table:table-row-group>${row(cell('x', 7))}${row(room(cell('S') + cell('o', 3) + cell('E')))}${rows}${row(cell('x', 7))}</table:table-row-group></table:table></office:spreadsheet></office:body></office:document>`;
    const open = room(cell('o', 5));
    const wall = cell('x').replace(' office', ' table:style-name="Default" office');
    const after = await saved(textFile('maze.fods', flat(row(open, 4))), put('wall', 2, 3));
    expect(strFromU8(after.bytes)).toBe(
      flat(row(open) + row(room(cell('o') + wall + cell('o', 3))) + row(open, 2)),
    );
  });
});

describe('an Excel workbook', () => {
  const TAB = 'worksheets/sheet1.xml';
  const withCells = (cells, parts = {}) =>
    editedWorkbook({
      [TAB]: (xml) =>
        Object.entries(cells).reduce(
          (now, [at, content]) =>
            now.replace(new RegExp(`<c r="${at}".*?</c>`), `<c r="${at}" t="str">${content}</c>`),
          xml,
        ),
      ...parts,
    });

  test.each(['novelty.xml', 'vbaProject.bin'])('keeps the part %s', async (path) => {
    const file = await editedWorkbook({ [path]: () => '<new/>' });
    expect(changedParts(file, await saved(file, put('wall', 2, 1)))).toEqual([`xl/${TAB}`]);
  });

  test('is told to recalculate, and loses its outdated list of formulas', async () => {
    const link = '<Relationship Id="c" Type="/calcChain" Target="calcChain.xml"/>';
    const file = await withCells(
      { C2: '<f>"o"</f><v>o</v>' },
      {
        'calcChain.xml': () => '<calcChain><c r="C2" i="1"/></calcChain>',
        '_rels/workbook.xml.rels': (xml) => xml.replace('</Rel', `${link}</Rel`),
      },
    );
    const after = await saved(file, put('wall', 2, 1));
    expect(Object.keys(partsOf(after)).join() + xmlOf(after, 'xl/_rels/workbook.xml.rels')).not.toContain(
      'calcChain',
    );
    expect(xmlOf(after, 'xl/workbook.xml')).toContain('</sheets><calcPr fullCalcOnLoad="1"/>');
  });

  test('is not saved where a formula would redraw the maze on opening', async () => {
    const file = await withCells({
      C2: '<f t="shared" si="0" ref="C2:D2">C6</f><v>o</v>',
      D2: '<f t="shared" si="0"/><v>o</v>',
    });
    const reasonFor = async (x, y) => (await saveEdits([file], put('wall', x, y))).reason;
    expect(await reasonFor(2, 1)).toContain('C2 of level.xlsx holds a formula that other cells share');
    expect((await saveEdits([file], put('eraser', 3, 5), put('wall', 3, 5))).reason).toContain(
      'the formula in cell D2',
    );
    expect(await reasonFor(3, 1)).toBeUndefined();
  });

  test('moves a formula along with the key that a larger maze would cover', async () => {
    const own = { name: 'maze.xlsx', bytes: newFile(templateDesign(), 'workbook') };
    const file = rewritten(own, `xl/${TAB}`, (xml) =>
      xml.replace(/<c r="S2".*?<\/c>/, '$&<c r="U2"><f>COUNTIF(A1:O9,"x")</f><v>80</v></c>'),
    );
    const after = await saved(file, resize(20, 9));
    expect((await editable(after)).formulas.map(cellName)).toEqual(['Z2']);
    expect(formulasIn(after)).toEqual(formulasIn(file));
  });

  test('that is new has the views that Excel prints from', () => {
    const file = { bytes: newFile(templateDesign(), 'workbook') };
    expect(xmlOf(file, 'xl/workbook.xml')).toContain('<bookViews><workbookView/></bookViews><sheets>');
    for (const tab of [1, 2])
      expect(xmlOf(file, `xl/worksheets/sheet${tab}.xml`)).toMatch(
        /<dimension[^>]*><sheetViews><sheetView workbookViewId="0"\/>/,
      );
  });
});

describe('what lies beside a list of items, past an empty column', () => {
  const MAZE = gridCsv('xxxxxxx xSoooox xooooEx xxxxxxx');

  test('stays in its row when a sweet is erased', async () => {
    const list = 'name,x,y,,Ideas\nSnickers,2,1,,make it harder\nTwizzler,3,1,,a second door\n';
    const files = [textFile('maze.csv', MAZE), textFile('items.csv', list)];
    const { texts } = await saveEdits(files, put('eraser', 2, 1));
    expect(texts).toEqual({ 'items.csv': list.replace('Snickers,2,1', ',,') });
  });

  test('may be a formula that counts the sweets', async () => {
    const book = new ExcelJS.Workbook();
    book.addWorksheet('maze').addRows(MAZE.split('\n').map((row) => row.split(',')));
    book.addWorksheet('items').addRows([
      ['name', 'x', 'y'],
      ['Snickers', 2, 1, null, { formula: 'COUNTA(A2:A20)', result: 1 }],
    ]);
    const file = { name: 'maze.xlsx', bytes: new Uint8Array(await book.xlsx.writeBuffer()) };
    const after = await saved(await saved(file, put('trap', 3, 1)), put('eraser', 2, 1));
    expect(formulasIn(after)).toEqual(['<f>COUNTA(A2:A20)</f>']);
  });
});

test('a formula in a text file stays, and so does the cell that it reads', async () => {
  const maze = gridCsv('xxxxx xSoEx xxxxx');
  const file = textFile('maze.csv', `${maze}\n\n7,=A5*2\n`);
  expect(strFromU8((await saved(file, put('wall', 2, 1))).bytes)).toBe(
    `${maze.replace('o', 'x')}\n\n7,=A5*2\n`,
  );
  expect((await saveEdits([file], resize(5, 6))).reason).toContain('in the way');
});

test.each([
  ['SUM(B2:$C$9)+LOG10(D4)', ['own B2:C9', 'own D4:D4']],
  ["'Red''s maze'!A1*Sums!B2", ["red's maze A1:A1", 'sums B2:B2']],
  ['Q1!A1+Walls2024+1.5', ['q1 A1:A1']],
])('%s reads %j', (formula, cells) => {
  expect(referencesIn(formula, 'Own').map((range) => `${range.tab} ${rangeName(range)}`)).toEqual(cells);
});
