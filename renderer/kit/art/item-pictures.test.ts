import { expect, it } from 'vitest';
import { ROLES } from '../../../core/level/roles';
import { ITEM_PICTURES, OPEN_PICTURES } from './item-pictures';

it.each(ROLES)('has a picture in assets/sprites/%s.svg', (role) => {
  expect(ITEM_PICTURES[role]).toBeTruthy();
});

it('has an open picture for each gate', () => {
  expect(Object.keys(OPEN_PICTURES)).toEqual(ROLES.filter((role) => role.endsWith('-gate')));
});
