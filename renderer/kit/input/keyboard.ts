import type { Action } from '../../../core/preferences/actions';
import { actionFor } from '../../../core/preferences/bindings';
import type { Direction } from '../../../core/rules/maze/moves';
import { stack } from '../../platform/navigation';
import { preferences, toggleMute } from '../../platform/preferences';
import { toast } from '../../platform/toasts';
import { openDialogs } from '../controls/dialog';
import { isTextField } from '../controls/focus';
import {
  activeControls,
  backOutOfMenu,
  hold,
  isPlaying,
  lastDevice,
  letGo,
  letGoOfAll,
  moveInMenu,
  type Press,
} from './controls';
import { keyName } from './key-names';
import { actionsOf, EVERY_GAME } from './pad-layout';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};

/** Keys that went down on this very screen or dialog. Only they may auto-repeat, so no held key leaks into the next. */
const pressedHere = new Set<string>();

export function actionOf(event: KeyboardEvent): Action | undefined {
  if (isTextField(event.target) || event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey)
    return actionFor(preferences.peek().keys, actionsOf(activeControls()?.layout ?? EVERY_GAME), event);
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

function pressOf(event: KeyboardEvent): Press | undefined {
  if (event.key === 'Escape') return 'cancel';
  const onButton = event.target instanceof HTMLButtonElement;
  if (event.key === 'Enter') return onButton || isTextField(event.target) ? undefined : 'confirm';
  return onButton && event.code === 'Space' ? undefined : actionOf(event);
}

/** Returns whether the key was used. */
function workMenu(event: KeyboardEvent, press: Press | undefined): boolean {
  const arrow = ARROWS[event.key];
  const { target } = event;
  if (press === 'cancel') {
    if (!event.repeat) backOutOfMenu();
  } else if (arrow && (target instanceof HTMLButtonElement || target === document.body)) {
    moveInMenu(arrow, true);
  } else {
    return (
      press !== undefined &&
      press !== 'confirm' &&
      !event.repeat &&
      (activeControls()?.pressInDialog(press) ?? false)
    );
  }
  return true;
}

let endMuteToast: (() => void) | undefined;

/** Only a game has a speaker in its title bar, so elsewhere a stray key would silence everything unexplained. */
function muteByKey(): void {
  toggleMute();
  endMuteToast?.();
  if (preferences.value.muted && !isPlaying())
    endMuteToast = toast(`Sound is off. ${keyName('mute')} turns it on again.`);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const press = pressOf(event);
  if (press === 'mute') {
    if (!event.repeat) muteByKey();
  } else if (!isPlaying()) {
    if (workMenu(event, press)) event.preventDefault();
  } else if (press) {
    event.preventDefault();
    if (!event.repeat) hold(event.code, press);
  }
}

function stopLeakedRepeat(event: KeyboardEvent): void {
  lastDevice.value = 'keyboard';
  if (!event.repeat) pressedHere.add(event.code);
  if (pressedHere.has(event.code)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function forgetHeldKeys(): void {
  pressedHere.clear();
  letGoOfAll();
}

/** A screen with keys of its own, such as the editor, claims one with `preventDefault`. */
export function listenToKeyboard(): void {
  window.addEventListener('keydown', stopLeakedRepeat, { capture: true });
  window.addEventListener('keydown', onKeyDown);
  window.addEventListener('keyup', (event) => {
    // macOS sends no key-up for a letter that is let go while Command is down.
    if (event.key === 'Meta') letGoOfAll();
    else letGo(event.code);
  });
  window.addEventListener('blur', forgetHeldKeys);
  stack.subscribe(forgetHeldKeys);
  openDialogs.subscribe(forgetHeldKeys);
}
