import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoardEntry } from '../../../core/runs/board';
import { recordGap } from '../../../core/runs/race';
import { MAX_PLAYER_LENGTH } from '../../../core/runs/run';
import { Button } from '../../kit/controls/button';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call } from '../../platform/host';
import { reportFailure } from '../../platform/toasts';
import type { Race } from '../../play/scorekeeper';
import { bestOf, type FinishedRun } from './finished-run';
import './scores.css';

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

/** The player's record before this run. */
function useEarlierBest({
  saved: { value: saved },
  player: { value: player },
}: FinishedRun): BoardEntry | null | undefined {
  return useLoaded(
    async () => (saved ? bestOf(saved.board, player, saved.assisted, saved.id) : undefined),
    [saved, player],
  );
}

/** Whose a result is, its rank, and its gap to the record. */
export function Placing({ finished, quiet }: { finished: FinishedRun; quiet: boolean }): JSX.Element | null {
  const saved = finished.saved.value;
  const best = useEarlierBest(finished);
  if (finished.failure.value) {
    return (
      <div class="problem" role="alert">
        <p>This run is not saved yet. {finished.failure.value}</p>
        <Button onClick={() => finished.save()}>Try again</Button>
      </div>
    );
  }
  const gap = best === undefined ? null : recordGap(finished.run, best);
  if (quiet || !saved || !gap) return null;
  return (
    <p class={gap.isRecord ? 'placing is-record' : 'placing'}>
      <bdi>{finished.player.value}</bdi>{' '}
      <span class="tag">
        {saved.assisted ? 'Assisted rank' : 'Rank'} #{saved.rank}
        {!saved.bestOnly && ' of all runs'}
      </span>{' '}
      {gap.text}
    </p>
  );
}

export function NameAndRace({
  finished,
  onRace,
}: {
  finished: FinishedRun;
  onRace: Race;
}): JSX.Element | null {
  const saved = finished.saved.value;
  const best = useEarlierBest(finished);
  if (!saved) return null;
  const record = best !== undefined && recordGap(finished.run, best)?.isRecord ? saved : best;
  return (
    <>
      <NameForm finished={finished} />
      {record && (
        <Button
          icon="ghost"
          onClick={async () => onRace(await call('runs.read', { board: record.board, id: record.id }))}
        >
          Race your best
        </Button>
      )}
    </>
  );
}
