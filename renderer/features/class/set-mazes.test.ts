import { join } from 'node:path';
import { it } from 'vitest';
import { encodeRuns } from '../../../core/runs/run-file';
import { click, openApp, screen, shows } from '../../../fixtures/fake-app';
import { allMarked } from '../../../fixtures/fake-class';
import { corridor } from '../../../fixtures/marker';
import { corridorRun } from '../../../fixtures/solving';
import { folderWith } from '../../../fixtures/temp-files';

// The table makes only the rows in sight, and nothing is laid out here.
Object.defineProperty(HTMLElement.prototype, 'clientHeight', { value: 600 });

const points = () => [...document.querySelectorAll('.class-points')].map(({ textContent }) => textContent);

it('asks for the mazes, gives no marks by the wrong ones, and keeps the right ones past a restart', async () => {
  const folder = folderWith({
    '8B/Blue/a.json': encodeRuns([corridorRun(3, { detours: 1 })]),
    '8B/Red/a.json': encodeRuns([corridorRun(3), corridorRun(4)]),
    'wrong.csv': corridor(9),
    'pack/a.csv': corridor(3),
    'pack/b.csv': corridor(4),
    'pack/c.csv': 'x,x,x,x,x\nx,S,x,E,x\nx,x,x,x,x',
  });
  const { home, dialogs } = await openApp({ args: [join(folder, '8B')] });
  dialogs.open = [join(folder, 'wrong.csv')];
  await click('Mark it');
  await click('Choose a file');
  await allMarked();
  await shows(points, ['– / 3', '– / 3']);
  dialogs.open = [join(folder, 'pack')];
  await click('Change the mazes');
  await click('Choose a folder');
  await screen.findByText(/c\.csv is left out/);
  await click('Mark by the other 2 mazes');
  await shows(points, ['2 / 6', '6 / 6']);
  await click('Change the mazes');
  await screen.findByText('Mark these runs again?');
  await click('Cancel');
  await openApp({ home });
  await click('Mark a class');
  await click(/^Assignment 1/);
  await shows(points, ['2 / 6', '6 / 6']);
});
