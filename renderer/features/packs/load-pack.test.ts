import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { click, openApp, screen } from '../../../fixtures/fake-app';
import { hall } from '../../../fixtures/packs';
import { folderWith } from '../../../fixtures/temp-files';
import { pictureSize } from '../../../renderer/features/opening/loading/picture-size';

it('loads only the pictures that a pack’s levels name, and again only when one has changed', async () => {
  const folder = folderWith({
    'Cave/maze.csv': hall(3),
    'Cave/items.csv': 'name,x,y,url,effect\nGem,2,1,Gem.png,heal',
  });
  const put = (side, name) => copyFileSync(`build/icons/${side}x${side}.png`, join(folder, 'Cave', name));
  put(16, 'gem.png');
  put(16, 'holiday.png');
  const { dialogs } = await openApp();
  const { JOBS } = await import('../../shell/worker');
  const { readPack } = await import('../../../core/packs/read-pack');
  const loaded = [];
  vi.spyOn(JOBS, 'readPack').mockImplementation(({ files, ms }) => {
    loaded.push([...files.pictures.values()].map((bytes) => pictureSize(bytes).width));
    return readPack(files, { ms });
  });
  dialogs.open = [folder];
  await click('My mazes');
  const visit = async () => {
    await click('Open a folder');
    await screen.findByRole('button', { name: /1\. Cave/ });
    await click('Back');
  };
  await visit();
  await visit();
  expect(loaded).toEqual([[16]]);
  put(512, 'gem.png');
  await visit();
  expect(loaded).toEqual([[16], [512]]);
});
