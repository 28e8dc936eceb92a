import { count, listOf } from '../../text/words';
import { type Assignment, rounded, totalPoints } from '../assignment/assignment';
import { type Tick, ticksOf } from '../assignment/ticks';
import type { Original } from '../copies/originals';
import type { Decision } from '../decisions/decision';
import type { HandIn, Pupil } from '../hand-ins/hand-in';
import { noteText, type Outcome, type Overview } from '../overview';
import type { MarkedWork } from './mark-work';
import type { SortedFiles } from './open-work';

export interface PupilTick extends Tick {
  readonly byTeacher: boolean;
  /** What `met` would be without the teacher. */
  readonly found: Tick['met'];
}

/** One pupil's row, with the teacher's decisions applied. */
export interface PupilResult extends Pupil, SortedFiles {
  /** The name, with the id or a number where two pupils share it. */
  readonly label: string;
  readonly verdict: Outcome;
  /** The thumbnail, par and notes. */
  readonly overview?: Overview;
  readonly ticks: readonly PupilTick[];
  readonly points: number;
  readonly outOf: number;
  /** What the ticks come to, where the teacher has changed the mark. */
  readonly changedFrom?: number;
  /** Why the points aren't final. No gradebook is filled while this is set. */
  readonly waitsFor?: 'marking' | 'answer' | 'check' | 'look';
  /** What has changed since the teacher changed the mark, settled a check or chose a maze. That stands meanwhile. */
  readonly outdated?: 'work' | 'assignment' | 'choice';
  readonly comment: string;
  /** The labels of pupils with the same walls. */
  readonly sameAs: readonly string[];
  readonly original?: Original;
  readonly strayList?: string;
}

export interface ResultParts {
  readonly handIn: HandIn;
  readonly label: string;
  /** Missing until it is marked. */
  readonly marked?: MarkedWork;
  readonly decision?: Decision;
  readonly sameAs: readonly string[];
}

function waitOf(marked: MarkedWork, ticks: readonly PupilTick[]): PupilResult['waitsFor'] {
  if (ticks.length > 0 && ticks.every(({ byTeacher }) => byTeacher)) return undefined;
  if (marked.asks) return 'answer';
  if (marked.crashed || marked.otherFiles.some(({ mayCount, problem }) => mayCount && problem)) return 'look';
  return ticks.some(({ met }) => met === null) ? 'check' : undefined;
}

export function resultOf(parts: ResultParts, assignment: Assignment): PupilResult {
  const { handIn, label, marked, decision = {}, sameAs } = parts;
  const { checks = {}, mark: own, maze, among } = marked ? decision : {};
  const ticks = ticksOf(assignment, marked?.facts).map((tick) => {
    const found = marked && !marked.crashed ? tick.met : null;
    return { ...tick, met: checks[tick.key]?.met ?? found, byTeacher: tick.key in checks, found };
  });
  const earned = totalPoints(ticks.filter(({ met }) => met));
  const outOf = totalPoints(assignment);
  const isOtherWork = [own, ...ticks.map(({ key }) => checks[key])].some(
    (one) => one && one.work !== marked?.work,
  );
  const isOtherTotal = own && own.outOf !== outOf;
  const isOtherChoice = maze && among && marked?.handed && among !== marked.handed;
  return {
    ...handIn,
    label,
    files: marked?.files ?? [],
    otherFiles: marked?.otherFiles ?? handIn.files.map(({ path, own }) => ({ path, own })),
    mazes: marked?.mazes ?? [],
    verdict: marked ? (marked.overview?.outcome ?? 'missing') : 'unmarked',
    overview: marked?.overview,
    ticks,
    points: own ? rounded(own.points * (isOtherTotal && own.outOf > 0 ? outOf / own.outOf : 1)) : earned,
    outOf,
    changedFrom: own && earned,
    waitsFor: marked ? (own ? undefined : waitOf(marked, ticks)) : 'marking',
    outdated: isOtherWork ? 'work' : isOtherChoice ? 'choice' : isOtherTotal ? 'assignment' : undefined,
    comment: decision.comment ?? '',
    sameAs,
    original: marked?.original,
  };
}

/** Whether there are points to pass on. */
export function hasGrade({ verdict, waitsFor, changedFrom, ticks }: PupilResult): boolean {
  return (
    !waitsFor && (verdict !== 'missing' || changedFrom !== undefined || ticks.some((tick) => tick.byTeacher))
  );
}

/** Something about a row that should catch the teacher's eye. None of it is for the pupil. */
export interface Flag {
  readonly kind:
    | 'late'
    | 'copy'
    | 'original'
    | 'unusable'
    | 'mazes'
    | 'stray'
    | 'waiting'
    | 'changed'
    | 'outdated';
  readonly text: string;
}

const MOST_NAMES = 4;
const WAITS = {
  answer: 'Waits for you to answer a question about the maze',
  check: 'Waits for you to settle a check',
  look: 'Waits for you to look at the files and give a mark',
};
const OUTDATED = {
  work: 'The work has changed since you marked it by hand',
  choice: 'The files have changed since you chose which maze counts',
  assignment: "The assignment's total has changed, so your mark is scaled to it",
};

export function flagsOf(result: PupilResult): Flag[] {
  const { late, sameAs, original, otherFiles, files, mazes, strayList, waitsFor, changedFrom, outdated } =
    result;
  const others = sameAs.length - MOST_NAMES;
  const twins = others > 0 ? [...sameAs.slice(0, MOST_NAMES), count(others, 'other')] : sameAs;
  const counts = mazes.find(({ path }) => path === files[0]?.path);
  const flags: [Flag['kind'], string | false | undefined][] = [
    ['outdated', outdated && OUTDATED[outdated]],
    ['waiting', waitsFor && waitsFor !== 'marking' && WAITS[waitsFor]],
    ['late', late && 'Late'],
    ['copy', twins.length > 0 && `Same walls as ${listOf(twins, 'and')}`],
    [
      'original',
      original && `${original.untouched ? 'An untouched copy' : 'Has the walls'} of ${original.name}`,
    ],
    [
      'mazes',
      counts
        ? mazes.length > 1 && `Of ${mazes.length} mazes, ${counts.own} counts`
        : mazes.length > 0 && 'Only an earlier version has a maze',
    ],
    [
      'stray',
      strayList && `${strayList} has no name on it. If it goes with this maze, put both in one folder`,
    ],
    ...otherFiles.map(({ own, problem, mayCount }): [Flag['kind'], string | false | undefined] => [
      'stray',
      mayCount && !problem && `${own} is not used, as it seems to go with another maze`,
    ]),
    ['changed', changedFrom !== undefined && `You changed the mark from ${changedFrom}`],
    ...otherFiles.map(({ own, problem }): [Flag['kind'], string | undefined] => [
      'unusable',
      problem && `${own}: ${problem}`,
    ]),
  ];
  return flags.flatMap(([kind, text]) => (text ? [{ kind, text }] : []));
}

/** All that the teacher is told about a row, as sentences. */
export function notesOf(result: PupilResult): string[] {
  return [...flagsOf(result).map(({ text }) => text), ...(result.overview?.notes ?? []).map(noteText)];
}
