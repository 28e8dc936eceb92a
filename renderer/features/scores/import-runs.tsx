import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportResult, ImportSource } from '../../../core/bridge/run-calls';
import type { GuestRun, ImportOutcome, ImportProgress } from '../../../core/runs/board';
import { findPlayer } from '../../../core/runs/players';
import { count, withCommas } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { call, onPush } from '../../platform/host';
import { openScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { boardsChanged } from './board-changes';
import './scores.css';

const MOST_REASONS_SHOWN = 100;
/** A quicker import needs no dialog, which would only flash. */
const PATIENCE_MS = 400;

function ImportingDialog({ progress }: { progress: Signal<ImportProgress | null> }): JSX.Element {
  const cancel = (): void => void call('runs.cancelImport');
  const now = progress.value;
  return (
    <Dialog title="Importing runs…" onCancel={cancel}>
      <label class="import-progress">
        {now ? `${withCommas(now.done)} of ${count(now.total, 'file')}` : 'Looking for runs'}
        <progress value={now?.done} max={now?.total} />
      </label>
      <div class="actions">
        <Button onClick={cancel}>Cancel</Button>
      </div>
    </Dialog>
  );
}

/** Null if the user chose no files. */
async function importWithProgress(from: ImportSource): Promise<ImportResult | null> {
  const progress = signal<ImportProgress | null>(null);
  const importing = call('runs.import', from);
  const showProgress = (): Promise<unknown> =>
    prompt((done) => {
      importing.then(done, done);
      return <ImportingDialog progress={progress} />;
    });
  let timer: ReturnType<typeof setTimeout> | undefined;
  // The first word comes once the files are chosen.
  const stopListening = onPush('importProgress', (now) => {
    progress.value = now;
    timer ??= setTimeout(showProgress, PATIENCE_MS);
  });
  try {
    return await importing;
  } finally {
    stopListening();
    clearTimeout(timer);
  }
}

/** Runs that came under one name which is in use here. They stay a guest's unless they are claimed. */
function GuestRuns({ claims }: { claims: readonly GuestRun[] }): JSX.Element {
  const [claimed, setClaimed] = useState(false);
  const [{ player, guest }] = claims;
  const { names, current } = players.value;
  const owner = findPlayer(names, player) ?? current;
  const toggle = async (): Promise<void> => {
    setClaimed(!claimed);
    await Promise.all(claims.map(({ ref }) => call('runs.rename', { ref, player: claimed ? guest : owner })));
    boardsChanged();
  };
  return (
    <div class="row">
      <p class="spacer" role="status">
        {count(claims.length, 'run')} by “{player}”: kept as “{claimed ? owner : guest}”
        {claimed ? ', with any stars.' : '.'}
      </p>
      <Button onClick={toggle}>{claimed ? 'Undo' : `Give to ${owner}`}</Button>
    </div>
  );
}

function claimsByName(outcomes: readonly ImportOutcome[]): GuestRun[][] {
  const byName = new Map<string, Map<string, GuestRun>>();
  for (const outcome of outcomes) {
    const claim = outcome.outcome === 'refused' ? undefined : outcome.claim;
    if (claim) byName.set(claim.player, (byName.get(claim.player) ?? new Map()).set(claim.ref.id, claim));
  }
  return [...byName.values()].map((claims) => [...claims.values()]);
}

function ImportReport({ outcomes, cancelled, done }: ImportResult & { done: () => void }): JSX.Element {
  const howMany = (wanted: ImportOutcome['outcome']): number =>
    outcomes.filter(({ outcome }) => outcome === wanted).length;
  const refused = outcomes.filter((outcome) => outcome.outcome === 'refused');
  return (
    <Dialog title={`${count(howMany('added'), 'run')} added`} onCancel={done}>
      {howMany('added') > 0 && (
        <p>Each was played again under the rules, and gave the result that it claims.</p>
      )}
      {howMany('repeat') > 0 && <p>{count(howMany('repeat'), 'repeat')} left out: already on the board.</p>}
      {claimsByName(outcomes).map((claims) => (
        <GuestRuns key={claims[0].player} claims={claims} />
      ))}
      {cancelled && <p>The import was cancelled. To add the rest, import the same files again.</p>}
      {refused.length > 0 && <h3>{count(refused.length, 'file')} refused</h3>}
      {refused.slice(0, MOST_REASONS_SHOWN).map(({ file, reason }) => (
        <p key={file} class="problem refused">
          <strong>{file}</strong>
          {reason}
        </p>
      ))}
      <div class="actions">
        <Button kind="primary" autofocus onClick={done}>
          OK
        </Button>
      </div>
    </Dialog>
  );
}

export async function importRuns(from: ImportSource = 'files'): Promise<void> {
  const result = await importWithProgress(from);
  if (!result) return;
  boardsChanged();
  const added = result.outcomes.find((outcome) => outcome.outcome === 'added');
  // First, so that the board loads while the report is being read.
  if (added?.outcome === 'added') await openScreen('leaderboards', { board: added.board });
  await prompt<void>((done) => <ImportReport {...result} done={() => done()} />);
}
