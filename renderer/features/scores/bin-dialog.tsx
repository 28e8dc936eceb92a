import type { JSX } from 'preact';
import { CAMPAIGN_BOARDS } from '../../../core/campaign/campaign';
import type { BinEntry, BoardSummary } from '../../../core/runs/board';
import { count, listOf } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { ask, prompt } from '../../kit/controls/prompts';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call } from '../../platform/host';
import { players } from '../../platform/players';
import { toast } from '../../platform/toasts';
import { boardsChanged, boardsVersion } from './board-changes';
import './scores.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const MOST_NAMED = 8;

export async function clearBoard({ board, title }: BoardSummary): Promise<void> {
  const names = (await call('runs.facets', board)).players;
  const rest = names.length - MOST_NAMED;
  const owners = listOf(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} others`] : names, 'and');
  const stars = CAMPAIGN_BOARDS.includes(board) ? ', and so do the stars that they earned here' : '';
  const answer = await ask({
    title: `Clear “${title}”?`,
    message: `The runs of ${owners} go to the bin${stars}. You can restore them from there.`,
    answers: { clear: 'Clear the board' },
    dangerous: 'clear',
  });
  if (!answer) return;
  await call('runs.clear', { board, title });
  boardsChanged();
}

function useBin(): readonly BinEntry[] | undefined {
  return useLoaded(() => call('runs.bin'), [boardsVersion.value]);
}

/** A namesake may be another person, and their runs can't be told apart afterwards. */
async function mayRestore({ kind, name }: BinEntry): Promise<boolean> {
  const runs = kind === 'player' ? await call('runs.count', name) : 0;
  if (runs === 0) return true;
  const answer = await ask({
    title: `Merge with the new ${name}?`,
    message: `Someone called “${name}” has ${count(runs, 'run')} here now, and would get these runs and stars too. This can’t be undone. To keep the two apart, rename the new ${name} first.`,
    answers: { merge: 'Merge' },
    dangerous: 'merge',
  });
  return answer !== null;
}

function BinDialog({ done }: { done: () => void }): JSX.Element | null {
  const entries = useBin();
  const restore = async (entry: BinEntry): Promise<void> => {
    if (!(await mayRestore(entry))) return;
    players.value = await call('runs.restore', entry.id);
    boardsChanged();
    done();
    toast(`“${entry.name}” is back.`);
  };
  if (!entries) return null;
  return (
    <Dialog title="Bin" onCancel={done}>
      <ul class="bin-list scrolls">
        {entries.map((entry) => (
          <li key={entry.id}>
            <p>
              <strong>{entry.name}</strong>
              <small class="soft">
                {entry.kind === 'player' ? 'Player' : 'Board'} · {count(entry.runs, 'run')} ·{' '}
                {WHEN.format(new Date(entry.date))}
              </small>
            </p>
            <Button icon="undo" label={`Restore ${entry.name}`} onClick={() => restore(entry)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button autofocus onClick={done}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}

/** It is there only while the bin holds something. */
export function BinButton(): JSX.Element | null {
  const size = useBin()?.length;
  if (!size) return null;
  return (
    <Button kind="quiet" icon="bin" onClick={() => prompt<void>((done) => <BinDialog done={() => done()} />)}>
      {`Bin (${size})`}
    </Button>
  );
}
