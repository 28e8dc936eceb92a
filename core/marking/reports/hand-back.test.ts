import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { corridor, marked } from '../../../fixtures/marker';
import { pupilChoices } from '../gradebook/match-pupils';
import { feedbackPage } from '../reports/feedback';
import { handBack } from './hand-back';

async function handedBack(...paths: string[]) {
  const content = (path: string) =>
    path.endsWith('.zip') ? zipSync({ 'maze.csv': strToU8(corridor(4)) }) : corridor(4);
  const zip = handBack(
    (await marked(Object.fromEntries(paths.map((path) => [path, content(path)])))).results(),
  );
  return { ...zip, pages: unzipSync(zip.bytes) };
}

test.each([
  ['Zoë Red_12_assignsubmission_file/maze.csv', 'Zoë Red_12_assignsubmission_file/feedback.html'],
  ['Team-Red_12_assignsubmission_file_/a/maze.csv', 'Team-Red_12_assignsubmission_file_/feedback.html'],
  ['8B/Red_12_assignsubmission_file_work.zip', 'Red_12_assignsubmission_file/feedback.html'],
  ['Team_1_7_assignsubmission_file/maze.csv', 'Team 1_7_assignsubmission_file/feedback.html'],
  [
    '\u202E..\\Red_12_assignsubmission_file/maze.csv',
    expect.stringMatching(/^[. ]*Red_12_\w+\/feedback.html$/),
  ],
  ['red_101_9001_maze_2_300_a.csv', 'red_101_9001_feedback.html'],
  ['red_LATE_101_9001_work.zip', 'red_101_9001_feedback.html'],
  ['LATE_anon_Xy3Zk_9001_maze.csv', 'anon_Xy3Zk_9001_feedback.html'],
])('%s goes back under the name that its platform looks for', async (path, entry) => {
  expect(Object.keys((await handedBack(path)).pages)).toEqual([entry]);
});

test("Canvas gets the latest file's id, and the teacher hears who has none", async () => {
  const { pages, notices } = await handedBack('red_1_999_maze.csv', 'red_1_1000_a.csv', 'blue_2_link.html');
  expect(Object.keys(pages)).toEqual(['red_1_1000_feedback.html']);
  expect(notices).toEqual([
    expect.stringContaining('untried'),
    expect.stringMatching(/^Left out.*: blue\.$/),
  ]);
});

test('each page is its own pupil’s, and work that waits goes back with no mark', async () => {
  const { pages, notices } = await handedBack(
    'Blue_1_assignsubmission_file/maze.csv',
    'Red_2_assignsubmission_file/maze.pdf',
    'Default group_assignsubmission_file/maze.csv',
  );
  const [blue, red, ...others] = Object.values(pages).map((page) => strFromU8(page).split('<body>')[1]);
  expect([blue, red, others]).toEqual([
    expect.stringMatching(/Blue.*<\/strong> out of 10/s),
    expect.stringMatching(/Red.*A PDF has no cells/s),
    [],
  ]);
  expect(red).not.toMatch(/out of|Blue/);
  expect(notices.join('\n')).toMatch(/isn't final: Red\.\nLeft out.*Default group/);
});

test.each([
  [[1], ['tan_3_903_feedback.html']],
  [
    [0, 1],
    ['red_1_901_feedback.html', 'tan_3_903_feedback.html'],
  ],
])("work that is given to the gradebook's rows %j goes back only to its own pupils", async (rows, sent) => {
  const marker = await marked({ 'red_1_901_maze.csv': corridor(3), 'tan_3_903_maze.csv': corridor(4) });
  const entries = ['Red', 'Blue', 'Tan'].map((name, row) => ({ row, name, id: `${row + 1}` }));
  const roster = { platform: 'canvas', entries } as const;
  marker.setGradebook(roster);
  marker.decide('canvas:1', { pupils: rows.map((row) => pupilChoices(roster)[row].label) });
  const { bytes, notices } = handBack(marker.results());
  expect(Object.keys(unzipSync(bytes))).toEqual(sent);
  expect(notices.join().includes('who sent it in: Blue.')).toBe(sent.length === 1);
});

test('a class that was zipped with its feedback in it has no more pupils', async () => {
  const files = { 'Blue/maze.csv': corridor(3), 'Red/maze.csv': corridor(4) };
  const results = (await marked(files)).results();
  const again = await marked({ ...files, 'feedback/': '', 'feedback/Red.html': feedbackPage(results[1]) });
  expect(again.results().map(({ name }) => name)).toEqual(['Blue', 'Red']);
});
