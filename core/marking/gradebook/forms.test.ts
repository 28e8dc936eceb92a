import { expect, test } from 'vitest';
import type { Files } from '../../../fixtures/hand-ins';
import { corridor, marked } from '../../../fixtures/marker';
import { feedbackPage } from '../reports/feedback';
import { rosterOf } from './choose-column';
import { fillGradebook } from './fill-gradebook';
import { readGradebook } from './read-gradebook';

/** Each of the paths holds a maze that gets 5 out of 10. */
async function classOf(paths: string[], book: string, decisions = {}) {
  const files: Files = Object.fromEntries(paths.map((path, at) => [path, corridor(4 + at)]));
  const marker = await marked(files, { decisions });
  const names = marker.results().map(({ name }) => name);
  const gradebook = await readGradebook({ name: 'book.csv', bytes: Buffer.from(book) }, names);
  marker.setGradebook(gradebook);
  const fill = (answers = {}) => {
    const { bytes, notices } = fillGradebook(gradebook, marker.results(), answers);
    return {
      text: `${Buffer.from(bytes)}`.replace(/Your maze: 5 out of 10\. Still[^.]*\./g, 'SAID'),
      notices,
    };
  };
  const missing = () => marker.results().flatMap(({ verdict, name }) => (verdict === 'missing' ? name : []));
  return { marker, gradebook, fill, missing };
}

const moodle = (...folders: string[]) => folders.map((folder) => `${folder}_assignsubmission_file/m.csv`);
const PAIR = moodle('Red One_1', 'Blue Two_2');
const FOLDERS = ['Red One/m.csv', 'Blue Two/m.csv'];
const CANVAS = ['onered_1_901_m.csv', 'twoblue_2_902_m.csv'];

