import { join } from 'node:path';
import { expect, it } from 'vitest';
import { click, dialog, meter, openApp, playfield, screen, shows, tap } from '../../fixtures/fake-app';
import { folderWith } from '../../fixtures/temp-files';

it('opens a maze, and has it and its win at the next start', async () => {
  const { home, dialogs } = await openApp();
  dialogs.open = [join(folderWith({ 'Corridor.csv': 'x,x,x,x,x\nx,S,,E,x\nx,x,x,x,x' }), 'Corridor.csv')];
  await click('Open a maze');
  await playfield();
  await shows(() => meter('Par'), '2');
  await tap('d d');
  const result = await dialog('Sweet escape!');
  await shows(() => result.textContent, /#1/);

  const { chooseMenuItem } = await openApp({ home });
  await click('My mazes');
  await screen.findByRole('button', { name: /^Corridor ?3 of 3 stars/ });
  await chooseMenuItem('leaderboards');
  expect((await screen.findByRole('table')).textContent).toContain('Player');
});
