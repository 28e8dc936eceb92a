import { expect, test } from 'vitest';
import { workbookFile, xlsxFile } from '../../../fixtures/workbook-files';
import { cellName } from '../address';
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
  ['A1', 0, undefined],
  ['D2', 3, true],
])(
  'one in the wall is told of at %s, and holds up a mark only if it may reach the floor',
  async (cell, column, isGuess) => {
    const anchor = `<oneCellAnchor><from><col>${column}</col><row>0</row></from><ext cx="610000" cy="1220000"/></oneCellAnchor>`;
    expect(await warningsOf(overlaid(`<wsDr>${anchor}</wsDr>`))).toEqual([[cell, 1, isGuess]]);
  },
);

test.each([
  [0, ['C2', undefined]],
  [9525, ['D2', true]],
])(
  'a picture that ends %i units into the next cell is told of where it lies',
  async (offset, [cell, isGuess]) => {
    const anchor = `<twoCellAnchor><from><col>2</col><row>1</row></from><to><col>3</col><colOff>${offset}</colOff><row>2</row></to></twoCellAnchor>`;
    const warnings = await warningsOf(overlaid(`<wsDr>${anchor}</wsDr>`));
    expect(warnings).toEqual([[cell, 1, isGuess]]);
  },
);

test.each(['xlsx', 'xls', 'ods'])(
  'a note, and a shape that begins beside the maze, are told of in a saved .%s file',
  async (format) => {
    const { warnings } = await readLevel([workbookFile(`overlaid.${format}`)]);
    expect(warnings.map(({ marks, isGuess }) => [marks.map(cellName).sort(), isGuess])).toEqual([
      [['C5', 'E3'], true],
    ]);
  },
);

test('a damaged picture does not keep the maze shut', async () => {
  expect((await readLevel([overlaid('')])).ok).toBe(true);
});

test.each([0, 1])('of two mazes, the one on view in tab %i is the first picture', async (onView) => {
  const tabs = [MAZE, LARGER].map(
    (maze, at) =>
      `<sheetViews><sheetView tabSelected="${Number(at === onView)}"/></sheetViews>${tabOf(maze)}`,
  );
  const { readings, problems } = await readLevel([xlsxFile(tabs)]);
  expect(problems[0].flags).toContain(`Tab ${onView}`);
  expect(readings.slice(0, 2).map(({ tab }) => tab)).toEqual([`Tab ${onView}`, `Tab ${1 - onView}`]);
});
