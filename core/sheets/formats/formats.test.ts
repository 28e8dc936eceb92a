import { describe, expect, test } from 'vitest';
import { textFile } from '../../../fixtures/sheet-files';
import {
  fillsOf,
  odsFile,
  refusalOf,
  workbookFile,
  xlsxFile,
  zipFile,
} from '../../../fixtures/workbook-files';
import { PLAIN, styleAt } from '../sheet';
import { copiedCells } from './copied-cells';
import { cssBorder } from './parsing/colours';
import { sheetsOf } from './sheets-of';

const first = async (file) => (await sheetsOf(file))[0];
const bytesFile = (text) => ({ name: 'maze.csv', bytes: Buffer.from(text, 'latin1') });

describe.each(['xlsx', 'ods', 'xls', 'html'])('one workbook as .%s', (extension) => {
  const file = { ...workbookFile(`looks.${extension}`), name: 'wrongly named.csv' };

  test('has the same texts', async () => {
    // LibreOffice wrote a digit into the page.
    const truth = extension === 'html' ? '1' : 'TRUE';
    expect((await first(file)).rows[0]).toEqual(['Café & <co>', '3.5', truth, '2', 'two\nlines', '-7']);
  });

  test('has the same fills: RGB, theme, lighter, darker, indexed and white', async () => {
    const sheet = await first(file);
    const fills = sheet.rows[1].map((_, column) => styleAt(sheet, 1, column).fill);
    expect(fills).toEqual([
      '#7a3b69',
      '#4f81bd',
      '#95b3d7',
      expect.stringMatching(/^#953[67]3[45]$/),
      '#ff0000',
      undefined,
    ]);
  });

  test('has the same borders', async () => {
    const sheet = await first(file);
    expect(styleAt(sheet, 3, 0)).toEqual({ ...PLAIN, top: 'thin', left: 'thick' });
    expect(styleAt(sheet, 3, 2)).toEqual({ ...PLAIN, right: 'thick', bottom: 'thin' });
  });

  test('shows a merged cell across its range', async () => {
    const sheet = await first(file);
    expect(sheet.rows.slice(5).map((row) => row.join())).toEqual(['wall,wall,wall,,,', 'wall,wall,wall,,,']);
    expect(fillsOf(sheet)).toMatch(/ ###\.\.\. ###\.\.\.$/);
  });

  test('shows the fills of a whole row and column', async () => {
    const [, sheet] = await sheetsOf(file);
    const at = (row, column) => styleAt(sheet, row, column).fill;
    expect([at(4, 1), at(2, 1), at(2, 3), at(4, 3)]).toEqual(['#00ff00', '#0000ff', '#0000ff', undefined]);
  });

  test('knows which tabs are visible', async () => {
    expect((await sheetsOf(file)).filter(({ hidden }) => !hidden)).toHaveLength(2);
  });
});

test('an .xls file keeps texts that run from one record into the next, and its numbers', async () => {
  const { rows } = await first(workbookFile('texts.xls'));
  const expected = Array.from({ length: 399 }, (_, at) => at + 1).map((number) => [
    `text number ${number}${number % 3 ? '' : ' ☃ é'}`,
    String((number * 101) / 100),
    String(number),
  ]);
  expect(rows.map((row) => row.slice(0, 3))).toEqual(expected);
  expect(rows[0][3]).toBe('2020-02-03');
});

describe('an .xlsx workbook', () => {
  const row = (cells) => `<sheetData><row>${cells}</row></sheetData>`;

  test('names formulas with no saved value, unless a merged cell covers them', async () => {
    const cells =
      '<c><f>A2</f></c><c><f>A2</f><v/></c><c t="str"><f>""</f><v/></c><c><v>1</v></c><c><f>A2</f></c>';
    const sheet = await first(xlsxFile([`${row(cells)}<mergeCells><mergeCell ref="D1:E1"/></mergeCells>`]));
    expect(sheet.rows).toEqual([['', '', '', '1', '1']]);
    expect(sheet.unsavedFormulas).toEqual([0, 1].map((column) => ({ row: 0, column })));
  });

  test('passes over a chart tab, and tells of a tab that is damaged', async () => {
    const links = ['chartsheet', 'worksheet', 'worksheet'].map(
      (type, at) => `<R Id="tab${at}" Type="/${type}" Target="/xl/tab${at}.xml"/>`,
    );
    const file = xlsxFile(['', '<sheetData><row>', row('<c><v>1</v></c>')], {
      'xl/_rels/workbook.xml.rels': `<Rs>${links.join('')}</Rs>`,
    });
    expect(await sheetsOf(file)).toMatchObject([
      { tab: 'Tab 1', rows: [], notices: [{ about: 'unreadable' }] },
      {
        tab: 'Tab 2',
        rows: [['1']],
        notices: [],
      },
    ]);
  });

  test('keeps the wall beyond a path that is cleared in a filled sheet', async () => {
    const tab =
      '<cols><col min="1" max="16384" style="1"/></cols><sheetData><row r="2"><c r="B2"/><c s="2"/></row></sheetData>';
    expect(fillsOf(await first(xlsxFile([tab])))).toBe('#### #.r# ####');
  });
});

test("an .ods cell takes its column's style, and leaves out its comment", async () => {
  const columns = '<table-column default-cell-style-name="1"/><table-column number-columns-repeated="2"/>';
  const cells =
    '<table-cell number-columns-repeated="2"/><table-cell style-name="2"><annotation><p>note</p></annotation><p>a<s c="2"/><span>b</span></p></table-cell><table-cell formula="of:=A1"/>';
  const sheet = await first(odsFile(`${columns}<table-row>${cells}</table-row>`));
  expect(fillsOf(sheet)).toBe('#.r.');
  expect(sheet).toMatchObject({ rows: [['', '', 'a  b', '']], unsavedFormulas: [{ row: 0, column: 3 }] });
});

test('a flat OpenDocument file is read, without the chart in it', async () => {
  const style =
    '<style name="wall" family="table-cell"><table-cell-properties background-color="#000000"/></style>';
  const chart = '<shapes><document><body><chart><table/></chart></body></document></shapes>';
  const table = `<table>${chart}<table-row><table-cell style-name="wall"/><table-cell><p>é</p></table-cell></table-row></table>`;
  const xml = `<?xml version="1.0"?>\n<office:document version="1.3"><styles>${style}</styles><body><spreadsheet>${table}</spreadsheet></body></office:document>`;
  const sheet = await first(textFile('maze.fods', xml));
  expect([sheet.rows, fillsOf(sheet)]).toEqual([[['', 'é']], '#.']);
});

describe('pasted cells', () => {
  const pasted = (html, text = '\t') => first(copiedCells({ text, html }));

  test('from Excel are styled by class', async () => {
    const sheet =
      await pasted(`<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style><!--table {mso-x:"\\.";}
      td {border:none;}\n.xl65\n\t{background:black;\n\tmso-pattern:black none;}
      .xl66 {border:.5pt solid windowtext; border-left:1.0pt solid windowtext;} --></style></head><body>
      <table border=0><!--StartFragment--><col width=64 span=3>
      <tr height=20><td class=xl65>&nbsp;</td><td class=xl66 style='border-top:none'>S</td><td class=xl65 rowspan=2></td></tr>
      <tr><td colspan=2 style='mso-ignore:colspan'>long\n  text</td></tr><!--EndFragment--></table></body></html>`);
    expect(fillsOf(sheet)).toBe('#.# ..#');
    expect(sheet.rows).toEqual([
      ['', 'S', ''],
      ['long text', '', ''],
    ]);
    expect(styleAt(sheet, 0, 1)).toEqual({ top: 'none', right: 'thin', bottom: 'thin', left: 'thick' });
  });

  test('from Google Sheets have no borders where it draws its grid', async () => {
    const sheet =
      await pasted(`<google-sheets-html-origin><style type="text/css"><!--td {border: 1px solid #cccccc;}--></style>
      <table border="1"><tbody><tr><td style="overflow:hidden;background-color:#ff0000;"></td>
      <td style="border-right:2px solid rgb(0, 0, 0);" data-sheets-value="{&quot;1&quot;:2}">E</td></tr></tbody></table>`);
    expect([styleAt(sheet, 0, 0), styleAt(sheet, 0, 1)]).toEqual([
      { ...PLAIN, fill: '#ff0000' },
      { ...PLAIN, right: 'thick' },
    ]);
  });

  test('are their text where a page only lays out lines in a table', async () => {
    expect((await pasted('<table><tr><td>1<td>x,o</table>', 'x,o')).rows).toEqual([['x', 'o']]);
    expect(copiedCells({ text: ' ', html: '<p> </p>' })).toBeUndefined();
  });
});

test("a web page's tables are named as --tab and stored answers know them", async () => {
  const sheets = await sheetsOf(textFile('maze.xls', '<table><tr><td>x</table>'.repeat(2)));
  expect(sheets.map(({ tab }) => tab)).toEqual(['Table 1', 'Table 2']);
});

describe('text', () => {
  test('in an 8-bit encoding has a notice only if it has letters beyond ASCII', async () => {
    expect((await first(bytesFile('title,Caf\x8e'))).notices).toEqual([
      { about: 'encoding', message: expect.stringContaining('"CafŽ"') },
    ]);
    expect((await first(bytesFile('x,\xa0'))).notices).toEqual([]);
    expect((await first(textFile('maze.csv', 'title,Café'))).notices).toEqual([]);
  });

  test('in UTF-16 with no byte order mark is refused, not misread', async () => {
    const bytes = Buffer.from('x,o\nx,é', 'utf16le');
    expect((await refusalOf({ name: 'maze.csv', bytes })).message).toContain('save it as .xlsx or .csv');
  });

  test('in Windows-1252 is read as such after the mark of UTF-8', async () => {
    expect((await first(bytesFile('\xef\xbb\xbfCaf\xe9,\x80'))).rows).toEqual([['Café', '€']]);
  });

  test.each([
    ['name;x;y\nApple;3,0;2,0', 3],
    ['My maze, by Pupil One, of class 4, in May\nx;o;x\nx;o;x', 3],
    ['name,x,y\nRed; round; sweet; big,1,2', 3],
    ['|\t-\t|\n|\t\t|', 3],
  ])('%j is cut in the right places', async (text, cells) => {
    expect((await first(textFile('maze.csv', text))).rows.at(-1)).toHaveLength(cells);
  });
});

const renamedStream = (name) => {
  const bytes = Buffer.from(workbookFile('looks.xls').bytes);
  bytes.write(`${name}\0`, bytes.indexOf('Workbook', 0, 'utf16le'), 'utf16le');
  return { name: 'file', bytes };
};

test.each([
  [
    'zip',
    'zip of files',
    zipFile('class.zip', { 'Pupil One/maze.csv': 'x', 'a.json': '{"format":"candy-run"}' }),
  ],
  ['zip', 'zip of files', zipFile('empty.zip', {})],
  ['run', 'recorded run', bytesFile('{\n  "format": "candy-run",\n  "version": 1\n}')],
  [
    'web-archive',
    'snapshot',
    bytesFile('From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n'),
  ],
  ['web-archive', 'snapshot', bytesFile('bplist00\xd1\x01\x02_\x10\x0fWebMainResource')],
  ['pdf', 'PDF', bytesFile('%PDF-1.7\n')],
  ['picture', 'picture', bytesFile('\x89PNG\r\n\x1a\n')],
  ['picture', 'picture', bytesFile('\xff\xd8\xff\xe0')],
  ['document', 'Word', zipFile('maze.docx', { 'word/document.xml': '' })],
  ['document', 'Word', zipFile('maze.odt', { 'content.xml': '<d><body><text/></body></d>' })],
  ['document', 'Word', renamedStream('WordDocument')],
  ['numbers', 'Export To', zipFile('maze.numbers', { 'Index/Document.iwa': '' })],
  ['link', 'Download', bytesFile('{"":"WARNING","doc_id":"1a","resource_key":""}')],
  ['locked', 'password', renamedStream('EncryptedPackage')],
  [
    'locked',
    'password',
    zipFile('maze.ods', { 'content.xml': '', 'META-INF/manifest.xml': '<m><e><encryption-data/></e></m>' }),
  ],
  [
    'other-workbook',
    'XML Spreadsheet 2003',
    bytesFile('<?xml version="1.0"?>\n<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">'),
  ],
  ['other-workbook', 'save it as .xlsx', zipFile('maze.xlsb', { 'xl/workbook.bin': '' })],
])('a file of the kind %s is refused as such', async (fileKind, words, file) => {
  expect(await refusalOf(file)).toMatchObject({ fileKind, message: expect.stringContaining(words) });
});

test('a thin pale grey line is only a grid line, and other light ones are faint', () => {
  const lines = [
    '0.5pt solid #d9d9d9',
    '2pt solid #d9d9d9',
    '0.5pt solid #808080',
    '0.5pt solid #ffc000',
    '0.5pt solid red',
  ];
  expect(lines.map((line) => cssBorder(line))).toEqual(['none', 'thick', 'faint', 'faint', 'thin']);
});
