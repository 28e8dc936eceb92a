import { count, listOf } from '../../text/words';
import { type Assignment, rounded, totalPoints } from '../assignment/assignment';
import { type Tick, ticksOf } from '../assignment/ticks';
import type { Original } from '../copies/originals';
import type { Decision } from '../decision';
import type { Listed } from '../hand-ins/hand-in';
import type { Naming } from '../hand-ins/name-parts';
import { noteText, OUTCOME_WORDS, type Outcome, type Overview, tallyOf } from '../overview';
import { MOST_STARS, type SetMaze, type Solving, solvingOf, wonText } from '../solving/solving';
import type { MarkedWork } from './mark-work';
import type { SortedFiles } from './open-work';

export interface PupilTick extends Tick {
  readonly byTeacher: boolean;
  /** What `met` would be without the teacher. */
  readonly found: Tick['met'];
}

/** One pupil's row, with the teacher's decisions applied. */
export interface PupilResult extends SortedFiles, Omit<Listed, 'files'> {
  /** The name, with the id or a number where two pupils share it. */
  readonly label: string;
  readonly verdict: Outcome;
  /** The thumbnail, par and notes. */
  readonly overview?: Overview;
  readonly ticks: readonly PupilTick[];
  /** In place of the ticks, where mazes were set to solve. */
  readonly solving?: Solving;
  /** In a contest, once `withRanks` has given it. */
  readonly rank?: number;
  readonly points: number;
  readonly outOf: number;
  /** What the ticks come to, where the teacher has changed the mark. */
  readonly changedFrom?: number;
  /** Why the points aren't final. No gradebook is filled while this is set. */
  readonly waitsFor?: 'marking' | 'answer' | 'check' | 'look';
  /** Why it waits for a `look`. */
  readonly doubt?: keyof typeof DOUBTS;
  /** What has changed since the teacher decided. The decision is kept, but on other work the mark waits. */
  readonly outdated?: 'work' | 'assignment' | 'choice' | 'comment';
  readonly comment: string;
  /** The labels of pupils with the same walls, or the same run. */
  readonly sameAs: readonly string[];
  readonly original?: Original;
}

type Row = Listed & Pick<PupilResult, 'label' | 'sameAs'>;

interface Grounds {
  /** Missing until it is marked. */
  readonly marked?: MarkedWork;
  readonly decision: Decision;
  readonly assignment: Assignment;
  readonly mazes?: readonly SetMaze[];
  /** The pupil's in the `ClassIdentity`. */
  readonly stamp?: string;
  readonly naming?: Naming;
}

function waitOf(
  { entries = [], otherWork }: Row,
  naming: Naming | undefined,
  marked: MarkedWork,
  ticks: readonly PupilTick[],
): Pick<PupilResult, 'waitsFor' | 'doubt'> {
  if (ticks.length > 0 && ticks.every(({ byTeacher }) => byTeacher)) return {};
  if (marked.asks) return { waitsFor: 'answer' };
  const { overview, otherFiles } = marked;
  const doubts: (PupilResult['doubt'] | false)[] = [
    overview && entries.some(({ isDraft }) => isDraft) && 'draft',
    overview && naming?.isClose && 'name',
    otherWork === 'undated' && 'downloads',
    marked.doubt,
    overview?.outcome === 'unreadable' && 'unusable',
    otherFiles.some(({ mayCount, problem }) => mayCount && problem) && 'file',
  ];
  const doubt = doubts.find(Boolean);
  if (doubt) return { waitsFor: 'look', doubt };
  return { waitsFor: ticks.some(({ met }) => met === null) ? 'check' : undefined };
}

export function resultOf(
  row: Row,
  { marked, decision, assignment, mazes: set, stamp, naming }: Grounds,
): PupilResult {
  const { checks = {}, mark: own, maze, among, comment, commentOn } = marked ? decision : {};
  const solving = set && solvingOf(set, marked?.wins);
  const ticks = ticksOf(set ? [] : assignment, marked?.facts).map((tick) => {
    const found = marked && !marked.crashed ? tick.met : null;
    return { ...tick, met: checks[tick.key]?.met ?? found, byTeacher: tick.key in checks, found };
  });
  const earned = solving?.stars ?? totalPoints(ticks.filter(({ met }) => met));
  const outOf = set ? MOST_STARS * set.length : totalPoints(assignment);
  const changes: (PupilResult['outdated'] | false)[] = [
    [own, ...ticks.map(({ key }) => checks[key])].some((one) => one && one.work !== marked?.work) && 'work',
    !!maze && !!among && !!marked?.handed && among !== marked.handed && 'choice',
    !!comment && commentOn !== undefined && ![marked?.work, stamp].includes(commentOn) && 'comment',
  ];
  const onOtherWork = changes.find(Boolean) || undefined;
  const isOtherTotal = own && own.outOf !== outOf;
  const wait = marked && !own ? waitOf(row, naming, marked, ticks) : {};
  return {
    ...row,
    files: marked?.files ?? [],
    otherFiles: marked?.otherFiles ?? row.files.map(({ path, own }) => ({ path, own })),
    mazes: marked?.mazes ?? [],
    verdict: marked ? (marked.overview?.outcome ?? 'missing') : 'unmarked',
    overview: marked?.overview,
    ticks,
    solving,
    points: own ? rounded(own.points * (isOtherTotal && own.outOf > 0 ? outOf / own.outOf : 1)) : earned,
    outOf,
    changedFrom: own && earned,
    waitsFor: marked ? (wait.waitsFor ?? (onOtherWork && 'look')) : 'marking',
    doubt: wait.doubt,
    outdated: onOtherWork ?? (isOtherTotal ? 'assignment' : undefined),
    comment: decision.comment ?? '',
    original: marked?.original,
  };
}

