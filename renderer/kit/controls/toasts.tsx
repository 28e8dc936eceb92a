import { createPortal, type JSX } from 'preact';
import { toasts } from '../../platform/toasts';
import { openDialogs } from './dialog';
import { Icon } from './icon';

/** All that is outside an open dialog lies under it, so they go inside. */
export function Toasts(): JSX.Element {
  const shown = (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ message, tone }) => (
        <p key={message} class={`toast ${tone}`}>
          <Icon shape={tone === 'news' ? 'check' : 'warning'} />
          {message}
        </p>
      ))}
    </div>
  );
  const dialog = openDialogs.value.at(-1)?.element;
  return dialog ? createPortal(shown, dialog) : shown;
}
