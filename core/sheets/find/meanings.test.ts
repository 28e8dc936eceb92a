import { expect, test } from 'vitest';
import { ROLES } from '../../level/roles';
import { listed, namesOf, textOf } from './meanings';
import { EMOJI, FACTS } from './words';

test("each item's names and emoji, and each word with one meaning, mean that and nothing before it", () => {
  const words = [
    ...ROLES.flatMap((role) => [...namesOf(role), ...listed(EMOJI[role])].map((word) => [word, role])),
    ...Object.entries(FACTS).flatMap(([role, list]) => listed(list).map((word) => [word, role])),
  ];
  expect(words.map(([word]) => [word, textOf(word).role])).toEqual(words);
});

test.each([
  ['Snickers 🍫', 'refill'],
  ['a snickers', 'refill'],
  ['green door', 'green-gate'],
  ['红钥匙', 'red-key'],
  ['clé bleue', 'blue-key'],
  ['the end', 'exit'],
  ['startingPoint', 'start'],
  ['Trap', 'trap'],
  ['Ｓ', 'start'],
  ['WYJŚCIE', 'exit'],
  ['البداية', 'start'],
])('%s is %s', (text, role) => {
  expect(textOf(text).role).toBe(role);
});

test.each([
  ['strat', 'start'],
  ['snikers', 'refill'],
  ['Twislers', 'trap'],
  ['candycain', 'heal'],
  ['chocolate', 'refill'],
  ['lolly', 'heal'],
  ['slippery floor', 'ice'],
])('%s is only likely to be %s', (text, subject) => {
  expect([textOf(text).role, textOf(text).meanings[0]]).toMatchObject([
    undefined,
    { subject, certainty: 'likely' },
  ]);
});

test('a warning after an item still names the item', () => {
  expect(textOf("Twizzlers, don't touch").meanings).toEqual([{ subject: 'trap', certainty: 'phrase' }]);
});

test('a word may have two meanings', () => {
  expect(textOf('Salida').meanings.map(({ subject }) => subject)).toEqual(['exit', 'start']);
  expect(textOf('door').meanings.map(({ subject }) => subject)).toEqual(['exit', 'gate']);
});

test.each(['hall', 'dead end', 'wall that is not real', 'halls', 'cave', 'e1', 'constructor'])(
  '%s means nothing',
  (text) => {
    expect(textOf(text).meanings).toEqual([]);
  },
);
