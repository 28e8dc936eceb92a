import type { JSX } from 'preact';
import type { ShelfCard } from '../../../core/bridge/shelf-calls';
import { CAMPAIGN_STAGES } from '../../../core/campaign/campaign';
import { dayOfBoard } from '../../../core/games/mode-boards';
import { LEVEL_GAME } from '../../../core/games/names';
import { grouped } from '../../../core/marking/hand-ins/grouped';
import { progressOf } from '../../../core/packs/progress';
import type { BoardEntry, BoardId, BoardSummary } from '../../../core/runs/board';
import { amountOf } from '../../../core/runs/result';
import { withCommas } from '../../../core/text/words';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call } from '../../platform/host';
import { players } from '../../platform/players';

const PAGE_ROWS = 100;

async function bestsOn(board: BoardId, offset = 0): Promise<BoardEntry[]> {
  const { entries, hasMore } = await call('runs.page', {
    board,
    assisted: false,
    bestOnly: true,
    offset,
    limit: PAGE_ROWS,
  });
  return [...entries, ...(hasMore ? await bestsOn(board, offset + PAGE_ROWS) : [])];
}

interface Contest {
  readonly title: string;
  readonly unit: string;
  /** One for each player. */
  readonly cells: readonly { readonly amount?: number; readonly leads: boolean }[];
}

async function starsIn(
  { title, stages }: Pick<ShelfCard, 'title' | 'stages'>,
  names: readonly string[],
  played: readonly BoardSummary[],
): Promise<Contest> {
  const won = stages.filter(({ board }) => played.some((summary) => summary.board === board));
  const boards = won.map(({ board }) => board);
  const stars = await Promise.all(
    names.map(async (player) => progressOf(won, await call('runs.bestMoves', { player, boards })).stars),
  );
  const cells = stars.map((own) => ({ amount: own || undefined, leads: own === Math.max(1, ...stars) }));
  return { title, unit: `of ${3 * stages.length} stars`, cells };
}

/** The board's own order says who leads, as in Classic Chase that isn't the score. */
async function bestsIn({ board, title }: BoardSummary, names: readonly string[]): Promise<Contest> {
  const bests = (await bestsOn(board)).filter(({ player }) => names.includes(player));
  const cells = names.map((name) => {
    const best = bests.find(({ player }) => player === name);
    return { amount: best && amountOf(best), leads: bests[0]?.player === name };
  });
  return { title, unit: 'best run, in points', cells };
}

/** Each player's stars in each pack, and best run without help at each difficulty of each arcade game. */
export function Leaders({ boards }: { boards: readonly BoardSummary[] }): JSX.Element {
  const loaded = useLoaded(async () => {
    const { names } = players.peek();
    const shelved = (await call('shelf.packs')).filter(({ stages }) => stages.length > 0);
    // A pack and the page that was made of it are one contest.
    const copies = grouped(shelved, ({ stages }) => `${stages.map(({ board }) => board).sort()}`);
    const packs = [
      { title: 'Campaign', stages: CAMPAIGN_STAGES },
      ...[...copies.values()].map(([one]) => one),
    ];
    const arcade = boards
      .filter(({ game, board }) => game !== LEVEL_GAME && !dayOfBoard(board))
      .sort((one, other) => one.title.localeCompare(other.title));
    const contests = await Promise.all([
      ...packs.map((pack) => starsIn(pack, names, boards)),
      ...arcade.map((summary) => bestsIn(summary, names)),
    ]);
    const stars = (at: number): number =>
      contests.slice(0, packs.length).reduce((sum, { cells }) => sum + (cells[at].amount ?? 0), 0);
    return { names, contests, order: [...names.keys()].sort((one, other) => stars(other) - stars(one)) };
  }, [boards, players.value]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <section class="leaders panel" aria-label="Who leads" tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th>Pack or game</th>
            {loaded?.order.map((at) => (
              <th key={at}>{loaded.names[at]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {loaded?.contests.map(({ title, unit, cells }, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{title}</bdi> <small>{unit}</small>
              </th>
              {loaded.order.map((at) => {
                const { amount, leads } = cells[at];
                return (
                  <td key={at}>
                    <span class={leads ? 'leads' : undefined}>
                      {amount === undefined ? '–' : withCommas(amount)}
                    </span>
                    {leads && <span class="visually-hidden">, leads</span>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
