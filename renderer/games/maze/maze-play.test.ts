import { fireEvent } from '@testing-library/dom';
import { expect, it } from 'vitest';
import { jumpTarget } from '../../../core/rules/maze/moves';
import {
  button,
  click,
  dialog,
  meter,
  openApp,
  playfield,
  screen,
  shownScreen,
  shows,
  spoken,
  stopClock,
  tap,
  user,
  within,
} from '../../../fixtures/fake-app';
import { classroom, writeScene } from '../../../fixtures/maze-files';
import { folderWith } from '../../../fixtures/temp-files';

const advice = () => shownScreen().querySelector('.advice [role=status]').textContent;
const moves = () => meter('Moves');
const stamina = () => meter('Stamina');

async function openScene(...drawn) {
  await openApp({ args: [writeScene(folderWith(), 'Shop', ...drawn)] });
  await shows(() => meter('Par'), /\d|none/);
}

/** Steps by key, and jumps by the cursor from where Doug is said to be. */
async function playRoute(route) {
  for (const move of route.split(' ')) {
    const to = jumpTarget(move);
    const [, x, y] = /At (\d+), (\d+)/.exec(spoken()) ?? [];
    const way = (by, back, on) => `${by < 0 ? back : on} `.repeat(Math.abs(by));
    await tap(to ? `Space ${way(to.x - x, 'a', 'd')}${way(to.y - y, 'w', 's')}Space` : move);
  }
}

it.each(['gadgets', 'portals'])(
  'wins the classroom level "%s", and finds the score after a relaunch',
  async (name) => {
    const { maze, items, route, moves } = classroom(name);
    const { home, dialogs } = await openApp();
    dialogs.open = [items, maze];
    await click('Open a maze');
    await shows(() => meter('Par'), String(moves));
    await playRoute(route);

    const result = within(await dialog('Sweet escape!'));
    await result.findByRole('img', { name: '3 of 3 stars' });
    await click('Score and name');
    const field = await result.findByRole('textbox');
    expect(field.value).toBe('Player');
    await user.tripleClick(field);
    await user.keyboard('Red <b>{Enter}');
    await shows(() => document.activeElement.textContent, /^Play again/);
    await click('Leaderboard');
    await screen.findByRole('rowheader', { name: 'Red <b>' });

    await openApp({ home });
    await button(/^Playing as ?Red <b>$/);
    await click('Leaderboards');
    const row = (await screen.findByRole('rowheader')).parentElement;
    expect(row.textContent).toMatch(new RegExp(`^1Red <b>${moves} moves\\d+:\\d\\d\\.\\d\\d.*\\d{4}`));
  },
);

it('loses by stamina, says why the level is impossible, and takes the last step back', async () => {
  await openApp({ args: [classroom('one-sweet-short').maze] });
  const whyNot = await screen.findByRole('complementary');
  expect(whyNot.textContent).toMatch(/runs out of stamina.*Raise the stamina to \d+/);

  await tap('d a '.repeat(15).trim());
  expect(advice()).toBe('Captured by candy! Doug ran out of stamina.');
  await tap('d');
  expect(moves()).toBe('30');
  await tap('u');
  expect(advice()).not.toContain('Captured');
  expect(stamina()).toBe('1');
  expect(screen.queryByText('Assisted')).toBeNull();
});

it('starts the built-in level in one click, with undo, redo and pause', async () => {
  await openApp();
  await click('More mazes');
  await click('Kathi’s shop');
  await screen.findByRole('heading', { name: "Kathi's Kandy Shop" });
  const runTo = await stopClock();
  await tap('w q d d');
  expect(moves()).toBe('2');
  expect(spoken()).toMatch(/At 3, 1\. Open: .*left.* Stamina 28\./);
  await user.keyboard('{Control>}z{/Control}');
  expect(stamina()).toBe('29');
  await tap('y');
  expect(stamina()).toBe('28');

  await tap('Escape');
  await dialog('Paused');
  await tap('a');
  runTo(5000);
  expect(meter('Time')).toBe('0:00');
  await tap('p');
  runTo(6500);
  await shows(() => meter('Time'), '0:01');
  expect(moves()).toBe('2');
});

