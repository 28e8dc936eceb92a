import type { JSX } from 'preact';
import type { Contest } from '../../../core/games/games';
import type { BoardEntry, BoardId } from '../../../core/runs/board';
import type { Run } from '../../../core/runs/run';
import { Button } from '../../kit/controls/button';
import { call } from '../../platform/host';
import { openScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { ProgressKeeping } from '../../play/progress-keeper';
import { type Scorekeeper, Scorekeeping, type Standing } from '../../play/scorekeeper';
import { bestOf, FinishedRun, highlightOf } from './finished-run';
import { NameAndRace, Placing } from './placing';
import { storedProgress } from './stored-progress';

async function standingAt(contest: Contest): Promise<{ board: BoardId; best: BoardEntry | null }> {
  const player = players.peek().current;
  const board = await call('runs.boardOf', contest);
  return { board, best: (await bestOf(board, player, false)) ?? (await bestOf(board, player, true)) };
}

/** It opens at the player's best, which can be raced from there. */
async function showBoard(contest: Contest): Promise<void> {
  const { board, best } = await standingAt(contest);
  await openScreen('leaderboards', {
    board,
    highlight: best ? await highlightOf(best, best.assisted) : undefined,
  });
}

function BoardButton({ onClick }: { onClick: () => unknown }): JSX.Element {
  return (
    <Button icon="trophy" onClick={onClick}>
      Leaderboard
    </Button>
  );
}

/** A restart may come before the last run is on disk, and the next must know of that record. */
let saving: Promise<unknown> | undefined;

function save(run: Run): FinishedRun {
  const finished = new FinishedRun(run);
  saving = finished.tried;
  return finished;
}

function keep(run: Run): Standing {
  const finished = save(run);
  return {
    Summary: ({ quiet }) => <Placing finished={finished} quiet={quiet} />,
    Details: ({ onRace }) => <NameAndRace finished={finished} onRace={onRace} />,
    Button: () => {
      const saved = finished.saved.value;
      return (
        saved && (
          <BoardButton onClick={() => openScreen('leaderboards', { board: saved.board, highlight: saved })} />
        )
      );
    },
  };
}

async function keepStopped(run: Run): Promise<boolean> {
  const stopped = save(run);
  await stopped.tried;
  return stopped.saved.peek() !== null;
}

const LEADERBOARDS: Scorekeeper = {
  keep,
  keepStopped,
  bestAt: async (contest) => {
    await saving;
    return (await standingAt(contest)).best;
  },
  PauseButton: ({ contest }) => <BoardButton onClick={() => showBoard(contest())} />,
};

/** The same screen, with its finished runs going to the leaderboards, and its unfinished ones kept. */
export function keepingScores<Props extends object>(Screen: (props: Props) => JSX.Element): typeof Screen {
  return (props) => (
    <Scorekeeping.Provider value={LEADERBOARDS}>
      <ProgressKeeping.Provider value={storedProgress}>
        <Screen {...props} />
      </ProgressKeeping.Provider>
    </Scorekeeping.Provider>
  );
}
