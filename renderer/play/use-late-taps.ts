import { useLayoutEffect, useMemo } from 'preact/hooks';
import { openDialogs } from '../kit/controls/dialog';
import { lastDevice } from '../kit/input/controls';
import { actionOf } from '../kit/input/keyboard';
import { useIsShown } from '../platform/navigation';
import { useLatest } from '../platform/use-latest';

/** Taps closer than this are one drumming. It is longer than a jump, as players press again on landing. */
const QUIET_MS = 750;

/** Those that play a game and also work a dialog. */
const SHARED_KEYS = /^(Space|Arrow)/;

/** Notes each tap of one device, and answers whether the result must not have it. */
function drumming(hasEnded: { readonly current: boolean }): () => boolean {
  let lastMs = Number.NEGATIVE_INFINITY;
  return () => {
    const isResultShown = hasEnded.current && openDialogs.peek().length > 0;
    if (isResultShown && performance.now() - lastMs >= QUIET_MS) return false;
    lastMs = performance.now();
    return isResultShown;
  };
}

/**
 * A player who was tapping when a ticking game ended goes on for a while, and the result takes none of those taps.
 * After that, any jump key plays again.
 * It watches the keys and the pointer. What it returns is asked about each action of the gamepad.
 */
export function useLateTaps(ticks: boolean, hasEnded: boolean): () => boolean {
  const watches = useIsShown() && ticks;
  const ended = useLatest(hasEnded);
  useLayoutEffect(() => {
    if (!watches) return undefined;
    const [isLateKey, isLatePress] = [drumming(ended), drumming(ended)];
    let isLateClick = false;
    const stop = new AbortController();
    const refuse = <Type extends keyof WindowEventMap>(
      type: Type,
      isLate: (event: WindowEventMap[Type]) => boolean,
    ): void =>
      window.addEventListener(
        type,
        (event) => {
          if (!isLate(event)) return;
          event.preventDefault();
          event.stopPropagation();
        },
        { capture: true, signal: stop.signal },
      );
    refuse('keydown', (event) => {
      const { code, repeat, target } = event;
      const isJump = actionOf(event) === 'jump';
      // Unfolded, a result has buttons above Play again, and the arrows must lead to them.
      const again = `dialog.result${code.startsWith('Arrow') ? ':not(.is-unfolded)' : ''} [data-autofocus]`;
      const playsAgain = isJump && target instanceof HTMLElement && target.matches(again);
      // Space would press the button on its way up, however long it had been held.
      if (repeat) return playsAgain;
      if ((isJump || SHARED_KEYS.test(code)) && isLateKey()) return true;
      if (playsAgain) target.click();
      return playsAgain;
    });
    refuse('mousedown', () => {
      isLateClick = isLatePress();
      return isLateClick;
    });
    refuse('click', ({ detail }) => detail > 0 && isLateClick);
    return () => stop.abort();
  }, [watches, ended]);
  const isLateButton = useMemo(() => drumming(ended), [ended]);
  return () => watches && lastDevice.peek() === 'gamepad' && isLateButton();
}
