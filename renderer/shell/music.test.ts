// Who hears what. e2e/music/music.spec.ts listens to the sound itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fireEvent } from '@testing-library/dom';
import { expect, it, vi } from 'vitest';
import { click, dialog, openApp, playfield, screen, shows, tap, until } from '../../fixtures/fake-app';
import { folderWith } from '../../fixtures/temp-files';

const CORRIDOR = 'x,x,x,x,x\nx,S,,E,x\nx,x,x,x,x';

async function listen(options) {
  vi.spyOn(document, 'hasFocus').mockReturnValue(true);
  const { playMusic } = await import('../kit/music/player');
  playMusic.mockClear();
  const app = await openApp(options);
  const heard = () =>
    playMusic.mock.calls.map(([tune, loudness]) => (tune ? `${tune} ${loudness}` : 'silence'));
  const hears = (what) => shows(() => heard().at(-1), what);
  return { ...app, heard, hears, ...(await import('../platform/navigation')) };
}

it('has a volume of its own, which is kept, and is silenced by mute', async () => {
  const { hears, chooseMenuItem, home } = await listen();
  await hears('home 0.25');
  await chooseMenuItem('settings');
  fireEvent.change(await screen.findByRole('slider', { name: 'Music' }), { target: { value: '100' } });
  await hears('home 1');
  fireEvent.change(screen.getByRole('slider', { name: 'Effects' }), { target: { value: '0' } });
  await tap('m');
  await hears('silence');
  await tap('m');
  await hears('home 1');
  const stored = () => JSON.parse(readFileSync(join(home, 'preferences.json'), 'utf8')).data;
  await until(() => expect(stored()).toMatchObject({ volume: 0, music: 100, muted: false }));
});

it('says that the mute key has turned the sound off, where no speaker shows it', async () => {
  await listen();
  await tap('m');
  await screen.findByText('Sound is off. M turns it on again.');
  await tap('m');
  await until(() => expect(screen.queryByText(/^Sound is off/, { selector: '.toast' })).toBeNull());
});

it('stops while the window is hidden', async () => {
  const { hears } = await listen();
  await hears('home 0.25');
  for (const hidden of [true, false]) {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    await hears(hidden ? 'silence' : 'home 0.25');
  }
});

it('stops at pause, and plays softly under a result', async () => {
  const { hears, chooseMenuItem } = await listen({
    args: [join(folderWith({ 'Hall.csv': CORRIDOR }), 'Hall.csv')],
  });
  await playfield();
  await hears('maze 0.25');
  await click('Pause');
  await hears('silence');
  await click('Resume');
  await hears('maze 0.25');
  await tap('d d');
  await dialog('Sweet escape!');
  await hears('maze 0.1');
  await chooseMenuItem('settings');
  await hears('maze 0.25');
});

it('carries on into the next level of a chapter, and changes with the chapter or the game', async () => {
  const { hears, heard, openScreen } = await listen();
  const { readBuiltIn } = await import('../games/maze/built-in-mazes');
  const design = await readBuiltIn('shop');
  await hears('home 0.25');
  for (const [title, look] of [
    ['One', 'penny'],
    ['Two', 'penny'],
    ['Three', 'loft'],
  ]) {
    await openScreen('maze', { title, design: { ...design, look } });
    await screen.findByRole('application', { name: `Maze: ${title}` });
    await hears(`${look} 0.25`);
  }
  await openScreen('rush', {});
  await hears('rush 0.25');
  expect(
    heard()
      .slice(0, heard().indexOf('loft 0.25'))
      .filter((one, index, all) => one !== all[index - 1]),
  ).toEqual(['home 0.25', 'penny 0.25']);
});

it.each(['editor', 'classFolder'])(
  'is silent on the %s screen, and in a maze played from it',
  async (name) => {
    const { hears, heard, openScreen, goHome } = await listen();
    const { readBuiltIn } = await import('../games/maze/built-in-mazes');
    await hears('home 0.25');
    await openScreen(name, {});
    await hears('silence');
    const before = heard().length;
    await openScreen('maze', { title: 'Trial', design: await readBuiltIn('shop'), practice: true });
    await screen.findByRole('application', { name: 'Maze: Trial' });
    await shows(() => [...new Set(heard().slice(before))], ['silence']);
    await goHome();
    await hears('home 0.25');
  },
);
