import { expect, it } from 'vitest';
import { click, dialog, openApp, shows, tap } from '../../../fixtures/fake-app';

it('shows a message only after its live region has moved into a dialog or out, so that it is spoken', async () => {
  await openApp();
  const { toasts } = await import('../../platform/toasts');
  const arrivals = [];
  const shown = () => document.querySelector('.toast:not([hidden])')?.textContent;
  const known = new Set([document.querySelector('.toasts')]);
  const watcher = new MutationObserver(() => {
    const region = document.querySelector('.toasts');
    if (!known.has(region)) arrivals.push(shown());
    known.add(region);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  toasts.value = [{ message: 'Saved.', tone: 'news' }];
  await click(/^Playing as/);
  const opened = await dialog();
  await shows(() => opened.querySelector('.toast:not([hidden])')?.textContent, 'Saved.');
  await tap('Escape');
  await shows(() => opened.isConnected, false);
  await shows(shown, 'Saved.');
  watcher.disconnect();
  expect(arrivals).toEqual([undefined, undefined]);
});
