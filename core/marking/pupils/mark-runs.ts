import { mazeDescriptor } from '../../games/maze';
import type { Run } from '../../runs/run';
import { decodeRuns } from '../../runs/run-file';
import { verifyRun } from '../../runs/verify';
import { messageLine } from '../../sheets/reading';
import { count } from '../../text/words';
import { DRAFT, type LoadedFile } from '../hand-ins/hand-in';
import { handedStamps, stampOf } from '../hand-ins/stamps';
import type { Note } from '../overview';
import type { SetMaze, Win } from '../solving/solving';
import type { MarkedWork } from './mark-work';
import type { OtherFile } from './open-work';
import { unpackWork, type Wanted } from './unpack-work';

const RUN_NAME = /\.json(\.txt)?$/i;
const RUNS: Wanted = {
  // A phone may add to the extension, or drop it.
  mayBe: (own) => RUN_NAME.test(own) || !/\.\w+$/.test(own),
  adviceFor: () => 'This is not a run. Hand in the file that the page gives when you save your runs.',
};

/** The whole of a maze's content, and no digest that an easier maze could be made to share. */
const contentOf = (setup: SetMaze['setup']): string => mazeDescriptor.board(setup, JSON.stringify);

function warning(file: string, message: string, forTeacher = ''): Note {
  const source = { file, message };
  return { kind: 'warning', text: `${messageLine(source)} ${forTeacher}`.trim(), source };
}

/** Plays one pupil's runs again. This is what a worker runs, where mazes were set. */
export async function markRuns(loaded: readonly LoadedFile[], set: readonly SetMaze[]): Promise<MarkedWork> {
  const contents = set.map(({ setup }) => contentOf(setup));
  const [files, otherFiles]: OtherFile[][] = [[], []];
  const [wins, notes, plays]: [Win[], Note[], string[]] = [[], [], []];
  let isPartLost = false;

  async function play(run: Run, places: readonly number[], own: string): Promise<unknown> {
    const checked = await verifyRun(run);
    if (checked.verdict !== 'verified') {
      isPartLost ||= checked.verdict === 'unreadable';
      return notes.push(
        warning(own, 'A run fails when it is played again, and earns nothing.', checked.reason),
      );
    }
    const { status, moves = 0, timeMs, assisted, inputs, times } = checked.run;
    // A single move has no timing to tell two players apart.
    if (moves > 1) plays.push([places[0], moves, timeMs, stampOf([inputs, times])].join());
    return status === 'won' && wins.push(...places.map((maze) => ({ maze, moves, timeMs, assisted })));
  }

  for (const file of await unpackWork(loaded, RUNS)) {
    const { path, own, version } = file;
    const read = 'bytes' in file ? decodeRuns(file.bytes) : [{ fault: 'damaged', reason: file.problem }];
    const runs = read.filter((one): one is Run => !('fault' in one));
    const problem = read.find((one) => 'fault' in one)?.reason;
    isPartLost ||=
      !!problem && version !== DRAFT && (runs.length > 0 || RUN_NAME.test(own) || /\.zip$/i.test(own));
    if (runs.length === 0) {
      otherFiles.push({ path, own, problem });
      continue;
    }
    files.push({ path, own });
    if (problem) notes.push(warning(own, `One of its runs can't be read. ${problem}`));
    let others = 0;
    for (const run of runs) {
      const content = run.game === 'maze' && contentOf(run.setup);
      const places = contents.flatMap((one, place) => (one === content ? place : []));
      if (places.length > 0) await play(run, places, own);
      else others++;
    }
    if (others > 0)
      notes.push(warning(own, `No points for ${count(others, 'run')} of a maze that was not set.`));
  }
  const stamps = await handedStamps(loaded);
  const handed = stampOf(stamps);
  const outcome = files.length > 0 ? 'played' : 'unreadable';
  return {
    files,
    otherFiles,
    mazes: [],
    work: handed,
    handed,
    overview: stamps.length > 0 ? { outcome, title: '', notes } : undefined,
    doubt: isPartLost ? 'runs' : undefined,
    wins,
    plays,
    settled: true,
  };
}
