import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { stack } from '../../platform/navigation';

const spoken = signal('');

// The words stay in the page, where a screen reader would take them for part of the next screen.
stack.subscribe(() => {
  spoken.value = '';
});

/** Says something to a screen reader. */
export function announce(text: string): void {
  // The same words twice would be no change, and so not be read.
  spoken.value = spoken.peek() === text ? `${text}\u00a0` : text;
}

export function Announcer(): JSX.Element {
  return (
    <div id="announcer" class="visually-hidden" aria-live="assertive" aria-atomic="true">
      {spoken}
    </div>
  );
}
