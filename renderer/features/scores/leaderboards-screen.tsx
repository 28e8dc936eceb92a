import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BoardId } from '../../../core/runs/board';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { Button } from '../../kit/controls/button';
import { Page } from '../../kit/controls/page';
import { ask } from '../../kit/controls/prompts';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call } from '../../platform/host';
import { BinButton } from './bin-dialog';
import { boardsChanged, boardsVersion } from './board-changes';
import { groupBoards } from './board-groups';
import { BoardPanel } from './board-panel';
import type { Highlight } from './finished-run';
import { importRuns } from './import-runs';
import { Leaders } from './leaders';
import './scores.css';

interface LeaderboardsProps {
  readonly board?: BoardId;
  readonly highlight?: Highlight;
}

/** In place of a board, the table of all the players. */
const LEADERS = 'leaders';

async function askToImport(): Promise<void> {
  const from = await ask({
    title: 'Import runs',
    message: 'Friends’ runs join your boards, where you can watch them and race their ghosts.',
    answers: { files: 'Choose files', folder: 'Choose a folder' },
  });
  if (from) await importRuns(from);
}

export function LeaderboardsScreen({ board, highlight }: LeaderboardsProps): JSX.Element {
  const [chosen, setChosen] = useState(board);
  const boards = useLoaded(() => call('runs.boards'), [boardsVersion.value]);
  // The board that a game led to may have no runs yet. Any other that is missing has been cleared.
  const fallback = chosen === LEADERS || (board && chosen === board) ? undefined : boards?.[0];
  const shown = boards?.find((summary) => summary.board === chosen) ?? fallback;
  const list = useRef<HTMLElement>(null);
  useEffect(
    () => void list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
    [shown?.board],
  );
  // The terminal may have saved a run while the window was behind it.
  useEffect(() => {
    window.addEventListener('focus', boardsChanged);
    return () => window.removeEventListener('focus', boardsChanged);
  }, []);
  return (
    <Page
      title="Leaderboards"
      actions={
        <>
          <BinButton />
          <Button kind="quiet" icon="import" onClick={askToImport}>
            Import runs
          </Button>
        </>
      }
    >
      {boards?.length === 0 && (
        <div class="nothing-yet">
          <img src={DOUG_PICTURES.down} alt="" />
          <h2>No scores yet</h2>
          <p class="soft">
            Win a maze or finish another game, and your run appears here. Or import a friend’s, and race their
            ghost.
          </p>
        </div>
      )}
      {boards && boards.length > 0 && (
        <div class="leaderboards">
          <nav ref={list} class="board-list scrolls" aria-label="Boards">
            <button type="button" aria-current={chosen === LEADERS} onClick={() => setChosen(LEADERS)}>
              Who leads
            </button>
            {groupBoards(boards).map((group) => (
              <section key={group.name}>
                <h2>{group.name}</h2>
                {group.boards.map((summary) => (
                  <button
                    key={summary.board}
                    type="button"
                    title={summary.title}
                    aria-current={summary.board === shown?.board}
                    onClick={() => setChosen(summary.board)}
                  >
                    {/* A line may break after a comma, so that a day or a goal is not what gets cut. */}
                    {summary.title.split(/(?<=, )/).map((part, index) => (
                      <span key={index} class="cut-short">
                        {part}
                      </span>
                    ))}
                  </button>
                ))}
              </section>
            ))}
          </nav>
          {shown ? (
            <BoardPanel
              key={shown.board}
              summary={shown}
              highlight={shown.board === board ? highlight : undefined}
            />
          ) : chosen === LEADERS ? (
            <Leaders boards={boards} />
          ) : (
            <p class="nothing-yet soft">No runs on that board yet.</p>
          )}
        </div>
      )}
    </Page>
  );
}
