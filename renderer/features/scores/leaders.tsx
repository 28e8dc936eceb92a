import type { JSX } from 'preact';
import { CAMPAIGN_STAGES } from '../../../core/campaign/campaign';
import { BASE_GAMES, fullName, type GameId, LEVEL_GAME, modesOf } from '../../../core/games/names';
import { progressOf, type Stage } from '../../../core/packs/progress';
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

interface Column {
  readonly title: string;
  readonly unit: string;
  /** One for each player. `where` names the board of a best score. */
  readonly cells: readonly { readonly amount: number; readonly where?: string }[];
}

async function starsIn(
  title: string,
  stages: readonly Stage[],
  names: readonly string[],
  played: readonly BoardSummary[],
): Promise<Column> {
  const won = stages.filter(({ board }) => played.some((summary) => summary.board === board));
  const boards = won.map(({ board }) => board);
  const cells = names.map(async (player) => ({
    amount: progressOf(won, await call('runs.bestMoves', { player, boards })).stars,
  }));
  return { title, unit: `of ${3 * stages.length} stars`, cells: await Promise.all(cells) };
}

async function bestsIn(
  game: GameId,
  names: readonly string[],
  played: readonly BoardSummary[],
): Promise<Column> {
  const scores = await Promise.all(
    played
      .filter((summary) => summary.game === game)
      .map(async ({ board, title }) =>
        (await bestsOn(board)).map((best) => ({ player: best.player, amount: amountOf(best), where: title })),
      ),
  );
  const ranked = scores.flat().sort((one, other) => other.amount - one.amount);
  const cells = names.map((name) => ranked.find(({ player }) => player === name) ?? { amount: 0 });
  return { title: fullName(game), unit: 'best score', cells };
}

/** Each player's stars in each pack, and best score without help in each arcade game. */
export function Leaders({ boards }: { boards: readonly BoardSummary[] }): JSX.Element {
  const loaded = useLoaded(async () => {
    const { names } = players.peek();
    const packs = [{ title: 'Campaign', stages: CAMPAIGN_STAGES }, ...(await call('shelf.packs'))];
    const games = BASE_GAMES.filter((game) => game !== LEVEL_GAME).flatMap(modesOf);
    const columns = await Promise.all([
      ...packs
        .filter(({ stages }) => stages.length > 0)
        .map(({ title, stages }) => starsIn(title, stages, names, boards)),
      ...games.map((game) => bestsIn(game, names, boards)),
    ]);
    const stars = (row: number): number =>
      columns.slice(0, -games.length).reduce((sum, { cells }) => sum + cells[row].amount, 0);
    return { names, columns, rows: [...names.keys()].sort((one, other) => stars(other) - stars(one)) };
  }, [boards, players.value]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <section class="leaders panel" aria-label="Who leads" tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th>Player</th>
            {loaded?.columns.map(({ title, unit }, column) => (
              <th key={column}>
                <bdi>{title}</bdi> <small>{unit}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {loaded?.rows.map((row) => (
            <tr key={row}>
              <th scope="row">{loaded.names[row]}</th>
              {loaded.columns.map(({ cells }, column) => {
                const { amount, where } = cells[row];
                const leads = amount > 0 && cells.every((other) => other.amount <= amount);
                return (
                  <td key={column} title={where}>
                    <span class={leads ? 'leads' : undefined}>{amount > 0 ? withCommas(amount) : '–'}</span>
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
