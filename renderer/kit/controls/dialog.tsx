import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useIsShown } from '../../platform/navigation';
import { useLatest } from '../../platform/use-latest';
import { focusFirst } from './focus';

interface DialogProps {
  readonly title: string;
  /** Escape, or the back button of a gamepad or a phone. */
  readonly onCancel: () => void;
  /** Shown above the title. */
  readonly picture?: ComponentChildren;
  readonly class?: string;
  /** For a dialog that nobody asked for, such as a pause: it lets any other finish first. */
  readonly waits?: boolean;
  readonly children: ComponentChildren;
}

interface OpenDialog {
  readonly element: HTMLDialogElement;
  readonly cancel: () => void;
}

/** The last is on top. */
export const openDialogs = signal<readonly OpenDialog[]>([]);

function Modal({ title, onCancel, picture, children, class: className }: DialogProps): JSX.Element {
  const reference = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const cancel = useLatest(onCancel);
  useLayoutEffect(() => {
    const element = reference.current;
    if (!element) return undefined;
    const entry = { element, cancel: () => cancel.current() };
    element.showModal();
    focusFirst(element);
    openDialogs.value = [...openDialogs.value, entry];
    return () => {
      element.close();
      openDialogs.value = openDialogs.value.filter((other) => other !== entry);
    };
  }, [cancel]);
  const isCovered = openDialogs.value.slice(0, -1).some(({ element }) => element === reference.current);
  return (
    <dialog
      ref={reference}
      class={`dialog on-cream ${className ?? ''}`}
      aria-labelledby={titleId}
      data-covered={isCovered || undefined}
      onCancel={(event) => {
        event.preventDefault();
        onCancel();
      }}
    >
      {picture}
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

function WaitingModal(props: DialogProps): JSX.Element | null {
  const hadTurn = useRef(false);
  hadTurn.current ||= openDialogs.value.length === 0;
  return hadTurn.current ? <Modal {...props} /> : null;
}

/** Modal for as long as it is rendered and its screen is shown. Put its buttons in a `div.actions`. */
export function Dialog(props: DialogProps): JSX.Element | null {
  if (!useIsShown()) return null;
  return props.waits ? <WaitingModal {...props} /> : <Modal {...props} />;
}
