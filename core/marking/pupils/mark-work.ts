import { toLevel } from '../../level/design';
import type { LevelRead } from '../../sheets/reading';
import { diagnose } from '../../solver/diagnose';
import { type Facts, factsOf, isWinSettled } from '../assignment/facts';
import { isUntouched, type Original, originalOf } from '../copies/originals';
import { type WallFingerprint, wallFingerprint } from '../copies/twins';
import type { Choices } from '../decision';
import type { LoadedFile } from '../hand-ins/hand-in';
import { handedStamps, stampOf } from '../hand-ins/stamps';
import { type Overview, overviewOf, unreadableOverview } from '../overview';
import type { SetMaze, Win } from '../solving/solving';
import { openWork, type SortedFiles } from './open-work';

export interface WorkJob {
  readonly files: readonly LoadedFile[];
  readonly choices: Choices;
  /** For the solver. */
  readonly ms: number;
  readonly withAnalysis?: boolean;
  /** With these, the pupil's runs are marked in place of a maze. */
  readonly mazes?: readonly SetMaze[];
}

/** What a worker finds in one pupil's files. It doesn't depend on the assignment. */
export interface MarkedWork extends SortedFiles {
  /** Changes when the files do, or another maze counts. */
  readonly work: string;
  /** Changes only when the files do. */
  readonly handed?: string;
  /** Missing where nothing was handed in. */
  readonly overview?: Overview;
  readonly facts?: Facts;
  readonly fingerprint?: WallFingerprint;
  readonly original?: Original;
  /** The reader has a question, which the teacher can answer. */
  readonly asks?: boolean;
  /** Why the maze, though it was read, may not be the one to mark. */
  readonly doubt?: 'mazes' | 'untouched' | 'leftOut' | 'guess' | 'runs' | 'pack';
  readonly wins?: readonly Win[];
  /** For each run, a text that only the same moves and times give. */
  readonly plays?: readonly string[];
  /** The marker gave up, which may be no fault of the pupil's. */
  readonly crashed?: boolean;
  /** False where more time could give a better answer. */
  readonly settled: boolean;
}

/** The search for a mend gets only a share of the budget, so it may have been cut short well before the end. */
const UNHURRIED_SHARE = 0.1;

function doubtAbout({ design, warnings }: LevelRead): MarkedWork['doubt'] {
  if (warnings.some(({ leftOut }) => leftOut)) return 'leftOut';
  if (isUntouched(design)) return 'untouched';
  return warnings.some(({ isGuess }) => isGuess) ? 'guess' : undefined;
}

/** All the work on one pupil. This is what a worker runs. */
export async function markWork({ files, choices, ms, withAnalysis, mazes }: WorkJob): Promise<MarkedWork> {
  if (mazes) return (await import('./mark-runs')).markRuns(files, mazes);
  const { level, isTied, ...sorted } = await openWork(files, choices);
  const stamps = await handedStamps(files);
  const chosen = sorted.mazes.findIndex(({ path }) => path === sorted.files[0]?.path);
  const known = {
    ...sorted,
    work: stampOf([stamps, chosen]),
    handed: stampOf(stamps),
    settled: true,
    doubt: isTied ? ('mazes' as const) : undefined,
  };
  const nothingUsable: Overview = { outcome: 'unreadable', title: '', notes: [] };
  if (!level) return { ...known, overview: stamps.length > 0 ? nothingUsable : undefined };
  const { reading } = level;
  if (!reading.ok) {
    const overview = unreadableOverview(level.files[0].name, reading);
    return { ...known, overview, asks: reading.questions.length > 0 };
  }

  const { design } = reading;
  const started = performance.now();
  const diagnosis = diagnose(toLevel(design), { ms }, reading.drawing);
  const unhurried = performance.now() - started < ms * UNHURRIED_SHARE;
  const { sheetRows, sheetColumns, borders } = reading.drawing;
  const facts = {
    ...factsOf(design, diagnosis, { ms }, withAnalysis),
    placement: { sheetRows, sheetColumns, borders },
  };
  const fingerprint = wallFingerprint(design);
  return {
    ...known,
    overview: overviewOf(reading, diagnosis),
    doubt: known.doubt ?? doubtAbout(reading),
    facts,
    fingerprint,
    original: await originalOf(design, fingerprint),
    settled: facts.win ? isWinSettled(facts) : facts.verdict === 'unwinnable' && unhurried,
  };
}
