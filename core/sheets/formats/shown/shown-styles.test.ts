import { describe, expect, test } from 'vitest';
import { fillsOf, odsFile, workbookFile, xlsxFile, zipFile } from '../../../../fixtures/workbook-files';
import { cellName } from '../../address';
import type { SheetFile } from '../../reading';
import { type Sheet, styleAt } from '../../sheet';
import { sheetsOf } from '../sheets-of';

const first = async (file: SheetFile): Promise<Sheet> => (await sheetsOf(file))[0];
const unseenOf = (sheet: Sheet): string[] =>
  sheet.rows.map((cells, row) =>
    cells.map((_, column) => (styleAt(sheet, row, column).hidesText ? '!' : '.')).join(''),
  );

describe.each(['xlsx', 'ods', 'xls'])('one workbook as .%s', (extension) => {
  const tabs = sheetsOf(workbookFile(`shown.${extension}`));
  const isOld = extension === 'xls';

  // Each row has a rule of its own over 0, 1, 2.5, a blank, x, X and Wall.
  test.each([
    ['equal to 1', 1, '.#.....'],
    ['equal to 0', 2, '#..#...'],
    ['equal to "x"', 3, '....##.'],
    ['between', 4, '.##....'],
    ['not between', 5, extension === 'ods' ? '#..#...' : '#..####'],
    ['less than a cell', 6, '##.#...'],
    ['not blank', 11, '###.###'],
    ['blank', 12, '...#...'],
    ['one thing or two others', 13, '..#..#.'],
    ['its neighbour', 14, '...##..'],
    ['its row', 15, '#######'],
    ['its column', 16, '.#.#.#.'],
    ['two rules in order', 17, '#r##...'],
  ])('colours a cell by %s', async (_, row, fills) => {
    expect(fillsOf((await tabs)[0]).split(' ')[row - 1]).toBe(fills);
  });

  // LibreOffice can't save these in the old format.
  test.skipIf(isOld)('colours a cell by part of its text, and by a scale', async () => {
    const [sheet] = await tabs;
    const rows = fillsOf(sheet).split(' ');
    expect(rows.slice(6, 10)).toEqual(['......#', '......#', '......#', '####..#']);
    expect([rows[19], styleAt(sheet, 19, 1).fill, rows[20]]).toEqual(['.?#....', '#999999', 'r.#....']);
  });

  test('names the rules that change a colour and are not worked out', async () => {
    const [{ unknownRules = [] }] = await tabs;
    expect(unknownRules.map(({ cells }) => cells[0].top + 1)).toEqual(
      isOld ? [7, 8, 9, 10, 19, 22] : [19, 22],
    );
    if (!isOld) expect(unknownRules[0].name).toBe('=COUNTIF($A$1:$G$1,A19)>1');
  });

  test('knows which texts cannot be seen, and a font alone does not widen the tab', async () => {
    const [ruled, sheet] = await tabs;
    expect(unseenOf(ruled)[17]).toBe('....!!.');
    expect(unseenOf(sheet)).toEqual(['.!!.!!.', '.!!.!!!', '.!!.!!.', '.......']);
  });

  test('tells faint lines from thin ones', async () => {
    const [, sheet] = await tabs;
    // LibreOffice draws a hairline as a thin solid one.
    const hair = extension === 'ods' ? 'thin' : 'faint';
    const lines = sheet.rows[3].map((_, column) => styleAt(sheet, 3, column).bottom);
    expect(lines).toEqual(['thin', 'faint', hair, 'faint', 'faint', 'thick', 'none']);
  });

  test('lists the hidden rows and columns that are used', async () => {
    expect((await tabs)[2]).toMatchObject({ hiddenRows: [1, 2], hiddenColumns: [3] });
  });
});

test('pasted cells know which texts cannot be seen', async () => {
  expect(unseenOf((await sheetsOf(workbookFile('shown.html')))[1])[0]).toBe('.!!..!.');
  const cells = ['color:#fefefe', 'background:black', 'background:black;color:white'];
  const html = `<table>${cells.map((css) => `<td style="${css}">x`).join('')}<td bgcolor=black>🍫</table>`;
  expect(unseenOf(await first({ name: 'cells', bytes: Buffer.from(html) }))).toEqual(['!!..']);
});

