import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { recordGap } from '../../../core/runs/race';
import { MAX_PLAYER_LENGTH, type Run } from '../../../core/runs/run';
import { Button } from '../../kit/controls/button';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call } from '../../platform/host';
import { reportFailure } from '../../platform/toasts';
import { bestOf, type FinishedRun } from './finished-run';

function NameForm({ finished }: { finished: FinishedRun }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const player = finished.player.value;
  const rename = (): void => {
    const name = field.current?.value ?? player;
    if (name.trim() !== '' && name !== finished.player.peek())
      void reportFailure(() => finished.rename(name), 'The name was not changed.').then(() => {
        if (field.current?.value === name) field.current.value = finished.player.peek();
      });
  };
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        event.currentTarget.closest('dialog')?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
      }}
    >
      <label>
        Saved as
        <input
          ref={field}
          aria-label="Saved as: your name"
          data-no-arrow-keys
          defaultValue={player}
          maxLength={MAX_PLAYER_LENGTH}
          onFocus={(event) => event.currentTarget.select()}
          onChange={rename}
          onKeyDown={(event) => {
            if (event.key !== 'Escape' || event.currentTarget.value === player) return;
            event.currentTarget.value = player;
            event.preventDefault();
          }}
        />
      </label>
    </form>
  );
}

/** The part of a result that is about the leaderboard: the gap to the record, and the name. */
export function Placing({
  finished,
  onRace,
}: {
  finished: FinishedRun;
  onRace: (run: Run) => void;
}): JSX.Element | null {
  const { run } = finished;
  const saved = finished.saved.value;
  const player = finished.player.value;
  const best = useLoaded(
    async () => (saved ? bestOf(saved.board, player, saved.assisted, saved.id) : undefined),
    [saved, player],
  );

  if (finished.failure.value) {
    return (
      <div class="problem" role="alert">
        <p>This run is not saved yet. {finished.failure.value}</p>
        <Button onClick={() => finished.save()}>Try again</Button>
      </div>
    );
  }
  if (!saved) return null;
  const gap = best === undefined ? null : recordGap(run, best);
  const record = gap?.isRecord ? saved : best;
  return (
    <>
      {gap && <p class={`record-gap ${gap.isRecord ? 'is-record' : ''}`}>{gap.text}</p>}
      <div class="placing-row">
        <NameForm finished={finished} />
        {record && (
          <Button
            icon="ghost"
            onClick={async () => onRace(await call('runs.read', { board: record.board, id: record.id }))}
          >
            Race your best
          </Button>
        )}
      </div>
    </>
  );
}
