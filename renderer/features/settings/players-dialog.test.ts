import { expect, it } from 'vitest';
import { click, openApp, screen, shows, user } from '../../../fixtures/fake-app';

const toasts = () => document.querySelector('.toasts').textContent;

async function remove(name) {
  for (const step of [`Rename, merge or remove ${name}`, 'Remove', 'Move to the bin']) await click(step);
  await shows(() => document.querySelectorAll('dialog[open]').length, 1);
}

it('says who is playing once the current player is removed, and only then', async () => {
  await openApp();
  for (const name of ['Red', 'Green', 'Blue']) {
    await click(/^Playing as/);
    await user.type(await screen.findByRole('textbox'), `${name}{Enter}`);
    await shows(() => document.querySelector('dialog[open]'), null);
  }
  await click('Playing as Blue');
  await remove('Green');
  expect(toasts()).toBe('');
  await remove('Blue');
  await shows(toasts, 'Now playing as Red.');
});
