import { expect, test } from 'vitest';
import { waves } from '../../../core/rules/waves/waves';
import { PointedKeys } from './pointing';

const START = waves.start({ seed: 'fudge', difficulty: 'easy' });
const CAUGHT = { ...START, phase: 'caught' } as const;

function pointingUp() {
  const keys = new PointedKeys();
  keys.pointAt({ x: 500, y: 500 });
  return keys;
}

test('a key takes over from a click for good', () => {
  const keys = pointingUp();
  expect(keys.take(START)).toBe('w');
  keys.press('down');
  keys.release('down');
  expect([keys.take(START), keys.take(START)]).toEqual(['s', '.']);
});

test.each([
  [false, '.'],
  [true, 'w'],
])('after a catch, with the button down %s, the input is %s', (dragging, input) => {
  const keys = pointingUp();
  keys.dragging = dragging;
  keys.take(CAUGHT);
  expect(keys.take(START)).toBe(input);
});
