import type { Direction } from '../../../core/rules/maze/moves';
import { goBack } from '../../platform/navigation';
import { openDialogs } from '../controls/dialog';
import { moveFocus } from '../controls/focus';

export function moveInMenu(direction: Direction, byKey = false): void {
  const root = openDialogs.peek().at(-1)?.element ?? document.querySelector('.screen:not([hidden])');
  if (root) moveFocus(root, direction, byKey);
}

export function backOutOfMenu(): void {
  const dialog = openDialogs.peek().at(-1);
  if (dialog) dialog.cancel();
  else void goBack();
}
