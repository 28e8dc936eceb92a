import { expect, test } from 'vitest';
import { hall } from '../../../fixtures/packs';
import { readTexts, textFile } from '../../../fixtures/sheet-files';
import { presentationOf } from '../../level/presentation';
import { readLevel } from '../read/read-level';
import { savedLevel } from './saved-level';
import { workbookOf } from './write-workbook';

const WORDS = { author: 'Zoë', tip: '=Go right, "quickly".', clue: '3', look: 'loft' };

async function savedOver(files, maze, changes) {
  const { design } = await readLevel(files.length > 0 ? files : [textFile('a.csv', hall(4))]);
  const saved = await savedLevel({ ...design, ...changes }, { maze, files, answers: {} });
  expect(saved.reason).toBeUndefined();
  return [{ name: maze, bytes: saved.files[0].bytes }];
}

test.each([
  ['a new workbook', 'a.xlsx', []],
  ['a new CSV file', 'a.csv', []],
  ['a drawing with no settings', 'a.csv', [textFile('a.csv', hall(4))]],
  ['a drawing with settings', 'a.csv', [textFile('a.csv', `${hall(4)}\n\nsetting,value\ntip,Old\nheal,3`)]],
])('%s takes an author, tip, clue and look, and loses them again', async (_, name, old) => {
  const written = await savedOver(old, name, WORDS);
  expect(await readLevel(written)).toMatchObject({ design: WORDS, warnings: [] });
  const { design, warnings } = await readLevel(
    await savedOver(written, name, { tip: undefined, look: undefined }),
  );
  expect([presentationOf(design), warnings]).toEqual([{ author: 'Zoë', clue: '3' }, []]);
});

test.each([
  ['look,spooky', /no look called "spooky"/],
  ['author,Red\nauthor,Blue', /already sets author/],
  [`clue,${'Run! '.repeat(50)}`, /Keep it to 200 letters/],
  ['tips,Run', /no setting called "tips"/],
  ['tip,Run, then jump', /comma seems to have split this tip/],
])('%j is warned of, and the level still opens', async (rows, message) => {
  const reading = await readTexts({ maze: hall(4), settings: `setting,value\n${rows}` });
  expect(reading).toMatchObject({ ok: true, warnings: [{ message: expect.stringMatching(message) }] });
});

test.each([
  ['above the maze', `Title,Mine\nAuthor,Ann\nTip,Go right\n\n${hall(4)}`, { title: '' }],
  [
    'under the settings',
    `${hall(4)}\n\nsetting,value\nstamina,9\n\nAuthor,Ann\nTip,Mind these\ntrap,they hurt\nHeals,they help`,
    { author: 'Ann', tip: 'Mind these', settings: { stamina: 9 } },
  ],
])('notes %s that name an author or a tip don’t stop the level', async (_, maze, design) => {
  expect(await readTexts({ maze })).toMatchObject({ ok: true, design, warnings: [] });
});

test.each([
  ['Title,Homework\nAuthor,Ann\nClass,7B\nDate,Monday', ''],
  ['Title,Homework\nAuthor,Ann\nTip,Run\nTraps,are red', ''],
  ['Title,Porch\nAuthor,Ann\nTip,Run\nClue,Jump', 'Porch'],
])('a tab that holds %j gives the title %j', async (about, title) => {
  const tabs = Object.entries({ Maze: hall(4), About: about });
  const bytes = workbookOf(
    tabs.map(([name, csv]) => ({ name, rows: csv.split('\n').map((row) => row.split(',')) })),
  );
  expect(await readLevel([{ name: 'a.xlsx', bytes }])).toMatchObject({ ok: true, design: { title } });
});
