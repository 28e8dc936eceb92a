import type { ComponentChildren, JSX } from 'preact';
import { reportFailure } from '../../platform/toasts';
import { Icon, type IconShape } from './icon';

interface ButtonProps {
  /** A failure, at once or later, is shown to the user. */
  readonly onClick?: () => unknown;
  readonly kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: IconShape;
  /** The name and tooltip of a button that shows only its icon. */
  readonly label?: string;
  /** A second line, which a screen reader gives as its description. */
  readonly detail?: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly autofocus?: boolean;
  readonly submit?: boolean;
  readonly children?: ComponentChildren;
}

export function Button({
  onClick,
  kind = 'plain',
  icon,
  label,
  detail,
  shortcut,
  children,
  ...state
}: ButtonProps): JSX.Element {
  return (
    <button
      type={state.submit ? 'submit' : 'button'}
      class={`button ${kind}${children ? '' : ' icon-only'}${detail ? ' two-lines' : ''}`}
      aria-label={label}
      aria-description={detail}
      title={label}
      aria-pressed={state.pressed}
      disabled={state.disabled}
      data-autofocus={state.autofocus || undefined}
      onClick={onClick && (() => void reportFailure(async () => onClick()))}
    >
      {icon && <Icon shape={icon} />}
      {children && <span class="button-text">{children}</span>}
      {detail && <small aria-hidden="true">{detail}</small>}
      {shortcut && (
        <span class="key" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}
