import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PageMaze } from '../../../core/page-format/page-data';
import { cleanPlayerName } from '../../../core/runs/players';
import { amountOf } from '../../../core/runs/result';
import { DEFAULT_PLAYER, MAX_PLAYER_LENGTH, type Run } from '../../../core/runs/run';
import { encodeRun, runFileName } from '../../../core/runs/run-file';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { stack } from '../../platform/navigation';
import { choosePlayer, players } from '../../platform/players';
import { toast } from '../../platform/toasts';
import { Meter } from '../../play/meter';
import type { Scorekeeper, Standing } from '../../play/scorekeeper';
import { bestRun, keepBest } from './page-host';

/** Long enough for a phone that asks before it saves. */
const DOWNLOAD_MS = 300_000;

const latestBest = signal<Run>();

export function useBestRun({ setup }: PageMaze): Run | undefined {
  return useMemo(() => bestRun({ game: 'maze', setup }), [setup, latestBest.value]);
}

function download(run: Run): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([encodeRun(run)], { type: 'application/json' }));
  link.download = runFileName(run);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  toast(`Look for “${link.download}” in your downloads.`);
}

function NameDialog({ run, done }: { run: Run; done: () => void }): JSX.Element {
  const { current } = players.value;
  const [name, setName] = useState(current === DEFAULT_PLAYER ? '' : current);
  // The browser's Back can close the maze from under it.
  const [screens] = useState(stack.value);
  const isLeft = stack.value !== screens;
  useLayoutEffect(() => void (isLeft && done()), [isLeft, done]);
  const save = (event: Event): void => {
    event.preventDefault();
    download({ ...run, player: cleanPlayerName(name) });
    void choosePlayer(name);
    done();
  };
  return (
    <Dialog title="Save my run" class="save-run" onCancel={done}>
      <form class="form" onSubmit={save}>
        <p>
          {count(amountOf(run), 'move')}
          {run.assisted && ', assisted'}. Send the file to whoever gave you this page, and they can watch your
          run in the game.
        </p>
        <label>
          Your name
          <input
            data-autofocus
            required
            pattern=".*\S.*"
            maxLength={MAX_PLAYER_LENGTH}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <div class="actions">
          <Button kind="primary" icon="import" submit>
            Save
          </Button>
          <Button onClick={done}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}

function SaveButton({ run, children }: { run: Run; children: string }): JSX.Element {
  return (
    <Button
      icon="import"
      onClick={() => prompt<void>((done) => <NameDialog run={run} done={() => done()} />)}
    >
      {children}
    </Button>
  );
}

/** A page has no leaderboard. It keeps the best win in each maze, and hands any win over as a file. */
export const RUN_SAVER: Scorekeeper = {
  keep(run): Standing {
    const best = run.status === 'won' ? keepBest(run).best : bestRun(run);
    if (best === run) latestBest.value = run;
    return {
      Meters: () => (best && best !== run ? <Meter label="Your best">{amountOf(best)}</Meter> : null),
      Details: () => null,
      Buttons: () => <SaveButton run={run}>Save my run</SaveButton>,
    };
  },
  // Only the games that rank a run without a win ask these.
  keepStopped: async () => true,
  bestAt: async () => null,
  PauseButtons({ contest }): JSX.Element | null {
    const best = bestRun(contest());
    return best ? <SaveButton run={best}>Save my best</SaveButton> : null;
  },
};
