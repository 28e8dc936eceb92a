import { expect, test } from 'vitest';
import { realisticClass } from '../../../fixtures/hand-ins';
import { corridor, marked } from '../../../fixtures/marker';
import { workbookOf } from '../../sheets/write/write-workbook';
import { isOwnOutput, OPENING_BYTES } from '../hand-ins/listing';
import { classReport } from './class-report';
import { feedbackPage, feedbackPages } from './feedback';
import { levelsReport } from './levels-report';

const HOSTILE = '=1+1<img src=x onerror=alert(1)>';

test("pupils' text stays text, and the game knows its pages again", async () => {
  const marker = await marked({
    [`${HOSTILE}/${HOSTILE}.csv`]: corridor(4),
    [`${HOSTILE}/${HOSTILE}.pdf`]: '',
    'Red/a.pdf': '',
  });
  marker.decide(`name:${HOSTILE}`, { comment: HOSTILE });
  const results = marker.results();
  const csv = classReport('csv', HOSTILE, results);
  expect(csv).toContain(`\n'${HOSTILE},`);
  expect(csv).not.toMatch(/(^|,)"?=/m);
  const pages = [classReport('html', HOSTILE, results), feedbackPage(results[0])];
  for (const page of pages)
    expect([page.includes('<img'), page.includes('=1+1&lt;img')]).toEqual([false, true]);
  expect([csv, ...pages].map((text) => isOwnOutput(text.slice(0, OPENING_BYTES)))).toEqual([
    true,
    true,
    true,
  ]);
});

test("feedback has the teacher's decisions, and nothing about others or lateness", async () => {
  const marker = await marked(realisticClass(7, 'canvas').files);
  marker.decide('canvas:102', { points: 7.5 });
  marker.decide('canvas:102', { comment: 'A fine first try' });
  const body = (page: string) => page.slice(page.indexOf('<body>'));
  const [copy, late] = ['canvas:102', 'canvas:107'].map((key) => body(feedbackPage(marker.result(key))));
  expect(copy).toMatch(/<strong>7\.5<\/strong> out of 10.*A fine first try/s);
  expect(copy + late).not.toMatch(/pupil1|same walls|\blate\b/i);
  expect(body(classReport('html', '8B', marker.results()))).toMatch(
    /Same walls as pupil1.*Marked by you.*A fine first try.*Late/s,
  );
});

test('a maze that waits for an answer has failed nothing in the report', async () => {
  const asks = 'x,x,x,x,x,x\nx,S,o,Gumdrop,E,x\nx,x,x,x,x,x';
  const marker = await marked({ 'Red/maze.csv': asks, 'Blue/maze.csv': corridor(4) });
  const rows = classReport('html', '8B', marker.results()).split('<tr>');
  expect(rows.at(-1)).toContain('Has a question');
  expect(rows.at(-1)).not.toContain('unmet');
  expect(rows[0]).toContain('met by 1 of 1');
  expect(rows[0]).toContain('1 with a question');
});

test("namesakes' pages say which is whose", async () => {
  const files = Object.fromEntries(
    [1, 2].map((id) => [`Red_${id}_assignsubmission_file/m.csv`, corridor(4)]),
  );
  const headings = (await marked(files)).results().map((one) => /<h1><bdi>(.*?)</.exec(feedbackPage(one))[1]);
  expect(headings).toEqual(['Red (1)', 'Red (2)']);
});

test('each page has a safe name of its own', async () => {
  const [result] = (await marked({ 'Red/maze.csv': corridor(4) })).results();
  const labels = ['../../Red', 'RED', 'con', '\u202E:*?', '红'.repeat(300), '-rf'];
  expect(
    feedbackPages(labels.map((label) => ({ ...result, label }))).map(({ fileName }) => fileName),
  ).toEqual(['Red', 'RED_2', 'con_', 'Pupil', '红'.repeat(50), 'rf'].map((name) => `${name}.html`));
});

const rowsOf = (word: string) =>
  corridor(6)
    .replace('o', word)
    .split('\n')
    .map((row) => row.split(','));
const bodyOf = (page: string) => page.split('<body>')[1];

test.each([
  ['a file', { 'Copy of Jo Li.csv': 'x,x,x\nS,S,E\nx,x,x', 'Jo Li.pdf': '' }, 'Your sheet, cell'],
  ['an unusable file', { 'Jo Li.pdf': '' }, 'Your file: A PDF has no cells'],
  ['a cell', { 'maze.csv': corridor(6).replace('o', 'Jo Li') }, 'cell C2'],
  ['a cell with quotation marks', { 'maze.csv': corridor(6).replace('o', '""" Jo Li """') }, 'cell C2'],
  ['an item', { 'maze.csv': corridor(6), 'Jo Li items.csv': 'name,x,y\nJo Li,2,1' }, 'Your items, cell A2'],
  [
    'a setting',
    { 'maze.csv': corridor(6), 'settings.csv': 'setting,value\nstamina,Jo Li' },
    '&quot;off&quot;',
  ],
  ['a title', { 'maze.csv': corridor(6), 'settings.csv': 'setting,value\ntitle,Jo Li' }, 'wins in 6 moves'],
  [
    'a list with a second start',
    { 'Jo Li.csv': `${corridor(6)}\n\n\nname,x,y\nStart,2,1\nStart,3,1` },
    'Your sheet',
  ],
  [
    'a tab',
    { 'a.xlsx': workbookOf(['Jo Li', '"Jo Li"'].map((name) => ({ name, rows: rowsOf(name) }))) },
    'Your',
  ],
])('feedback shows no name from %s, and still says what is wrong', async (_, files, advice) => {
  const own = Object.entries(files).map(([name, content]) => [`Red/${name}`, content]);
  const [, result] = (await marked({ ...Object.fromEntries(own), 'Blue/maze.csv': corridor(4) })).results();
  expect(JSON.stringify(result)).toContain('Jo Li');
  expect(bodyOf(feedbackPage(result))).not.toContain('Jo Li');
  expect(bodyOf(feedbackPage(result))).toContain(advice);
});

test("feedback keeps the game's own suggestion", async () => {
  const files = { 'Red/maze.csv': corridor(6), 'Red/items.csv': 'name,x,y\nSnikers,2,1', 'Blue/a.pdf': '' };
  expect(feedbackPage((await marked(files)).result('name:Red'))).toContain(
    'Did you mean &quot;Snickers&quot;?',
  );
});

test.each(['answer', 'check', 'look'] as const)('work with waitsFor %s shows no points', async (waitsFor) => {
  const [result] = (await marked({ 'Red/maze.csv': corridor(4) })).results();
  const POINTS = /out of|\d \/ \d|class="tick /;
  expect(bodyOf(feedbackPage(result))).toMatch(POINTS);
  expect(bodyOf(feedbackPage({ ...result, waitsFor }))).not.toMatch(POINTS);
});

test('no control character or direction mark reaches a report, and none hides a formula', async () => {
  const odd = '\u202E=Red\x1b[2K\x07\u2066\u200F\u2028\u009b\r';
  const marker = await marked({
    [`${odd}/${odd}.csv`]: corridor(4),
    [`${odd}/items.csv`]: `name,x,y\n"${odd}",2,1`,
    'Blue/maze.csv': corridor(4),
  });
  const results = marker.results().map((result) => ({ ...result, comment: `${odd}One\nTwo` }));
  const levels = results.flatMap(({ overview }) => (overview ? { folder: odd, file: odd, overview } : []));
  const texts = [
    ...(['csv', 'html'] as const).flatMap((format) => [
      classReport(format, odd, results),
      levelsReport(format, odd, levels),
    ]),
    ...feedbackPages(results).map(({ fileName, text }) => fileName + text()),
  ];
  for (const text of texts) expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Zl}\p{Bidi_Control}]/u);
  expect(texts[0]).toContain(`\n"'=Red[2K`);
  expect(texts.at(-1)).toContain('One\nTwo');
});
