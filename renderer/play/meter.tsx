import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withCommas } from '../../core/text/words';

/** A labelled number in the title bar. */
export function Meter({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="meter" data-meter={label}>
      <small>{label}</small>
      <strong>{children}</strong>
    </span>
  );
}

/** A part of a state that changes every tick. The component renders again only when that part does. */
export function useDerived<State, Part>(state: ReadonlySignal<State>, pick: (state: State) => Part): Part {
  return useMemo(() => computed(() => pick(state.value)), [state]).value;
}

/** Apart from the other meters, as it changes every few ticks. */
export function RunningScore<State>(props: {
  state: ReadonlySignal<State>;
  of: (state: State) => number;
}): JSX.Element {
  return (
    <Meter label="Score">
      <span class="running-score">{withCommas(useDerived(props.state, props.of))}</span>
    </Meter>
  );
}
