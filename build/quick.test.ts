import { expect, it } from 'vitest';
import { touchedTests } from './quick.mjs';

const TESTS = {
  'core/level/level.test.ts': '',
  'core/level/roles.test.ts': '',
  'core/rules/maze/maze.test.ts': "import { ITEMS } from '../../level/items';",
  'renderer/games/keys.test.ts': "import { scene } from '../../fixtures/scene';",
  'build/modules.test.ts': '',
};

it.each([
  ['core/level/items.ts', Object.keys(TESTS).slice(0, 3)],
  ['core/level/roles.test.ts', ['core/level/roles.test.ts']],
  ['renderer/games/rush/rush-view.ts', ['renderer/games/keys.test.ts']],
  ['fixtures/scene.ts', ['renderer/games/keys.test.ts']],
  ['docs/guide/play.md', []],
  ['README.md', []],
])('tests a change to %s', (file, tests) => {
  expect(touchedTests([file], TESTS)).toEqual(tests);
});
