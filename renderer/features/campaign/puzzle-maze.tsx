import { nextInRun, type PuzzleRequest } from '../../../core/puzzles/request';
import type { MazeScreenProps } from '../../games/maze/maze-screen';
import { runJob } from '../../platform/jobs';
import { openScreen } from '../../platform/navigation';
import { Meter } from '../../play/meter';

export async function puzzleMaze(request: PuzzleRequest): Promise<MazeScreenProps> {
  const { design, par, tip, clue } = await runJob('puzzle', request);
  return { design: { ...design, clue }, title: design.title, par: { moves: par, optimal: true }, tip };
}

/** The last puzzle of `run`. The next is made while this one is played, so that nobody waits for it. */
export async function puzzleInRun(
  run: readonly PuzzleRequest[],
  made = puzzleMaze(run[run.length - 1]),
): Promise<MazeScreenProps> {
  const props = await made;
  const request = nextInRun(run);
  const following = puzzleMaze(request);
  // A failure is reported if the player asks for that puzzle.
  following.catch(() => {});
  const isHarder = request.difficulty !== run[run.length - 1].difficulty;
  return {
    ...props,
    fleeting: true,
    meters: <Meter label="Puzzle">{run.length}</Meter>,
    next: {
      label: isHarder ? 'A harder puzzle' : 'Next puzzle',
      go: () => openScreen('maze', puzzleInRun([...run, request], following)),
    },
  };
}
