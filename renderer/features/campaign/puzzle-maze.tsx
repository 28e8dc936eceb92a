import type { Puzzle } from '../../../core/puzzles/generate';
import { nextInRun, type PuzzleRequest } from '../../../core/puzzles/request';
import type { MazeScreenProps } from '../../games/maze/maze-screen';
import { withProgress } from '../../kit/controls/with-progress';
import { runJob } from '../../platform/jobs';
import { openScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { Meter } from '../../play/meter';
import { titlesWon } from './campaign-progress';

/** Each player's latest run, with the title of its last puzzle, until the game is closed. */
const latestRuns = new Map<string, { run: readonly PuzzleRequest[]; title: string }>();

/** Up to the puzzle that the player left, or the next if they won it. */
export async function runSoFar(): Promise<readonly PuzzleRequest[] | undefined> {
  const player = players.peek().current;
  const latest = latestRuns.get(player);
  if (!latest) return undefined;
  const { run, title } = latest;
  const won = await titlesWon(player, [title]).catch(() => []);
  return won.length > 0 ? [...run, nextInRun(run)] : run;
}

/** Null if the player won't wait for it. */
export async function puzzleMaze(request: PuzzleRequest, ready?: Puzzle): Promise<MazeScreenProps | null> {
  const puzzle =
    ready ?? (await withProgress('Making the puzzle', (options) => runJob('puzzle', request, options)));
  if (!puzzle) return null;
  const { design, par, tip, clue } = puzzle;
  return { design: { ...design, clue }, title: design.title, par: { moves: par, optimal: true }, tip };
}

/** The last puzzle of `run`. The next is made while this one is played, so that nobody waits for it. */
export async function puzzleInRun(
  run: readonly PuzzleRequest[],
  ready?: Puzzle,
): Promise<MazeScreenProps | null> {
  const current = run[run.length - 1];
  const props = await puzzleMaze(current, ready);
  if (!props) return null;
  latestRuns.set(players.peek().current, { run, title: props.title });
  const request = nextInRun(run);
  let following: Puzzle | undefined;
  runJob('puzzle', request).then(
    (puzzle) => {
      following = puzzle;
    },
    // It is tried again if the player asks for it.
    () => {},
  );
  return {
    ...props,
    fleeting: true,
    meters: <Meter label="Puzzle">{run.length}</Meter>,
    next: {
      label: request.difficulty === current.difficulty ? 'Next puzzle' : 'A harder puzzle',
      go: () => openScreen('maze', puzzleInRun([...run, request], following)),
    },
  };
}