// What stands in «» is only in the filled copy.
test.each<[string, string[], string]>([
  [
    'French, with a draft, a lock and no comments',
    [...PAIR, ...moodle('Pink_3')],
    `Identifiant,Nom complet,Adresse de courriel,Statut,Note,Note maximale,La note peut être modifiée,Dernière modification (travail remis),Dernière modification (note)
Participant1,Red One,r@x.test,Remis pour évaluation,«"7,5"»,"15,00",Oui,lundi 10:15,-
Participant2,Blue Two,b@x.test,Brouillon (non remis) - 2 jours en retard,,"15,00",Oui,lundi 10:15,-
Participant3,Pink,p@x.test,Remis pour évaluation,"13,00","15,00",Non,lundi 10:15,mardi 9:00`,
  ],
  [
    'teams, in such a language',
    [...moodle('Reds (A)_2', 'Blues_1'), 'Kundi msingi_assignsubmission_file/m.csv'],
    `Kitambulisho,Jina,Hali,Kundi,Alama,Alama ya juu,Mwisho (kazi),Mwisho (alama)
Mshiriki 1,Red One,,Reds (A),«10»,20.00,-,-
Mshiriki 2,Pink Two,,Pinks,,20.00,-,-
Mshiriki 3,Red Three,,Reds (A),«10»,20.00,-,-
Mshiriki 4,Grey Four,,Kundi msingi,«10»,20.00,-,-`,
  ],
  [
    "Moodle's teams before 4.1",
    ['Reds-Red One_1_assignsubmission_file_/m.csv', 'Reds-Zoe ONeil_2_assignsubmission_file_/m.csv'],
    `Identifier,Full name,Group,Grade,Maximum grade
Participant 1,Red One,Reds,«10»,20
Participant 2,Zoë O'Neil,Reds,«10»,20`,
  ],
  [
    'an id under another name',
    moodle('Red_1', 'Pupil 12_2', 'Pink Three_3'),
    `Identifier,Full name,Grade,Maximum grade
Participant 1,Red One,,20
Participant 2,Pupil 1,,20
Participant 3,Pink Three,«10»,20`,
  ],
  [
    "Canvas's pupils who aren't to be marked",
    [...CANVAS, 'pink_3_903_m.csv'],
    'Student,ID,Section,Maze (8)\nPoints Possible,,,20\nA,1,8B,EX\nB,2,8B,N/A\nC,3,8B,«10»',
  ],
  [
    "Classroom's rows of dates and points",
    FOLDERS,
    'Last Name,First Name,Email Address,Sweets\nDate,,,14 Sep\nPoints,,,20\nOne,Red,r@x.test,«10»\nTwo,Blue,b@x.test,«10»',
  ],
  [
    'a title above translated headings',
    PAIR,
    'Klasse,8B,,\nID,Name,Note,Bestwertung\nTeilnehmer/in1,Red One,«10»,20.00',
  ],
  ['a maximum in the heading', FOLDERS, 'Name,Quiz /5,Maze (out of 30)\nRed One,3,«15»'],
  ['a maximum beside it', FOLDERS, 'Name,Maze,Out of\nRed One,«15»,30'],
  ['a maximum in another language', FOLDERS, 'Name,Maze (30 Punkte)\nRed One,«15»'],
  ['a maximum under the heading', FOLDERS, 'Name,Maze\n,/30\nRed One,«15»'],
  ['a maximum beside each column', FOLDERS, 'Name,Quiz,Out of,Maze,Out of\nPink,,,,\nRed One,3,5,«15»,30'],
  ['a row of maximums for other work', FOLDERS, 'Name,Quiz«,Maze»\nMax marks,20«,10»\nRed One,«,5»'],
  ["ids that are copies' numbers", ['maze (1).csv', 'maze (2).csv'], 'ID,Name«,Maze»\n1,Red«,»\n2,Blue«,»'],
  [
    "ids that are teams' numbers",
    ['Team 1/m.csv', 'Team 2/m.csv'],
    'ID,Name,Team«,Maze»\n1,Red,Team 3«,»\n2,Blue,Team 1«,5»\n3,Pink,Team 2«,5»',
  ],
  ['ids in place of names', ['1001/m.csv', 'Pink/m.csv'], 'ID,Name«,Maze»\n1001,Red«,5»\n1002,Blue«,»'],
  [
    "a user name that is two pupils' first name",
    ['Red/m.csv', 'Blue/m.csv'],
    'Name,Email«,Maze»\nRed One,red@x.test«,»\nRed Two,red2@x.test«,»\nBlue Two,blue@x.test«,5»',
  ],
  ['a pupil called Max', FOLDERS, 'First name,Surname,Quiz,Maze\nMax,Three,3,\nRed,One,4,«5»'],
  ['marks in a column that is named alike', FOLDERS, 'Name,Maze (1)«,Maze»\nRed One,3«,5»'],
  ['two such columns', FOLDERS, 'Name,Maze (1),Maze (2)«,Maze»\nRed One,3,«,5»'],
  ['Vorname and Nachname', FOLDERS, 'Nachname;Vorname«;Maze»\nOne;Red«;5»\nGrey;Four«;»'],
  [
    'split names under any headings',
    FOLDERS,
    'Nr,Ukoo,Jina«,Maze»\n1,Grey,Four«,»\n2,ONE,Red«,5»\n3,Two,Blue«,5»',
  ],
  [
    'order, case, accents and apostrophes',
    ['zoe oneil/m.csv', 'Søren Anne-Marie Groß/m.csv'],
    'Name«,Maze»\n"O’Neil, Zoë"«,"5"»\n"GROSS, Soren Anne Marie"«,"5"»',
  ],
  ['two hand-ins that fit one pupil', ['Red One/m.csv', 'one red/m.csv'], 'Name«,Maze»\nRed One«,»'],
  ['part of a name', ['Red/m.csv', 'Blue Two Three/m.csv'], 'Name«,Maze»\nRed One«,»\nBlue Two«,»'],
  [
    'the task within a name',
    ['Candy Red One maze.csv', 'Candy_Blue_Two.csv'],
    'Name«,Maze»\nRed One«,5»\nBlue Two«,5»',
  ],
  ['user names', ['r.one/m.csv', 'btwo/m.csv'], 'Name,Email«,Maze»\nA,r.one@x.test«,5»\nB,btwo@x.test«,5»'],
  [
    "a school's ids and a column of tens",
    FOLDERS,
    'Code,Name,Quiz,Test«,Maze»\nstu1,Red One,,10.00«,5»\nstu2,Blue Two,,10.00«,5»',
  ],
])('fills a gradebook with %s', async (_, paths, book) => {
  const { fill } = await classOf(paths, book.replace(/«.*?»/g, ''));
  expect(fill().text).toBe(book.replace(/[«»]/g, ''));
});

test.each([
  ['Maze /20', FOLDERS, 'Name«,Maze /20»\nRed One«,10»'],
  ['Maze <Numeric MaxPoints:25>', FOLDERS, 'Name,Maze <Numeric MaxPoints:25>\nRed One,«12.5»'],
  ['Week 3 %', FOLDERS, 'Name,Week 3 %\nRed One,«50»'],
  ['Maze', FOLDERS, 'Name,Maze /20«,Maze»\nRed One,3«,5»'],
  ['Maze', FOLDERS, 'Name,Maze (week 1)«,Maze»\nRed One,3«,5»'],
  ['Maze', FOLDERS, 'Name,Maze\nRed One,«5»\nPink,7\nAverage,7\nMaximum,7'],
  ['Maze (part 2)', CANVAS, 'Student,ID,Maze (part 2) (9)\nPoints Possible,,30\nA,1,«15»'],
])('fills the column %s that the teacher names', async (column, paths, book) => {
  const { fill } = await classOf(paths, book.replace(/«.*?»/g, ''));
  expect(fill({ column }).text).toBe(book.replace(/[«»]/g, ''));
});

