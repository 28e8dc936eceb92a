import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_INPUTS, packInputs, unpackInputs } from './replay';

it('folds repeats', () => {
  expect(packInputs(['d', 'd', 'd', 's', '@6,4', '.', '.'])).toBe('d*3 s @6,4 .*2');
  expect(packInputs([])).toBe('');
});

it('unpacks whatever it packed', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('.', 'wd', 'w', 'J', '@1,2'), { size: 'medium' }), (inputs) => {
      expect(unpackInputs(packInputs(inputs))).toEqual(inputs);
    }),
  );
});

it.each(['d*', '*3', 'd*0', 'd*-1', 'd*1.5', 'd*2*2', 'd*x', 's d*03'])('refuses %s', (line) => {
  expect(unpackInputs(line)).toBeNull();
});

it('unfolds up to the cap and no further', () => {
  expect(unpackInputs(`d*${MAX_INPUTS}`).length).toBe(MAX_INPUTS);
  expect(unpackInputs(`s d*${MAX_INPUTS}`)).toBeNull();
  expect(unpackInputs(`d*${'9'.repeat(400)}`)).toBeNull();
});
