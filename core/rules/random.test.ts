import { expect, it } from 'vitest';
import { Dice, seedRandom } from './random';

const rolls = (dice, length) => Array.from({ length }, () => dice.between(1, 6));

it('ignores the case, outer spaces and Unicode form of a seed', () => {
  expect(seedRandom('  CRE\u0300ME ')).toEqual(seedRandom('cr\u00E8me'));
  expect(seedRandom('creme')).not.toEqual(seedRandom('cr\u00E8me'));
});

it('gives the numbers that saved replays depend on', () => {
  expect(rolls(new Dice(seedRandom('fudge')), 12).join('')).toMatchInlineSnapshot(`"323215421112"`);
});

it('spreads the first roll of near-identical seeds evenly over both bounds and all between', () => {
  const firsts = Array.from({ length: 1200 }, (_, index) =>
    new Dice(seedRandom(`seed-${index}`)).between(1, 6),
  );
  expect(new Set(firsts)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  for (const face of new Set(firsts))
    expect(firsts.filter((roll) => roll === face).length).toBeGreaterThan(150);
});

it('leaves a state as it was, and carries on from a stored one', () => {
  const state = Object.freeze(seedRandom('fudge'));
  const dice = new Dice(state);
  const first = rolls(dice, 10);
  const rest = rolls(new Dice(JSON.parse(JSON.stringify(dice.state))), 10);
  expect([...first, ...rest]).toEqual(rolls(new Dice(state), 20));
});

it('picks every choice and nothing else', () => {
  const dice = new Dice(seedRandom('fudge'));
  expect(new Set(Array.from({ length: 50 }, () => dice.pick(['a', 'b', 'c'])))).toEqual(new Set('abc'));
});
