import { createPortal, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { toasts } from '../../platform/toasts';
import { openDialogs } from './dialog';
import { Icon } from './icon';

/** Also outlasts a dialog's popping in, during which they would be placed by the dialog and not by the window. */
const SETTLING_MS = 150;

/** It starts with nothing shown, as a screen reader tells only of changes to a region that it already knows. */
function Region(): JSX.Element {
  const [isSettled, setSettled] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ message, tone }) => (
        <p key={message} class={`toast ${tone}`} hidden={!isSettled}>
          <Icon shape={tone === 'news' ? 'check' : 'warning'} />
          {message}
        </p>
      ))}
    </div>
  );
}

/** All that is outside an open dialog lies under it, so they go inside. */
export function Toasts(): JSX.Element {
  const dialog = openDialogs.value.at(-1)?.element;
  return dialog ? createPortal(<Region key={dialog} />, dialog) : <Region />;
}
