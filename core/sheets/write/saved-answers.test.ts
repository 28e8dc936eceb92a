import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { put, resize, saveEdits } from '../../../fixtures/saving';
import { gridCsv, textFile } from '../../../fixtures/sheet-files';
import { paintShape } from '../../editing/paint';
import { outline } from '../../editing/shapes';
import { parseRange } from '../address';
import { readLevel } from '../read/read-level';
import { savedLevel } from './saved-level';

const drawn = (name) => ({
  name,
  bytes: readFileSync(new URL(`../../../fixtures/cases/readings/${name}`, import.meta.url)),
});

test.each([
  ['where the maze is', 'pale-walls-dark-floor.xlsx', resize(9, 5)],
  ['what a colour means', 'pale-inner-walls.xlsx', resize(13, 9)],
])('an edit that leaves it open %s is saved, with the answer', async (_, name, edit) => {
  const { reason, answers, written } = await saveEdits([drawn(name)], edit);
  expect(reason).toBeUndefined();
  expect(answers.basis).toBeDefined();
  expect((await readLevel(written)).questions).not.toEqual([]);
});

test('a file that speaks for itself gets no answers', async () => {
  const saved = await saveEdits([textFile('maze.csv', gridCsv('xxxxx xSoEx xxxxx'))], put('heal', 2, 1));
  expect(saved.written).toHaveLength(1);
  expect(saved.answers).toBeUndefined();
});

test('a file is not saved so that only its answers keep it from opening as another maze', async () => {
  const rows = ['xxxxxxx xSoooox xoxxxox xooooEx xxxxxxx', 'xxxxxxx xSoxoox xoxxoxx xooooEx xxxxxxx'];
  const files = [textFile('maze.csv', rows.map(gridCsv).join('\n\n\n\n'))];
  expect((await readLevel(files)).questions).toEqual([{ about: 'drawing' }]);
  const old = { maze: 'maze.csv', files, answers: { cells: parseRange('A1:G5') } };
  const { design } = await readLevel(files, old.answers);
  expect((await savedLevel(put('wall', 2, 1)(design), old)).files).toHaveLength(1);
  const ruined = resize(2, 1)(paintShape(design, outline({ x: 0, y: 0, width: 7, height: 5 }), 'floor'));
  expect((await savedLevel(ruined, old)).reason).toContain('a different level');
});

test.each(['[', ''])('rows in brackets that open with "%s" are not saved over', async (open) => {
  const file = textFile('maze.csv', `${open}1, 1, 1, 1, 1]\n${open}1, 2, 0, 3, 1]\n${open}1, 1, 1, 1, 1]`);
  expect((await saveEdits([file], put('floor', 0, 1))).reason).toContain('lists in brackets');
});
