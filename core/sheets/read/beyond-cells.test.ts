import { expect, test } from 'vitest';
import { odsFile, xlsxFile } from '../../../fixtures/workbook-files';
import { readLevel } from './read-level';

// What a workbook holds besides its cells.

const MAZE = 'xxxxxxx xSxooox xoxoxox xoooxEx xxxxxxx';
const LARGER = 'xxxxxxxxx xSxooooox xoxoxxxox xoooxooox xoxxxoxxx xoooxooEx xxxxxxxxx';
const rowsOf = (maze, row, cellOf) =>
  maze
    .split(' ')
    .map((tiles, y) => `<${row}>${[...tiles].map((tile, x) => cellOf(tile, x, y)).join('')}</${row}>`)
    .join('');
const tabOf = (maze) =>
  `<sheetData>${rowsOf(maze, 'row', (tile) => `<c t="inlineStr"><is><t>${tile}</t></is></c>`)}</sheetData>`;
const warningsOf = async (file) =>
  (await readLevel([file])).warnings.map(({ cell, marks, isGuess }) => [cell, marks.length, isGuess]);

function overlaid(drawing, ...notes) {
  const link = (type) => `<Relationship Type="/${type}" Target="${type}.xml"/>`;
  return xlsxFile([`${tabOf(MAZE)}<drawing/>`], {
    'xl/_rels/tab0.xml.rels': `<Relationships>${link('drawing')}${link('comments')}</Relationships>`,
    'xl/drawing.xml': drawing,
    'xl/comments.xml': `<comments>${notes.map((cell) => `<comment ref="${cell}"/>`).join('')}</comments>`,
  });
}

test('pictures and notes on the floor are told of, but not those on an end or beside the maze', async () => {
  const anchor = (column, row) =>
    `<xdr:oneCellAnchor><xdr:from><xdr:col>${column}</xdr:col><xdr:row>${row}</xdr:row></xdr:from></xdr:oneCellAnchor>`;
  const file = overlaid(`<xdr:wsDr>${anchor(3, 1)}${anchor(9, 1)}</xdr:wsDr>`, 'B2', 'B4', 'B9');
  expect(await warningsOf(file)).toEqual([['D2', 2, true]]);
});

test.each([
  ['A1', undefined],
  ['D1', true],
])('one on the wall at %s holds up a mark only if it may reach the floor', async (cell, isGuess) => {
  expect(await warningsOf(overlaid('<xdr:wsDr/>', cell))).toEqual([[cell, 1, isGuess]]);
});

test('a damaged picture does not keep the maze shut', async () => {
  expect((await readLevel([overlaid('')])).ok).toBe(true);
});

test('a note in an .ods file is told of', async () => {
  const cellOf = (tile, x, y) =>
    `<table-cell>${x === 3 && y === 1 ? '<annotation><p>Snickers</p></annotation>' : ''}<p>${tile}</p></table-cell>`;
  expect(await warningsOf(odsFile(rowsOf(MAZE, 'table-row', cellOf)))).toEqual([['D2', 1, true]]);
});

test.each([0, 1])('of two mazes, the one on view in tab %i is the first picture', async (onView) => {
  const tabs = [MAZE, LARGER].map(
    (maze, at) =>
      `<sheetViews><sheetView tabSelected="${Number(at === onView)}"/></sheetViews>${tabOf(maze)}`,
  );
  const { readings } = await readLevel([xlsxFile(tabs)]);
  expect(readings.slice(0, 2).map(({ tab }) => tab)).toEqual([`Tab ${onView}`, `Tab ${1 - onView}`]);
});