test("Canvas's column that is only named alike keeps its marks", async () => {
  const { fill } = await classOf(CANVAS, 'Student,ID,Maze (practice) (9)\nPoints Possible,,30\nA,1,3');
  expect(() => fill({ column: 'Maze' })).toThrow('no column "Maze"');
});

const SWAHILI = 'Kitambulisho,Jina,Alama,Alama ya juu,Inabadilika,Mwisho (kazi),Mwisho (alama)';

test.each([
  [
    'no lock, blind, and saved again by a spreadsheet',
    moodle('Mshiriki_1', 'Mshiriki_2', 'Mshiriki_3'),
    `Kitambulisho,Hali,Alama,Alama ya juu,Inabadilika,Mwisho (kazi),Mwisho (alama),Maoni
Mshiriki 1,Imetumwa,«50»,100,Ndiyo,-,-,«SAID»
Mshiriki 2,Imetumwa,«50»,100,Ndiyo,-,-,«SAID»
Mshiriki 3,Rasimu (haijatumwa),,100,Ndiyo,-,-,`,
  ],
  [
    'every row locked',
    PAIR,
    `${SWAHILI}\nMshiriki 1,Red One,3,20,Hapana,-,-\nMshiriki 2,Blue Two,,20,Hapana,-,-`,
  ],
  ['times in an unknown form', PAIR, `${SWAHILI}\nMshiriki 1,Red One,3,20.00,Hapana,10 h 15,9 h 05`],
  [
    'most rows locked',
    [...PAIR, ...moodle('Pink_3')],
    `${SWAHILI}
Mshiriki 1,Red One,,20,Hapana,-,-
Mshiriki 2,Blue Two,,20,Hapana,-,-
Mshiriki 3,Pink,«10»,20,Ndiyo,-,-`,
  ],
])('a worksheet in a language that the table lacks asks for its yes: %s', async (_, paths, book) => {
  const { fill } = await classOf(paths, book.replace(/«.*?»/g, ''));
  expect(() => fill()).toThrow(/"Inabadilika".*word for yes/);
  expect(fill({ unlocked: 'ndiyo' }).text).toBe(book.replace(/[«»]/g, ''));
});

const TWO_COLUMNS = 'Student,ID,Quiz (7),Maze (8)\nPoints Possible,,5,20\nA,1,,EX\nB,2,N/A,';

test.each([
  ['excused', CANVAS, TWO_COLUMNS, { column: 'Maze' }, ['B']],
  ['excused in what may be the column', CANVAS, TWO_COLUMNS, {}, []],
  ['excused from other work', FOLDERS, 'Name,Quiz,Maze\nRed One,EX,\nBlue Two,,EX', {}, ['Red One']],
  [
    'locked',
    PAIR,
    'Identifier,Grade,Maximum grade,Grade can be changed\nParticipant 1,3,20,No\nParticipant 2,,20,Yes',
    {},
    ['Blue Two'],
  ],
])('a page has no mark for a pupil who is %s', async (_, paths, book, answers, withMarks) => {
  const { marker, gradebook } = await classOf(paths, book);
  marker.setGradebook(rosterOf(gradebook, answers));
  const scored = marker.results().filter((one) => /out of 10|\d \/ \d<\/span>/.test(feedbackPage(one)));
  expect(scored.map(({ name }) => name)).toEqual(withMarks);
});

test("Canvas's other columns are left out", async () => {
  const { fill } = await classOf(
    CANVAS,
    'Student,ID,SIS Login ID,Section,Notes,Maze (8),Quiz (9),Ungraded (10),Final Score\nPoints Possible,,,,,20,5,,(read only)\n"One, Red",1,r,8B,shy,,3,,60\n',
  );
  expect(fill({ column: 'Maze' }).text).toBe(
    'Student,ID,SIS Login ID,Section,Maze (8)\nPoints Possible,,,,20\n"One, Red",1,r,8B,10\n',
  );
});

