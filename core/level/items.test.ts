import { expect, test } from 'vitest';
import { ITEMS } from './items';
import { IDENTITIES, ROLES } from './roles';

const repeated = (values: string[]) => values.filter((value, index) => values.indexOf(value) !== index);

test.each(['colour', 'editorKey'])('only a family shares a %s', (field) => {
  const owners = new Set(ROLES.map((role) => `${IDENTITIES[role][field]} ${ITEMS[role]?.family ?? role}`));
  expect(repeated([...owners].map((owner) => owner.split(' ')[0].toLowerCase()))).toEqual([]);
});
