import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanPlayerName } from './players';

test.each([
  ['  Red \n Team ', 'Red Team'],
  [' \u200B', 'Player'],
  ['\u202EBlue', 'Blue'],
  ['=1+1', '=1+1'],
  ['🍬'.repeat(30), '🍬'.repeat(24)],
])('%j is saved as %j', (typed, name) => expect(cleanPlayerName(typed)).toBe(name));

// A run's path is made from its name, which is cleaned again on every read.
test('a clean name stays as it is', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(' ', 'e', '\u0301', '\u200B', '\uD83C', '\uDF6C', '\u2000', '\u0344'),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
      expect(cleanPlayerName(cleanPlayerName(text))).toBe(cleanPlayerName(text));
    }),
    { numRuns: 2000 },
  );
});