describe('an .xlsx workbook', () => {
  const fill = (rgb: string): string => `<fill><patternFill><bgColor rgb="${rgb}"/></patternFill></fill>`;
  const FORMATS = [fill('000000'), fill('ff0000'), '<font><color rgb="ff0000"/></font>', '<font><b/></font>'];
  const [BLACK, RED, RED_INK, BOLD] = FORMATS.keys();
  const rule = (formula: string, format: number, more = ''): string =>
    `<cfRule type="expression" dxfId="${format}" ${more}><formula>${formula}</formula></cfRule>`;
  const over = (cells: string, ...rules: string[]): string =>
    `<conditionalFormatting sqref="${cells}">${rules.join('')}</conditionalFormatting>`;
  const ruled = (rows: string[], more: string): Promise<Sheet> => {
    const cells = rows.map((row) => `<row>${row.replace(/./g, '<c><v>$&</v></c>')}</row>`);
    const styles = `<styleSheet><dxfs>${FORMATS.map((one) => `<dxf>${one}</dxf>`).join('')}</dxfs></styleSheet>`;
    return first(xlsxFile([`<sheetData>${cells.join('')}</sheetData>${more}`], { 'xl/styles.xml': styles }));
  };

  test('takes each colour from the first rule that gives one, until a rule stops the rest', async () => {
    const sheet = await ruled(
      ['1234'],
      over('A1:XFD1048576', rule('A1>0', BLACK, 'priority="9"'), rule('A1=2', RED_INK, 'priority="2"')) +
        over(
          '1:1',
          rule('AND(A1,A1&lt;3)', RED, 'priority="3"'),
          rule('A1=4', BOLD, 'priority="1" stopIfTrue="1"'),
        ),
    );
    expect([fillsOf(sheet), unseenOf(sheet)]).toEqual(['rr#.', ['.!!.']]);
  });

  test("reads the rules that only Excel's newer versions know", async () => {
    const newer = `<cfRule type="cellIs" operator="equal"><f>$A$1</f><dxf>${fill('ff0000')}</dxf></cfRule><sqref>B:C</sqref>`;
    const list = `<conditionalFormattings><conditionalFormatting>${newer}</conditionalFormatting></conditionalFormattings>`;
    expect(fillsOf(await ruled(['121'], `<extLst><ext>${list}</ext></extLst>`))).toBe('..r');
  });

  test.each(['A1', 'B1'])('reads a rule over several ranges that is written for %s', async (cell) => {
    expect(fillsOf(await ruled(['11', '12'], over('B1:B2 A2', rule(`${cell}=1`, BLACK))))).toBe('.# #.');
  });

  test('keeps the wall that a rule draws in the blank cells beyond the last path', async () => {
    expect(fillsOf(await ruled(['', '01'], over('A:Z', rule('A1=0', BLACK))))).toBe('### #.# ###');
  });

  test("shows a merged cell in its first cell's colour", async () => {
    const merged = '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>';
    expect(fillsOf(await ruled(['1'], merged + over('A1', rule('A1=1', RED))))).toBe('rr');
  });

  test('has a rule for each of thousands of cells', async () => {
    const rules = Array.from({ length: 3600 }, (_, at) => {
      const cell = cellName({ row: Math.floor(at / 60), column: at % 60 });
      return over(cell, rule(`${cell}=1`, at % 2));
    });
    const sheet = await ruled(Array(60).fill('1'.repeat(60)), rules.join(''));
    expect(fillsOf(sheet)).toBe(Array(60).fill('#r'.repeat(30)).join(' '));
  });

  test('gives up on rules that would take too long, and names them', async () => {
    const rules = Array<string>(2000).fill(rule('B2=2', RED));
    const sheet = await ruled(Array(100).fill('2'.repeat(100)), over('A:XFD', ...rules));
    expect(fillsOf(sheet)).not.toContain('r');
    expect(sheet.unknownRules).toHaveLength(2000);
  });

  test('counts a row or column of no size as hidden', async () => {
    const tab =
      '<cols><col min="2" max="9" width="0"/></cols><sheetData><row ht="0"><c r="C1"><v>1</v></c></row></sheetData>';
    expect(await first(xlsxFile([tab]))).toMatchObject({ hiddenRows: [0], hiddenColumns: [1, 2] });
  });
});

describe('an .ods workbook', () => {
  test('has automatic text that shows on black, and closed groups', async () => {
    const row = '<table-row><table-cell style-name="1"><p>x</p></table-cell></table-row>';
    const sheet = await first(
      odsFile(`${row}<table-row-group display="false">${row}</table-row-group>${row}`),
    );
    expect([unseenOf(sheet), sheet.hiddenRows]).toEqual([['.', '.', '.'], [1]]);
  });

  test("may have its rules only in its cells' styles", async () => {
    const styles = `<style name="wall" family="table-cell"><table-cell-properties background-color="#000000"/></style>
      <style name="ruled" family="table-cell"><map condition="cell-content-is-between([$Tab.$A$1],2)" base-cell-address="Tab.A1" apply-style-name="wall"/></style>`;
    const cells = [1, 2, 3, 1].map(
      (value, at) =>
        `<table-cell ${at < 3 ? 'style-name="ruled"' : ''} value-type="float" value="${value}"/>`,
    );
    const body = `<body><spreadsheet><table><table-row>${cells.join('')}</table-row></table></spreadsheet></body>`;
    const file = zipFile('maze.ods', {
      'content.xml': `<d><automatic-styles>${styles}</automatic-styles>${body}</d>`,
    });
    expect(fillsOf(await first(file))).toBe('##..');
  });
});
