import type { ComponentChildren, JSX } from 'preact';

/** A labelled number in the title bar. */
export function Meter({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="meter" data-meter={label}>
      <small>{label}</small>
      <strong>{children}</strong>
    </span>
  );
}
