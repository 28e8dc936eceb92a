import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Action, Binding } from '../../../core/preferences/actions';
import { bindingsOf } from '../../../core/preferences/bindings';
import { preferences } from '../../platform/preferences';
import { activeControls, lastDevice } from './controls';
import type { PadLayout } from './pad-layout';

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const ARROWS: Readonly<Record<string, string>> = { up: '↑', left: '←', down: '↓', right: '→' };

/** What is printed on this keyboard's keys: Z Q S D on AZERTY. Without it, names are QWERTY's. */
const keyCaps = signal<ReadonlyMap<string, string>>(new Map());
navigator.keyboard?.getLayoutMap().then(
  (map) => {
    keyCaps.value = map;
  },
  () => {},
);

export function bindingName(binding: Binding): string {
  if (binding.startsWith('key:')) return binding.slice('key:'.length).toUpperCase();
  const code = binding.slice('code:'.length);
  const arrow = ARROWS[code.replace('Arrow', '').toLowerCase()];
  return arrow ?? keyCaps.value.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

export function padButtonName(layout: PadLayout | undefined, action: Action): string | undefined {
  const button = layout?.[action]?.[0];
  return button && (ARROWS[button] ?? button);
}

/** The first key of an action, or its button in the game being played if a gamepad was used last. */
export function keyName(action: Action): string | undefined {
  if (lastDevice.value === 'gamepad') return padButtonName(activeControls()?.layout, action);
  const [first] = bindingsOf(preferences.value.keys, action);
  return first && bindingName(first);
}

interface KeyHintProps {
  readonly actions: readonly Action[];
  readonly children: ComponentChildren;
}

/** Such as "W A S D Move". */
export function KeyHint({ actions, children }: KeyHintProps): JSX.Element {
  return (
    <span class="key-hint">
      {actions.map((action) => (
        <kbd key={action} class="key">
          {keyName(action)}
        </kbd>
      ))}
      <span>{children}</span>
    </span>
  );
}
