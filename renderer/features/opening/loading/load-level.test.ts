import { expect, it } from 'vitest';
import { fakeHost, levelFiles } from '../../../../fixtures/fake-host';
import { loadLevel } from './load-level';

const HUGE = Uint8Array.from({ length: 24 }, (_, at) => (at === 0 ? 0x89 : 1));

it("warns once of each picture that can't be shown, unless it only names a built-in one", async () => {
  const found = { '../a.png': 'outside', 'torn.png': Uint8Array.of(0x89), 'huge.png': HUGE };
  const urls = ['gone.png', 'gone.png', 'Snickers.PNG', ...Object.keys(found)];
  const items = ['name,x,y,url', ...urls.map((url, at) => `Snickers,${at + 2},1,${url}`)].join('\n');
  const maze = levelFiles('maze.csv', 'xxxxxxxxxx\nxSooooooEx\nxxxxxxxxxx');
  fakeHost({
    'levels.load': () => ({ ...maze, files: [...maze.files, ...levelFiles('items.csv', items).files] }),
    'levels.picture': ({ url }) => found[url] ?? 'missing',
  });
  expect((await loadLevel('mine')).reading.warnings).toEqual(
    [
      `"gone.png" isn't in the level's folder`,
      `"../a.png" lies outside the level's folder`,
      '"torn.png" is damaged, or is no PNG or JPEG',
      '"huge.png" is larger than 8 MB or 25 million pixels',
    ].map((words) => ({ file: 'items.csv', message: `The picture ${words}, so the built-in one is shown.` })),
  );
});
