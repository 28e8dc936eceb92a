import { expect, it } from 'vitest';
import { GAME_IDS } from '../../core/games/names';
import { ACTIONS } from '../../core/preferences/actions';
import * as bindings from '../../core/preferences/bindings';
import * as pad from '../kit/input/pad-layout';

const actionsOf = (game) => pad.actionsOf(pad.PAD_LAYOUTS[game]);
const actionFor = (changes, game, press) => bindings.actionFor(changes, actionsOf(game), press);
const rebind = (...change) => bindings.rebind(...change, GAME_IDS.map(actionsOf));

it.each([
  ['QWERTY', { code: 'KeyW', key: 'w' }, 'up'],
  ['Caps Lock', { code: 'KeyW', key: 'W' }, 'up'],
  ['AZERTY', { code: 'KeyW', key: 'z' }, 'up'],
  ['AZERTY', { code: 'KeyA', key: 'q' }, 'left'],
  ['AZERTY', { code: 'KeyZ', key: 'w' }, undefined],
  ['AZERTY', { code: 'Semicolon', key: 'm' }, 'mute'],
  ['QWERTZ', { code: 'KeyZ', key: 'Y' }, 'redo'],
  ['Colemak', { code: 'KeyS', key: 'r' }, 'down'],
  ['Russian', { code: 'KeyU', key: 'г' }, 'undo'],
])('reads %s %o as %s', (_layout, press, action) => {
  expect(actionFor({}, 'maze', press)).toBe(action);
});

it.each(GAME_IDS)('gives no default key two jobs in %s', (game) => {
  const keys = actionsOf(game).flatMap((action) => ACTIONS[action].keys);
  expect(new Set(keys).size).toBe(keys.length);
});

it('rebinds one slot and keeps the other', () => {
  const { changes } = rebind({}, 'up', 0, { code: 'KeyI', key: 'i' });
  expect(changes).toEqual({ up: ['code:KeyI', 'code:ArrowUp'] });
  expect(actionFor(changes, 'chase', { code: 'KeyI', key: 'I' })).toBe('up');
  expect(actionFor(changes, 'maze', { code: 'KeyW', key: 'w' })).toBeUndefined();
});

it('catches a conflict in any game that has the action, and only there', () => {
  expect(rebind({}, 'up', 0, { code: 'KeyU', key: 'u' })).toEqual({ ok: false, takenBy: 'undo' });
  expect(rebind({}, 'pause', 0, { code: 'KeyJ', key: 'j' })).toEqual({ ok: false, takenBy: 'jump' });
  expect(rebind({}, 'up', 0, { code: 'Tab', key: 'Tab' })).toEqual({ ok: false, takenBy: 'menus' });
  expect(rebind({}, 'jump', 0, { code: 'KeyW', key: 'w' }).ok).toBe(true);
});

it('does not list one key twice', () => {
  expect(rebind({}, 'undo', 1, { code: 'KeyU', key: 'u' }).changes).toEqual({ undo: ['code:KeyU'] });
});
