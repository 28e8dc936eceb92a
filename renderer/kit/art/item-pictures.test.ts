import { expect, it } from 'vitest';
import { EFFECTS } from '../../../core/level/items';
import { ITEM_PICTURES, OPEN_PICTURES } from './item-pictures';

it.each([...EFFECTS, 'start', 'exit'])('has a picture in assets/sprites/%s.svg', (role) => {
  expect(ITEM_PICTURES[role]).toBeTruthy();
});

it('has an open picture for each gate', () => {
  expect(Object.keys(OPEN_PICTURES)).toEqual(EFFECTS.filter((effect) => effect.endsWith('-gate')));
});
