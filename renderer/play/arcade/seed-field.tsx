import type { JSX, TargetedFocusEvent, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEED_LENGTH, normalSeed } from '../../../core/rules/random';
import { Button } from '../../kit/controls/button';
import type { Seeding } from './use-rounds';
import './arcade.css';

interface SeedFieldProps {
  readonly seeding: Seeding;
  /** Set in the title bar. A run in progress is paused there, and the pause menu has the field too. */
  readonly match?: { readonly phase: { peek(): string }; pause(): void };
}

function focusPlayfield(field: HTMLElement): void {
  field.closest('.play')?.querySelector('canvas')?.focus();
}

/** Shows the seed, and takes any word as another. */
export function SeedField({ seeding, match }: SeedFieldProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);

  const commit = (field: HTMLInputElement): void => {
    const seed = normalSeed(field.value.replaceAll(/\p{Cc}/gu, ' '));
    setDraft(null);
    // In the pause menu, the same seed again would only throw the run away.
    if (seed !== '' && (match || seed !== seeding.seed)) seeding.choose(seed);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const field = event.currentTarget;
    if (event.isComposing) return;
    if (event.key === 'Enter') commit(field);
    else if (event.key === 'Escape' && (match || draft !== null)) {
      // With its old text back, leaving the field is no change.
      field.value = seeding.seed;
      setDraft(null);
    } else return;
    event.preventDefault();
    focusPlayfield(field);
  };
  const onFocus = ({ currentTarget: field }: TargetedFocusEvent<HTMLInputElement>): void => {
    if (match?.phase.peek() !== 'running') field.select();
    else {
      focusPlayfield(field);
      match.pause();
    }
  };

  return (
    <div class="seed-field">
      <label>
        <small>Seed</small>
        <input
          value={draft ?? seeding.seed}
          maxLength={MAX_SEED_LENGTH}
          spellcheck={false}
          title="Type any word, then press Enter"
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => commit(currentTarget)}
          onKeyDown={onKeyDown}
          onFocus={onFocus}
        />
      </label>
      <Button kind="quiet" icon="dice" label="Draw a new seed" onClick={seeding.drawNew} />
    </div>
  );
}

/** For the result: whichever of the same seed and a new one Play again doesn't give. */
export function OtherSeed({ seeding }: { seeding: Seeding }): JSX.Element {
  return seeding.chosen ? (
    <Button icon="dice" onClick={seeding.drawNew}>
      New seed
    </Button>
  ) : (
    <Button icon="undo" onClick={() => seeding.choose(seeding.seed)}>
      Same seed
    </Button>
  );
}
