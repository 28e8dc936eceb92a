import type { JSX } from 'preact';
import type { Tick } from '../../../core/marking/assignment/ticks';
import { tickLook } from '../../../core/marking/assignment/ticks';
import { Icon } from '../../kit/controls/icon';
import './assignment.css';

/** `about` names the check, where no text beside it does. */
export function TickIcon({ tick, about }: { tick: Pick<Tick, 'met'>; about?: string }): JSX.Element {
  const { name, words, shape } = tickLook(tick);
  const label = about ? `${about}: ${words}` : words;
  return (
    <span class={`tick is-${name}`} role="img" aria-label={label} title={about && label}>
      <Icon shape={{ path: shape }} />
    </span>
  );
}
