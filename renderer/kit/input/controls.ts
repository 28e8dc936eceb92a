import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Action } from '../../../core/preferences/actions';
import type { Direction } from '../../../core/rules/maze/moves';
import { useCommand } from '../../platform/commands';
import { goBack, useIsShown } from '../../platform/navigation';
import { useLatest } from '../../platform/use-latest';
import { openDialogs } from '../controls/dialog';
import { isTextField, moveFocus } from '../controls/focus';
import type { PadLayout } from './pad-layout';

/** Besides the actions: Escape, and Enter. */
export type Press = Action | 'cancel' | 'confirm';

/** What a game screen does with keys and gamepad buttons alike. Auto-repeat never reaches it. */
interface Controls {
  readonly layout: PadLayout;
  /** With no dialog open. */
  press(press: Press): void;
  release(press: Press): void;
  /** Under a dialog, where most keys work the menu. Returns whether the action was used. */
  pressInDialog(action: Action): boolean;
}

const active = signal<{ readonly current: Controls } | null>(null);

/** Which kind of button the on-screen hints show. */
export const lastDevice = signal<'keyboard' | 'gamepad'>('keyboard');

export function activeControls(): Controls | null {
  return active.value?.current ?? null;
}

export function isPlaying(): boolean {
  return active.value !== null && openDialogs.peek().length === 0;
}

/** Takes the keys and the gamepad while this screen is shown. */
export function useControls(controls: Controls): void {
  const latest = useLatest(controls);
  const shown = useIsShown();
  useLayoutEffect(() => {
    if (!shown) return undefined;
    active.value = latest;
    return () => {
      if (active.value === latest) active.value = null;
    };
  }, [shown, latest]);
}

/** What is down, by key code or button. Two keys for one action release it only when both are up. */
const held = new Map<string, Press>();

export function hold(source: string, press: Press): void {
  held.set(source, press);
  activeControls()?.press(press);
}

export function letGo(source: string): void {
  const press = held.get(source);
  held.delete(source);
  if (press && ![...held.values()].includes(press)) activeControls()?.release(press);
}

export function letGoOfAll(): void {
  for (const source of held.keys()) letGo(source);
}

export function moveInMenu(direction: Direction, byKey = false): void {
  const root = openDialogs.peek().at(-1)?.element ?? document.querySelector('.screen:not([hidden])');
  if (root) moveFocus(root, direction, byKey);
}

export function backOutOfMenu(): void {
  const dialog = openDialogs.peek().at(-1);
  if (dialog) dialog.cancel();
  else if (isPlaying()) document.querySelector<HTMLElement>('.screen:not([hidden]) .stage > canvas')?.focus();
  else void goBack();
}

type UndoCommand = 'undo' | 'redo';

/** Answers Edit > Undo and Redo. A text field that has the focus keeps its own. */
export function useUndoCommands(target: Record<UndoCommand, () => void> | null): void {
  const answer = (command: UndoCommand) => (): void => {
    if (isTextField(document.activeElement)) document.execCommand(command);
    else if (openDialogs.peek().length === 0) target?.[command]();
  };
  useCommand('undo', answer('undo'));
  useCommand('redo', answer('redo'));
}
