import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { descriptorOf } from '../../../core/games/games';
import type { BoardEntry } from '../../../core/runs/board';
import { showsRoute } from '../../../core/runs/race';
import { amountOf } from '../../../core/runs/result';
import type { Run } from '../../../core/runs/run';
import { withCommas } from '../../../core/text/words';
import { openGame } from '../../games/list';
import { Button } from '../../kit/controls/button';
import { preciseTime } from '../../kit/controls/format';
import { call } from '../../platform/host';
import { openScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { toast } from '../../platform/toasts';
import { markRouteShown } from './stored-progress';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** Shown even while they are free, as places to be won. */
const LEAST_RANKS = [1, 2, 3, 4, 5];

function readRun({ board, id }: BoardEntry): Promise<Run> {
  return call('runs.read', { board, id });
}

async function watch(entry: BoardEntry): Promise<void> {
  const run = await readRun(entry);
  if (showsRoute(run, players.peek().current)) await markRouteShown(run);
  await openScreen('replay', { run, title: `${entry.title}: ${entry.player}` });
}

async function exportRun({ board, id }: BoardEntry): Promise<void> {
  const name = await call('runs.export', { board, id });
  if (name) toast(`Saved as ${name}. Anyone can import it and race it.`);
}

function RunButtons({ entry }: { entry: BoardEntry }): JSX.Element {
  const whose = `${entry.player}’s run, row ${entry.rank}`;
  const race = async (): Promise<void> => openGame(openScreen, entry.game, { ghost: await readRun(entry) });
  return (
    <>
      <Button icon="play" label={`Watch ${whose}`} onClick={() => watch(entry)}>
        Watch
      </Button>
      <Button icon="ghost" label={`Race ${whose}`} onClick={race}>
        Race
      </Button>
      <Button icon="export" label={`Export ${whose}`} onClick={() => exportRun(entry)} />
    </>
  );
}

/** Only the chosen row has buttons: at first the highlighted run, or else the top one. */
export function BoardTable({
  entries,
  highlight,
}: {
  entries: readonly BoardEntry[];
  highlight?: string;
}): JSX.Element {
  const { metric, winnable } = descriptorOf(entries[0].game);
  const [wanted, choose] = useState(highlight);
  const chosen = entries.find(({ id }) => id === wanted) ?? entries[0];
  return (
    <table class="board-table">
      <thead class="visually-hidden">
        <tr>
          {['Rank', 'Player', metric.label, 'Time', 'About the run'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr
            key={entry.id}
            class={entry === chosen ? 'highlighted on-cream' : ''}
            onClick={() => choose(entry.id)}
          >
            <td>
              <span class={`rank rank-${entry.rank}`}>{entry.rank}</span>
            </td>
            <th scope="row">
              <button type="button" class="cut-short" title={entry.player} aria-expanded={entry === chosen}>
                {entry.player}
              </button>
            </th>
            <td>
              <strong>{withCommas(amountOf(entry))}</strong>{' '}
              <small class="soft">
                {metric.unit}
                {amountOf(entry) !== 1 && 's'}
                {winnable && entry.status !== 'won' && ', lost'}
              </small>
            </td>
            <td class="soft">{preciseTime(entry.timeMs)}</td>
            <td>
              <div class="about-run">
                <small class="soft" title={new Date(entry.date).toLocaleString()}>
                  {entry.seed && (
                    <span class="cut-short" title={entry.seed}>
                      {entry.seed}
                    </span>
                  )}
                  <span>{DATE.format(new Date(entry.date))}</span>
                </small>
                {entry === chosen && <RunButtons entry={entry} />}
              </div>
            </td>
          </tr>
        ))}
        {entries[0].rank === 1 &&
          LEAST_RANKS.slice(entries.length).map((rank) => (
            // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a row takes no focus.
            <tr key={rank} class="vacant" aria-hidden="true">
              <td>
                <span class={`rank rank-${rank}`}>{rank}</span>
              </td>
              <td colSpan={4} />
            </tr>
          ))}
      </tbody>
    </table>
  );
}
