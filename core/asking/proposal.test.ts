import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, tabWith, tilesOf } from '../../fixtures/drawn-sheets';
import { recall } from '../sheets/read/remembered';
import { answerLook, propose, toKeep, withDrawing } from './proposal';
import { shownOffers } from './shown-offers';

const LOOKS = { s: { text: 'strat' }, c: { text: 'choclate' } };
const filesOf = (maze: string, more = {}) => ({
  sheets: [{ ...tabWith([[0, 0, cellsOf(maze, LOOKS)]]), ...more }],
  unread: [],
});
const MISSPELT = filesOf('xxxxxxx xsocoox xoxxxox xoooxEx xxxxxxx');

test('a guess stands in for each open question, and its picture says so', () => {
  const { open, reading } = propose(MISSPELT, {});
  expect(open).toMatchObject([{ look: { text: 'strat' } }, { look: { text: 'choclate' } }]);
  expect(reading).toMatchObject({ ok: true, design: { start: { x: 1, y: 1 } } });
  const [{ looks }] = shownOffers(MISSPELT, {});
  expect(looks.map(({ typed, role }) => `${typed} ${role}`)).toEqual(['strat start', 'choclate refill']);
});

test('a picture names guessed ends, hidden lines and a colour rule that is not worked out', () => {
  const unknownRules = [{ name: 'top 10', cells: [{ top: 0, left: 0, bottom: 1, right: 1 }] }];
  const files = filesOf('xxxxxxx xooooox xxxxxxx xoxxxox xoooxox xxxxxxx', { hiddenRows: [2], unknownRules });
  const [first, second] = shownOffers(files, {}).map(({ notes }) => notes.join('. '));
  expect(first).toMatch(/The start and the door are guesses\. Without hidden row 3\. .* rule "top 10"$/);
  expect(second).toContain('With hidden row 3');
});

test('a cell that sticks out is named beside the pictures', () => {
  const offers = shownOffers(filesOf('xxxxxxx xSooxox xoxoooox xoxxxEx xxxxxxx'), {});
  expect(offers[0].notes).toContainEqual(expect.stringMatching(/^H3. This cell sticks out/));
});

test.each([
  ['choclate', 'wall', 'xSoxoox'],
  ['x', 'floor', 'oSoRooo'],
] as const)('to call "%s" %s changes that look and no other', (text, role, row) => {
  const { maze } = propose(MISSPELT, answerLook({}, propose(MISSPELT, {}), { text }, role));
  expect(tilesOf(maze)[1]).toBe(row);
});

test('with nothing answered, nothing is stored', () => {
  expect(toKeep(MISSPELT, { effects: {}, roles: [] })).toEqual({});
});

test('what is stored for a picture gives the very level that it showed', () => {
  const row = fc.string({ unit: fc.constantFrom(...'0001112xq'), minLength: 6, maxLength: 6 });
  let shown = 0;
  const holds = fc.property(fc.array(row, { minLength: 4, maxLength: 6 }), (rows) => {
    const files = filesOf(rows.join(' '));
    for (const { answers, maze } of shownOffers(files, {})) {
      shown++;
      const { reading } = recall(files, toKeep(files, answers));
      expect(reading.ok && tilesOf(reading.design)).toEqual(tilesOf(maze));
    }
  });
  fc.assert(holds, { numRuns: 20 });
  expect(shown).toBeGreaterThan(10);
});

test('a wall that is taken in after the walls were named is kept as the preview showed it', () => {
  const ringed = 'rrrrrrrrr rbbbbbbbr rbS___Ebr rb_bbb_br rb_____br rbbbbbbbr rrrrrrrrr';
  const [r, b] = [{ fill: '#c00000' }, { fill: '#000000' }];
  const files = { sheets: [tabWith([[0, 0, cellsOf(ringed, { r, b })]])], unread: [] };
  const inner = { cells: { top: 1, left: 1, bottom: 5, right: 7 }, roles: [{ look: b, role: 'wall' }] };
  const answers = withDrawing(toKeep(files, inner), { cells: { top: 0, left: 0, bottom: 6, right: 8 } });
  const shown = tilesOf(propose(files, answers).maze);
  expect(shown[0]).toBe('xxxxxxxxx');
  expect(tilesOf(recall(files, toKeep(files, answers)).reading.design)).toEqual(shown);
});
