import { h, render } from 'preact';
import { expect, it, vi } from 'vitest';
import { toDesign } from '../../../core/level/design';
import { fakeHost } from '../../../fixtures/fake-host';
import { scene } from '../../../fixtures/scene';
import { listenToKeyboard } from '../../kit/input/keyboard';
import { Scorekeeping } from '../../play/scorekeeper';
import { MazeScreen } from './maze-screen';

it('is won by keyboard with a host that answers nothing, and hands its run to any scorekeeper', async () => {
  const host = fakeHost();
  const keep = vi.fn();
  listenToKeyboard();
  const screen = h(MazeScreen, { design: toDesign(scene('S.E'), ''), title: 'Corridor' });
  render(h(Scorekeeping.Provider, { value: { keep } }, screen), document.body);
  await vi.waitFor(() => expect(document.querySelector('[data-meter=Par] strong').textContent).toBe('2'), {
    timeout: 60_000,
  });
  for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])
    window.dispatchEvent(new KeyboardEvent(type, { code: 'KeyD', key: 'd' }));
  expect(keep.mock.calls).toMatchObject([[{ title: 'Corridor', status: 'won', moves: 2 }]]);
  await vi.waitFor(() => expect(document.querySelector('dialog h2').textContent).toBe('Sweet escape!'), {
    timeout: 60_000,
  });
  expect(host.calls).toEqual([]);
});