/** Whether there are points to pass on. */
export function hasGrade({ verdict, waitsFor, changedFrom, ticks }: PupilResult): boolean {
  return (
    !waitsFor && (verdict !== 'missing' || changedFrom !== undefined || ticks.some((tick) => tick.byTeacher))
  );
}

/** The pupil's page then shows none either. */
export function takesNoMark({ entries = [] }: PupilResult): boolean {
  return entries.some((entry) => entry.takesNoMark);
}

/** A notice that names these pupils, if there are any. */
export function noticeOf(what: string, pupils: readonly { name: string; label?: string }[]): string[] {
  return pupils.length > 0 ? [`${what}: ${pupils.map(({ name, label = name }) => label).join('; ')}.`] : [];
}

export function verdictText({ verdict, solving, waitsFor }: PupilResult): string {
  if (waitsFor === 'answer') return 'Has a question';
  return solving && verdict === 'played' ? wonText(solving) : OUTCOME_WORDS[verdict];
}

/** A maze that only needs an answer is not counted as unreadable. */
export function classTally(results: readonly PupilResult[]): ReturnType<typeof tallyOf> {
  const read = results.filter(({ waitsFor }) => waitsFor !== 'answer');
  const asking = results.length - read.length;
  const tally = tallyOf(read.map(({ verdict }) => verdict));
  return asking > 0 ? [...tally, { outcome: 'undecided', text: `${asking} with a question` }] : tally;
}

/** Something about a row that should catch the teacher's eye. None of it is for the pupil. */
export interface Flag {
  /** Names its colour in the styles. */
  readonly kind: string;
  readonly text: string;
}

const MOST_NAMES = 4;
const WAITS = {
  answer: 'Waits for you to answer a question about the maze',
  check: 'Waits for you to settle a check',
};
const DOUBTS = {
  unusable: 'Waits for you to look at the files and give a mark',
  file: 'Waits for you, as a file that may be part of the maze could not be used',
  runs: 'Waits for you, as some of the runs could not be read',
  pack: 'Waits for you, as nobody has won any of these mazes. Are they the ones that you set?',
  draft: 'Waits for you, as the gradebook shows it as a draft',
  name: "Waits for you to say which part of the files' names is the pupil",
  downloads:
    'Waits for you, as two downloads differ and no date tells which is newer. This is the one added last',
  mazes: 'Waits for you to choose which maze counts',
  untouched: 'Waits for you, as nothing has been drawn or changed',
  leftOut: 'Waits for you, as a word or a colour was left out, and might be an item',
  guess: 'Waits for you, as a warning says that the maze may be misread',
};
const OUTDATED = {
  work: 'The work has changed since you marked it by hand',
  comment: 'The work has changed since you wrote your comment',
  choice: 'The files have changed since you chose which maze counts',
  assignment: "The assignment's total has changed, so your mark is scaled to it",
};

export function flagsOf(result: PupilResult): Flag[] {
  const { late, sameAs, original, otherFiles, files, mazes, strayList, entries, solving } = result;
  const { waitsFor, doubt, outdated, changedFrom = result.points } = result;
  const unused = otherFiles.filter(({ mayCount, problem }) => mayCount && !problem);
  const helped = solving?.mazes.filter(({ best }) => best?.assisted).map(({ title }) => title) ?? [];
  const members = entries?.map(({ name }) => name) ?? [];
  const others = sameAs.length - MOST_NAMES;
  const twins = others > 0 ? [...sameAs.slice(0, MOST_NAMES), count(others, 'other')] : sameAs;
  const counts = mazes.find(({ path }) => path === files[0]?.path);
  const texts = {
    outdated: outdated && OUTDATED[outdated],
    waiting: doubt ? DOUBTS[doubt] : (waitsFor === 'answer' || waitsFor === 'check') && WAITS[waitsFor],
    unmatched: entries?.length === 0 && 'No one row of the gradebook fits',
    team: members.length > 1 && `The mark goes to ${listOf(members, 'and')}`,
    excused:
      takesNoMark(result) && 'Their page shows no mark, as the gradebook has them as excused or locked',
    older:
      result.otherWork === 'older' && 'A download that you added later has older work, which is not used',
    late: late && 'Late',
    copy: twins.length > 0 && `Same ${solving ? 'run' : 'walls'} as ${listOf(twins, 'and')}`,
    assisted: helped.length > 0 && `Assisted in ${listOf(helped, 'and')}`,
    original: original && `${original.untouched ? 'An untouched copy' : 'Has the walls'} of ${original.name}`,
    mazes: counts
      ? mazes.length > 1 && `Of ${mazes.length} mazes, ${counts.own} counts`
      : mazes.length > 0 && 'Only an earlier version has a maze',
    stray: [
      strayList && `${strayList} has no name on it. If it goes with this maze, put both in one folder`,
      ...unused.map(({ own }) => `${own} is not used, as it seems to go with another maze`),
    ],
    changed: changedFrom !== result.points && `Marked by you, where the game gives ${changedFrom}`,
    unusable: otherFiles.map(({ own, problem }) => problem && `${own}: ${problem}`),
  };
  return Object.entries(texts).flatMap(([kind, some]) =>
    [some].flat().flatMap((text) => (text ? { kind, text } : [])),
  );
}

/** All that the teacher is told about a row, as sentences. */
export function notesOf(result: PupilResult): string[] {
  return [...flagsOf(result).map(({ text }) => text), ...(result.overview?.notes ?? []).map(noteText)];
}