test.each([
  ['is out of 0', CANVAS, 'Student,ID,Maze (8)\nPoints Possible,,0.00\nA,1,'],
  ["doesn't say what it is out of", FOLDERS, 'Name,Maze (40)\nRed One,'],
  ["doesn't say what it is out of", FOLDERS, 'Name,Maze (25%)\nRed One,'],
  ["doesn't say what it is out of", FOLDERS, 'Name,Maze\n,40\nRed One,'],
  ["doesn't say what it is out of", FOLDERS, 'Name,Maze\nPink,\nMax score,40\nRed One,'],
  ['has marks as high as 35', FOLDERS, 'Name,Maze\nPink,35\nRed One,'],
])('asks what a column is out of if it %s', async (doubt, paths, book) => {
  const { fill } = await classOf(paths, book);
  expect(() => fill({ column: 'Maze' })).toThrow(doubt);
  expect(fill({ column: 'Maze', outOf: 40 }).text).toBe(`${book}20`);
});

test('a translated worksheet is refused if it is graded by a scale, or out of order', async () => {
  const book =
    'ID,Name,Bewertung,Skala,Geändert (Abgabe),Geändert (Bewertung)\nTeilnehmer/in1,Red One,,Gut,-,-';
  await expect(classOf(PAIR, book)).rejects.toThrow('not by a scale');
  await expect(classOf(PAIR, book.replace(/^(.*?),(.*?),/gm, '$2,$1,'))).rejects.toThrow("Moodle's order");
});

test('a gradebook of other names says so, and adds no missing pupils', async () => {
  const { fill, missing } = await classOf(FOLDERS, 'Name\nÊðàñíûé\nÑèíèé\n');
  expect([missing(), fill().notices]).toEqual([[], [expect.stringMatching(/None of the names.*Êðàñíûé/)]]);
});

test("filling again replaces the game's comment, and keeps what was typed in Moodle", async () => {
  let book = 'Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 1,,10,Hello.';
  for (const comment of ['A "fine" maze. $& More', 'Second', '']) {
    const { marker } = await classOf(PAIR, book, { 'moodle:1': { comment } });
    const gradebook = await readGradebook({ name: 'b', bytes: Buffer.from(book) });
    book = `${Buffer.from(fillGradebook(gradebook, marker.results()).bytes)}`;
    expect(book.match(/Your maze|fine|Second|Hello/g)).toEqual([
      'Hello',
      'Your maze',
      ...(comment.match(/fine|Second/) ?? []),
    ]);
  }
});

test('the teacher gives a row to several pupils, and takes that back', async () => {
  const book = (...marks) =>
    `Student,ID,Maze (8)\nPoints Possible,,20\nA,1,${marks[0]}\nB,2,10\nC,3,${marks[1]}`;
  const { marker, fill, missing } = await classOf(CANVAS, book('', '').replace('B,2,10', 'B,2,'));
  marker.decide('canvas:1', { pupils: ['A', 'C'] });
  expect([missing(), fill().text]).toEqual([[], book(10, 10)]);
  marker.decide('canvas:1', { pupils: null });
  expect([missing(), fill().text]).toEqual([['C'], book(10, '')]);
});

test.each([
  [
    'a dated folder',
    ['1 - Red - 2026-01-05/m.csv', '2 - Blue - 2026-01-05/m.csv'],
    'name:1 - Red - 2026-01-05',
    'Name\nRed',
    'Red',
  ],
  [
    'an anonymous file',
    ['anon_aB3xK_900_m.csv', 'anon_Qr7Zt_901_m.csv'],
    'name:anon_aB3xK_900_m',
    'Name\nRed',
    'anon_aB3xK',
  ],
  ['a row that seemed to be missing', FOLDERS, 'name:One, Red', 'Name,Quiz\n"One, Red",', 'Red One'],
  [
    "a team's member",
    moodle('Reds_7', 'Blues_8'),
    'moodle:1',
    'Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,A,Reds,,9\nParticipant 2,B,Reds,,9',
    'A',
  ],
  [
    'a pupil missing from a translated worksheet',
    PAIR,
    'name:Pink',
    'ID,Name,Note,Bestwertung\nTeilnehmer/in1,Red One,,"9,00"\nTeilnehmer/in3,Pink,,"9,00"',
    'Pink',
  ],
])('a decision that was kept for %s finds its pupil', async (_, paths, key, book, name) => {
  const { marker } = await classOf(paths, book, { [key]: { comment: 'Good' } });
  expect(marker.results().flatMap((one) => (one.comment ? one.name : []))).toEqual([name]);
});

test('a maze that was chosen under its whole name still counts', async () => {
  const files = { 'anon_aB3xK_900_m.csv': corridor(4), 'anon_aB3xK_901_n.csv': corridor(5) };
  const marker = await marked(files, {
    decisions: { 'name:anon_aB3xK_900_m': { maze: 'anon_aB3xK_900_m.csv' } },
  });
  expect(marker.results()[0].overview?.win?.moves).toBe(4);
});