it('keeps the shape of WASD on AZERTY and with Caps Lock', async () => {
  await openScene('S.H... ...... .....E');
  const canvas = await playfield();
  for (const [code, key] of Object.entries({ KeyS: 'S', KeyD: 'D', KeyW: 'z', KeyZ: 'w', KeyA: 'q' })) {
    fireEvent.keyDown(canvas, { code, key });
    fireEvent.keyUp(canvas, { code, key });
  }
  await shows(moves, '4');
  expect(spoken()).toContain('At 0, 0.');
});

it('wins a campaign level by following hints, and earns its stars as assisted', async () => {
  await openApp();
  await click('Campaign');
  await click(/Pop Goes the Wall/);
  const keys = { up: 'w', left: 'a', down: 's', right: 'd' };
  await shows(() => meter('Par'), /^\d+$/);
  for (let left = Number(meter('Par')); left > 0; left--) {
    await tap('h');
    await shows(advice, new RegExp(`The door is ${left} move`));
    const [text] = advice().split('.');
    const presses = [...text.matchAll(/(\d*) (up|left|down|right)/g)].flatMap(([, count, way]) =>
      Array(Number(count || 1)).fill(keys[way]),
    );
    await tap((text.startsWith('Jump') ? ['Space', ...presses, 'Space'] : presses).join(' '));
  }
  await click('Score and name');
  await within(await dialog()).findByText('Assisted rank #1');
  await click('Next level');
  await shows(moves, '0');
  await click('Back');
  await button(/Pop Goes the Wall ?3 of 3 stars ?Assisted/);
  await shows(() => shownScreen().textContent, /Player has 3 of 228 stars/);

  await click('Back');
  await click(/^Playing as/);
  await user.tripleClick(await screen.findByRole('textbox'));
  await user.keyboard('Blue{Enter}');
  await click('No, I’m someone else');
  await button(/^Playing as ?Blue/);
  await click('Campaign');
  await shows(() => shownScreen().textContent, /Blue has 0 of 228 stars/);
});

it('offers to undo a doomed run, and shows the best route', async () => {
  await openScene('...S...E', { stamina: 6 });
  await tap('a a a h');
  await click('Undo 2 moves');
  expect(moves()).toBe('1');
  await click('Show me the best route');
  await screen.findByRole('heading', { name: 'Shop: the best route' });
  await shows(moves, '4');
});

it('names the cause of a loss, gives a hint from there, and steps through the best route', async () => {
  await openScene('E..S.T', { stamina: 6 });
  expect(meter('Portals')).toBeUndefined();
  await tap('c d d');
  await shows(() => document.querySelector('.plan-card').textContent, /The Twizzler would catch Doug/);
  await tap('Enter');
  expect(advice()).toContain('The Twizzler caught Doug at 5 stamina, and he needed 7.');
  await tap('h');
  await click('Undo 1 move');
  expect(stamina()).toBe('5');

  await click('Show me the best route');
  await shows(moves, '3');
  const seen = [];
  for (const way of ['back', 'back', 'back', 'back', 'on']) {
    await click(`One move ${way}`);
    seen.push(moves());
  }
  expect(seen).toEqual(['2', '1', '0', '0', '1']);
});

it('makes a random maze from a typed seed', async () => {
  await openApp();
  await click('More mazes');
  await click('Random');
  await user.tripleClick(await screen.findByRole('textbox', { name: 'Seed' }));
  await user.keyboard('toffee');
  await click('A long maze');
  await click('Hard');
  await click('Play 35 × 19');
  await screen.findByRole('heading', { name: /toffee/ });
  await shows(() => meter('Par'), /^\d+$/);
});
