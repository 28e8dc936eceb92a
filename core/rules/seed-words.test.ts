import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seedFrom } from './seed-words';

it('makes two words and a number from any entropy', () => {
  const entropy = fc.oneof(fc.maxSafeInteger(), fc.double({ min: 0, max: 1, noNaN: true }));
  fc.assert(fc.property(entropy, (value) => /^(?!.*undefined)[a-z]+-[a-z]+-\d\d$/.test(seedFrom(value))));
});

it('spreads both whole numbers and fractions over many seeds', () => {
  const counts = Array.from({ length: 5000 }, (_, index) => index + 1);
  expect(new Set(counts.map(seedFrom)).size).toBe(5000);
  expect(new Set(counts.map((count) => seedFrom(count / 5001))).size).toBe(5000);
});
