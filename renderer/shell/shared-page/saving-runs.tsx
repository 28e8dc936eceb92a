import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PageData, PageMaze } from '../../../core/page-format/page-data';
import { cleanPlayerName } from '../../../core/runs/players';
import { amountOf } from '../../../core/runs/result';
import { DEFAULT_PLAYER, MAX_PLAYER_LENGTH, type Run } from '../../../core/runs/run';
import { encodeRuns, runFileName } from '../../../core/runs/run-file';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { stack } from '../../platform/navigation';
import { choosePlayer, players } from '../../platform/players';
import type { Scorekeeper, Standing } from '../../play/scorekeeper';
import { download } from './browser-host';
import { bestRun, keepBest, winsIn } from './page-host';

const latestBest = signal<Run>();

export function useBestRun({ setup }: PageMaze): Run | undefined {
  return useMemo(() => bestRun({ game: 'maze', setup }), [setup, latestBest.value]);
}

const winsOn = ({ mazes }: PageData): Run[][] =>
  mazes.map(({ setup }) => winsIn({ game: 'maze', setup })).filter((wins) => wins.length > 0);

/** With no `run`, it is all the wins that the page has kept. */
interface Saving {
  readonly page: PageData;
  readonly run?: Run;
}

function saveRuns({ page, run }: Saving, player: string): void {
  const wins = run ? [[run]] : winsOn(page);
  const runs = wins.flat().map((one) => ({ ...one, player }));
  const name =
    page.mazes.length > 1
      ? runFileName({ ...runs[0], title: page.title }, `${wins.length} won`)
      : runFileName(runs[0]);
  download(name, encodeRuns(runs), 'application/json');
}

function NameDialog({ saving, done }: { saving: Saving; done: () => void }): JSX.Element {
  const { page, run = winsOn(page)[0][0] } = saving;
  const isSeveral = page.mazes.length > 1;
  const holds = isSeveral
    ? `One file, with your best in each maze that you have won: ${winsOn(page).length} of ${page.mazes.length}`
    : `${count(amountOf(run), 'move')}${run.assisted ? ', assisted' : ''}`;
  const { current } = players.value;
  const [name, setName] = useState(current === DEFAULT_PLAYER ? '' : current);
  // The browser's Back can close the maze from under it.
  const [screens] = useState(stack.value);
  const isLeft = stack.value !== screens;
  useLayoutEffect(() => void (isLeft && done()), [isLeft, done]);
  const save = (event: Event): void => {
    event.preventDefault();
    saveRuns(saving, cleanPlayerName(name));
    void choosePlayer(name);
    done();
  };
  return (
    <Dialog title={isSeveral ? 'Save my runs' : 'Save my run'} class="save-run" onCancel={done}>
      <form class="form" onSubmit={save}>
        <p>{holds}. Send the file to whoever gave you this page, and they can watch you play.</p>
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

/** A page of several mazes always saves every win, so that whichever file is handed in last is whole. */
export function SaveRuns({ page, run }: Saving): JSX.Element | null {
  const hasWins = useMemo(() => winsOn(page).length > 0, [page, latestBest.value]);
  if (!hasWins) return null;
  const isSeveral = page.mazes.length > 1;
  const saving = isSeveral ? { page } : { page, run };
  return (
    <Button
      icon="import"
      onClick={() => prompt<void>((done) => <NameDialog saving={saving} done={() => done()} />)}
    >
      {isSeveral ? 'Save my runs' : run ? 'Save my run' : 'Save my best'}
    </Button>
  );
}

/** A page has no leaderboard. It keeps the best win in each maze, and hands any win over as a file. */
export const runSaver = (page: PageData): Scorekeeper => ({
  keep(run): Standing {
    const best = run.status === 'won' ? keepBest(run).best : bestRun(run);
    if (best === run) latestBest.value = run;
    return {
      Summary: () => (best && best !== run ? <p>Your best is {count(amountOf(best), 'move')}.</p> : null),
      Button: () => <SaveRuns page={page} run={run} />,
    };
  },
  // Only the games that rank a run without a win ask these.
  keepStopped: async () => true,
  bestAt: async () => null,
  PauseButton: () => <SaveRuns page={page} />,
});
