import { toast } from '../../platform/toasts';
import { activeControls, hold, isPlaying, lastDevice, letGo } from './controls';
import { actionOfButton, PAD_BUTTONS, type PadButton } from './pad-layout';

/** A timer, not animation frames, so that a still screen stays still. */
const POLL_MS = 8;
/** A stick must go further to press than to stay pressed, or it would flutter at the edge. */
const TILT = { press: 0.55, keep: 0.35 };
/** These work the buttons round a playfield, once one of them has the focus. */
const MENU_BUTTONS: readonly PadButton[] = ['A', 'B', 'up', 'down', 'left', 'right'];
const UNKNOWN_PAD = "The game doesn't know this gamepad's buttons. If it has an X or XInput mode, try that.";

let down = new Set<PadButton>();
let poller: number | undefined;
/** One promise for all presses, so that those made while it loads keep their order. */
let menus: Promise<typeof import('./pad-menus')> | undefined;

/** Any other pad numbers its buttons as it likes, and may have an axis that rests at full tilt. */
function isStandard(pad: Gamepad | null): pad is Gamepad {
  return pad?.mapping === 'standard';
}

function buttonsDown(pad: Gamepad): PadButton[] {
  const [x = 0, y = 0] = pad.axes;
  const tilts: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
  return PAD_BUTTONS.filter(
    (button, index) =>
      pad.buttons[index]?.pressed || (tilts[button] ?? 0) > (down.has(button) ? TILT.keep : TILT.press),
  );
}

function press(button: PadButton): void {
  lastDevice.value = 'gamepad';
  const controls = activeControls();
  const action = controls && actionOfButton(controls.layout, button);
  const isOnButton = document.activeElement instanceof HTMLButtonElement && MENU_BUTTONS.includes(button);
  if (isPlaying() && !isOnButton) {
    if (action) hold(button, action);
  } else if (!action || !controls.pressInDialog(action)) {
    menus ??= import('./pad-menus');
    void menus.then(({ pressInMenu }) => pressInMenu(button));
  }
}

function poll(): void {
  const pads = navigator.getGamepads().filter(isStandard);
  const before = down;
  down = new Set(pads.flatMap(buttonsDown));
  for (const button of before) if (!down.has(button)) letGo(button);
  for (const button of down) if (!before.has(button) && document.hasFocus()) press(button);
  if (pads.length > 0) return;
  clearInterval(poller);
  poller = undefined;
  lastDevice.value = 'keyboard';
}

export function listenToGamepads(): void {
  window.addEventListener('gamepadconnected', ({ gamepad }) => {
    if (isStandard(gamepad)) poller ??= window.setInterval(poll, POLL_MS);
    else toast(UNKNOWN_PAD, { tone: 'warning' });
  });
  // The browser shows a focus ring only after a key press.
  lastDevice.subscribe((device) =>
    document.documentElement.classList.toggle('gamepad', device === 'gamepad'),
  );
}
