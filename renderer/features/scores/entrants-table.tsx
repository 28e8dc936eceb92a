import type { JSX } from 'preact';
import { LEVEL_GAME } from '../../../core/games/names';
import type { BoardEntry, BoardId } from '../../../core/runs/board';
import { entrantsOf } from '../../../core/runs/race';
import { amountOf } from '../../../core/runs/result';
import { withCommas } from '../../../core/text/words';
import { preciseTime } from '../../kit/controls/format';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call } from '../../platform/host';
import { boardsVersion } from './board-changes';

const PAGE_ROWS = 100;

export async function bestsOn(board: BoardId, offset = 0): Promise<BoardEntry[]> {
  const { entries, hasMore } = await call('runs.page', {
    board,
    assisted: false,
    bestOnly: true,
    offset,
    limit: PAGE_ROWS,
  });
  return [...entries, ...(hasMore ? await bestsOn(board, offset + PAGE_ROWS) : [])];
}

/** How a contest stands: each player's best unassisted win in each of these mazes. One player is no contest. */
export function EntrantsTable({ boards }: { boards: ReadonlySet<BoardId> }): JSX.Element | null {
  const loaded = useLoaded(async () => {
    const mazes = (await call('runs.boards'))
      .filter(({ board, game }) => game === LEVEL_GAME && boards.has(board))
      .sort((one, other) => one.title.localeCompare(other.title, undefined, { numeric: true }));
    return { mazes, entrants: entrantsOf(await Promise.all(mazes.map(({ board }) => bestsOn(board)))) };
  }, [boardsVersion.value]);
  if (!loaded || loaded.entrants.length < 2) return null;
  const { mazes, entrants } = loaded;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <section class="entrants" aria-label="Each entrant’s best" tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th>Rank</th>
            <th>Entrant</th>
            {mazes.length > 1 && <th>Won</th>}
            {mazes.map(({ board, title }) => (
              <th key={board} class="cut-short" title={title}>
                {mazes.length > 1 ? title : 'Fewest moves'}
              </th>
            ))}
            <th>Time</th>
          </tr>
        </thead>
        <tbody>
          {entrants.map(({ player, bests, wins, timeMs }, place) => (
            <tr key={player}>
              <td>
                <span class={`rank rank-${place + 1}`}>{place + 1}</span>
              </td>
              <th scope="row">{player}</th>
              {mazes.length > 1 && <td>{`${wins} of ${mazes.length}`}</td>}
              {bests.map((best, column) => (
                <td key={column}>{best ? <strong>{withCommas(amountOf(best))}</strong> : '–'}</td>
              ))}
              <td>{preciseTime(timeMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
