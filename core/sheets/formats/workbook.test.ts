import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editedWorkbook, textFile } from '../../../fixtures/sheet-files';
import { plainItem } from '../../level/design';
import { readLevel } from '../read/read-level';
import { newFile } from '../write/new-file';
import { templateDesign } from '../write/template';

const MAZE = 'worksheets/sheet1.xml';
const read = async (edits) => readLevel([await editedWorkbook(edits)]);

test('our workbook, saved again by LibreOffice, is the same level', async () => {
  const bytes = readFileSync(new URL('../../../fixtures/workbooks/libreoffice.xlsx', import.meta.url));
  const reading = await readLevel([{ name: 'level.xlsx', bytes }]);
  expect(reading.design).toEqual({ ...templateDesign(), title: '=1+1' });
  expect(reading.sources).toEqual(
    ['maze-layout', 'items', 'settings'].map((kind) => ({
      kind,
      file: 'level.xlsx',
      sheet: kind,
    })),
  );
});

test('tabs with other names are told by their content', async () => {
  const reading = await read({
    'workbook.xml': (xml) =>
      xml.replace('maze-layout', 'One').replace('"items"', '"Two"').replace('"settings"', '"Three"'),
  });
  expect(reading.design).toEqual(templateDesign());
  expect(reading.sources.map(({ sheet }) => sheet)).toEqual(['One', 'Two', 'Three']);
});

test.each(['xlsx', 'ods', 'xls'])('a right-to-left tab in .%s is read with a warning', async (extension) => {
  const name = `right-to-left.${extension}`;
  const bytes = readFileSync(new URL(`../../../fixtures/workbooks/${name}`, import.meta.url));
  const { warnings } = await readLevel([{ name, bytes }]);
  expect(warnings).toMatchObject([{ message: expect.stringContaining('mirror image') }]);
});

test('a formula that failed is a problem, not floor', async () => {
  const { problems } = await read({
    [MAZE]: (xml) => xml.replace(/<c r="C2".*?<\/c>/, '<c r="C2" t="e"><f>A0</f><v>#REF!</v></c>'),
  });
  expect(problems).toMatchObject([{ file: 'level.xlsx', sheet: 'maze-layout', cell: 'C2' }]);
});

test('its own items win over a list beside it, with a warning', async () => {
  const reading = await readLevel([textFile('items.csv', 'name,x,y\nApple,2,1'), await editedWorkbook({})]);
  expect(reading).toMatchObject({
    design: templateDesign(),
    used: ['level.xlsx'],
    warnings: [{ file: 'items.csv' }],
  });
});

test('half a workbook gets a message', async () => {
  const { name, bytes } = await editedWorkbook({});
  const { problems } = await readLevel([{ name, bytes: bytes.subarray(0, 2000) }]);
  expect(problems).toMatchObject([{ message: expect.stringContaining('half saved') }]);
});

test.each([
  ['no addresses', (xml) => xml.replace(/ r="\w+"/g, '')],
  ['the address last, in single quotes', (xml) => xml.replace(/<c r="(\w+)"([^>]*)>/g, "<c$2 r='$1'>")],
  ['a prefix on every tag', (xml) => xml.replace(/<(\/?)(?=\w)/g, '<$1x:').replace('xmlns=', 'xmlns:x=')],
  ['line breaks between tags', (xml) => xml.replaceAll('><', '>\n  <')],
  ['texts in the cells', (xml) => xml.replaceAll('t="s"><v>0</v>', 't="inlineStr"><is><t>x</t></is>')],
  [
    'formatted empty cells far away',
    (xml) =>
      xml.replace('</sheetData>', '<row r="900000"><c r="XFC900000" s="1"/><c s="1"></c></row></sheetData>'),
  ],
])('a tab written with %s is the same maze', async (_, edit) => {
  expect(await read({ [MAZE]: edit })).toMatchObject({ design: templateDesign(), warnings: [] });
});

test('a value far away is refused, with its cell', async () => {
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const { problems } = await read({ [MAZE]: (xml) => xml.replace('</sheetData>', far) });
  expect(problems).toMatchObject([{ message: expect.stringMatching(/XFD1048576.*2001 × 2001/) }]);
});

test('a tab with thousands of different cells keeps each in its place', async () => {
  const side = 60;
  const items = Array.from({ length: side * (side - 1) }, (_, at) => ({
    ...plainItem('heal', { x: at % side, y: 1 + Math.floor(at / side) }),
    url: `${at}.png`,
  }));
  const ends = { start: { x: 0, y: 0 }, exit: { x: 1, y: 0 } };
  const design = {
    ...templateDesign(),
    ...ends,
    width: side,
    height: side,
    walls: new Uint8Array(side * side),
    items,
  };
  expect((await readLevel([{ name: 'level.xlsx', bytes: newFile(design, 'workbook') }])).design).toEqual(
    design,
  );
});

test('progress through a large tab moves in small steps', async () => {
  const file = await editedWorkbook({
    [MAZE]: (xml) => xml.replaceAll('</row>', `</row>${' '.repeat(200_000)}`),
  });
  const shares = [0];
  await readLevel([file], {}, (share) => shares.push(share));
  const steps = shares.slice(1).map((share, at) => share - shares[at]);
  expect(steps.filter((step) => step < 0 || step > 0.15)).toEqual([]);
});

test('a part that unzips to more than it claims is stopped', async () => {
  const { name, bytes } = await editedWorkbook({ [MAZE]: (xml) => xml + ' '.repeat(1_000_000) });
  const file = Buffer.from(bytes);
  const SIZE_BEFORE_NAME = 22;
  file.writeUInt32LE(1000, file.lastIndexOf(`xl/${MAZE}`) - SIZE_BEFORE_NAME);
  const { problems } = await readLevel([{ name, bytes: file }]);
  expect(problems).toMatchObject([{ message: expect.stringContaining('256 MB') }]);
});

test('a text longer than any cell is refused before the parser meets it', async () => {
  const { problems } = await read({
    'sharedStrings.xml': (xml) => xml.replace('My maze', 'a'.repeat(400_000)),
  });
  expect(problems).toMatchObject([{ message: expect.stringContaining('too long') }]);
});
