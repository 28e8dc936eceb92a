import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editedWorkbook, textFile } from '../../fixtures/sheet-files';
import { readLevel } from './read-level';
import { templateDesign } from './template';

const MAZE = 'worksheets/sheet1.xml';
const read = async (edits) => readLevel([await editedWorkbook(edits)]);
const cellB2 = (cell) => ({ [MAZE]: (xml) => xml.replace(/<c r="B2".*?<\/c>/, cell) });
const filled = (xml) => xml.replace('</fills>', '<fill><patternFill patternType="solid"/></fill></fills>');
const noCells = (xml) => xml.replace(/<sheetData>.*<\/sheetData>/s, '<sheetData/>');

test('our workbook, saved again by LibreOffice, is the same level and safe to overwrite', async () => {
  const bytes = readFileSync(new URL('../../fixtures/workbooks/libreoffice.xlsx', import.meta.url));
  const reading = await readLevel([{ name: 'level.xlsx', bytes }]);
  expect(reading.design).toEqual({ ...templateDesign(), title: '=1+1' });
  expect(reading.sources).toEqual(
    ['maze-layout', 'items', 'settings'].map((kind) => ({
      kind,
      file: 'level.xlsx',
      sheet: kind,
      wouldLose: [],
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

test.each([
  ['formulas', cellB2('<c r="B2" t="str"><f>LOWER("O")</f><v>o</v></c>')],
  ['cell colours', { 'styles.xml': filled }],
  ['comments', { 'comments1.xml': () => '<comments/>' }],
  ['colour rules', { [MAZE]: (xml) => xml.replace('<formula>A1', '<formula>B1') }],
  [
    'the tab "Notes"',
    {
      'workbook.xml': (xml) => xml.replace('"settings"', '"Notes"'),
      'sharedStrings.xml': (xml) => xml.replace(/>(setting|title|stamina|heal|trap|range)</g, '>Hello<'),
    },
  ],
])('saving over it would lose %s', async (words, edits) => {
  expect((await read(edits)).sources[0].wouldLose).toEqual([words]);
});

test('a formula that failed is a problem, not floor', async () => {
  const { problems } = await read(cellB2('<c r="B2" t="e"><f>A0</f><v>#REF!</v></c>'));
  expect(problems).toMatchObject([{ file: 'level.xlsx', sheet: 'maze-layout', cell: 'B2' }]);
});

test('colours alone get one message that says so', async () => {
  const { problems } = await read({
    'styles.xml': filled,
    [MAZE]: noCells,
    'worksheets/sheet2.xml': noCells,
    'worksheets/sheet3.xml': noCells,
  });
  expect(problems).toMatchObject([{ message: expect.stringContaining('coloured but hold no x or o') }]);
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
