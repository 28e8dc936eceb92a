import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { descriptorOf } from '../../../core/games/games';
import { dayOfBoard } from '../../../core/games/mode-boards';
import type { BoardId, BoardPage, BoardQuery, BoardSummary } from '../../../core/runs/board';
import { Button } from '../../kit/controls/button';
import { Choice } from '../../kit/controls/choice';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call } from '../../platform/host';
import { toast } from '../../platform/toasts';
import { clearBoard } from './bin-dialog';
import { BoardTable } from './board-table';
import type { Highlight } from './finished-run';

const PAGE_ROWS = 10;
const FUNNEL = { path: 'M3 5h18l-7 8v7l-4-2v-5z' };

interface FilterProps {
  readonly label: string;
  readonly every: string;
  readonly options: readonly string[] | undefined;
  readonly value: string | undefined;
  readonly onChange: (value: string | undefined) => void;
}

function Filter({ label, every, options = [], value, onChange }: FilterProps): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">{every}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}

/** Says what the filters let through, as they are usually folded away. */
function describe({ assisted, bestOnly, player, seed }: BoardQuery): string {
  const rows = bestOnly ? `${player ?? 'Each player'}’s best` : `All runs${player ? ` by ${player}` : ''}`;
  return `${rows}, ${assisted ? 'with' : 'without'} help${seed ? `, on the seed ${seed}` : ''}`;
}

async function pageOf(query: BoardQuery): Promise<BoardPage & { query: BoardQuery }> {
  return { query, ...(await call('runs.page', query)) };
}

/** How much a page is worth showing first: a win beats a lost Chase, which beats nothing. */
function interest({ entries: [best] }: BoardPage): number {
  return best ? 1 + Number(best.status === 'won' || !descriptorOf(best.game).winnable) : 0;
}

/** The unassisted ranking, unless the assisted one has more to show. */
async function firstPage(board: BoardId): ReturnType<typeof pageOf> {
  const alone = await pageOf({ board, assisted: false, bestOnly: true, offset: 0, limit: PAGE_ROWS });
  if (interest(alone) === 2) return alone;
  const helped = await pageOf({ ...alone.query, assisted: true });
  return interest(helped) > interest(alone) ? helped : alone;
}

export function BoardPanel({
  summary,
  highlight,
}: {
  summary: BoardSummary;
  highlight?: Highlight;
}): JSX.Element {
  const { board, title, game } = summary;
  const [wanted, setWanted] = useState<BoardQuery | undefined>(
    highlight && {
      board,
      assisted: highlight.assisted,
      bestOnly: highlight.bestOnly,
      offset: Math.floor((highlight.rank - 1) / PAGE_ROWS) * PAGE_ROWS,
      limit: PAGE_ROWS,
    },
  );
  const [isFiltering, setFiltering] = useState(false);
  // Each listing of the boards gives a new `summary`, once any runs that were copied in are in their places.
  const shown = useLoaded(() => (wanted ? pageOf(wanted) : firstPage(board)), [summary, wanted]);
  const facets = useLoaded(
    async () => (isFiltering ? call('runs.facets', board) : undefined),
    [summary, isFiltering],
  );
  if (!shown) return <section class="board" />;

  const { query, entries, hasMore } = shown;
  const change = (changed: Partial<BoardQuery>): void => setWanted({ ...query, offset: 0, ...changed });
  const exportBoard = async (): Promise<void> => {
    const name = await call('runs.exportBoard', { query, title });
    if (name) toast(`Saved as ${name}.`);
  };
  return (
    <section class="board" aria-label={title}>
      <header class="row">
        <div class="spacer">
          <h2>{title}</h2>
          <p class="soft">{describe(query)}</p>
        </div>
        <Button kind="quiet" icon={FUNNEL} pressed={isFiltering} onClick={() => setFiltering(!isFiltering)}>
          Filter
        </Button>
        <Button kind="quiet" icon="export" label="Export CSV" onClick={exportBoard} />
        <Button kind="quiet" icon="bin" label="Clear this board" onClick={() => clearBoard(summary)} />
      </header>
      {isFiltering && (
        <div class="row">
          <Choice
            label="Ranking"
            options={['unassisted', 'assisted']}
            value={query.assisted ? 'assisted' : 'unassisted'}
            onChange={(ranking) => change({ assisted: ranking === 'assisted' })}
          />
          <Choice
            label="Rows"
            options={['best', 'all']}
            names={{ best: 'Bests', all: 'All runs' }}
            value={query.bestOnly ? 'best' : 'all'}
            onChange={(rows) => change({ bestOnly: rows === 'best', player: undefined })}
          />
          <Filter
            label="Player"
            every="All players"
            options={facets?.players}
            value={query.player}
            onChange={(player) => change({ player, bestOnly: false })}
          />
          {descriptorOf(game).seed && !dayOfBoard(board) && (
            <Filter
              label="Seed"
              every="All seeds"
              options={facets?.seeds}
              value={query.seed}
              onChange={(seed) => change({ seed })}
            />
          )}
        </div>
      )}
      {entries.length > 0 ? (
        <BoardTable entries={entries} highlight={highlight?.id} />
      ) : (
        <p class="nothing-yet soft">No runs here yet.</p>
      )}
      {(hasMore || query.offset > 0) && (
        <div class="row">
          <Button
            kind="quiet"
            icon="back"
            disabled={query.offset === 0}
            onClick={() => change({ offset: query.offset - PAGE_ROWS })}
          >
            Higher
          </Button>
          <span class="spacer" />
          <Button
            kind="quiet"
            icon="next"
            disabled={!hasMore}
            onClick={() => change({ offset: query.offset + PAGE_ROWS })}
          >
            Lower
          </Button>
        </div>
      )}
    </section>
  );
}
