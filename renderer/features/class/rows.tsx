import type { JSX } from 'preact';
import type { OpenClass } from '../../../core/bridge/class-calls';
import { OUTCOME_SHAPES, OUTCOMES, sizeText } from '../../../core/marking/overview';
import { type Flag, hasGrade, type PupilResult, verdictText } from '../../../core/marking/pupils/result';
import { parText } from '../../../core/solver/wording';
import { Icon } from '../../kit/controls/icon';
import { Thumbnail } from '../../kit/maze-art/thumbnail';

type IsShown = (result: PupilResult, opened: Pick<OpenClass, 'updated'>) => boolean;

/** By the words that follow their count. */
const SHOWN = {
  'to settle': ({ waitsFor, outdated, entries }) =>
    !!outdated || entries?.length === 0 || (!!waitsFor && waitsFor !== 'marking'),
  updated: ({ key }, { updated }) => updated.includes(key),
  unwinnable: ({ verdict }) => verdict === 'unwinnable',
  unusable: ({ verdict, waitsFor, otherFiles }) =>
    (verdict === 'unreadable' && waitsFor !== 'answer') || otherFiles.some(({ problem }) => problem),
  alike: ({ sameAs, original }) => sameAs.length > 0 || !!original,
  late: ({ late }) => late,
  missing: ({ verdict }) => verdict === 'missing',
} satisfies Record<string, IsShown>;

export type Filter = keyof typeof SHOWN;
export const FILTERS: Readonly<Record<Filter, IsShown>> = SHOWN;

/** The teacher's own mark stays in sight while it waits. */
export const showsPoints = (result: PupilResult): boolean =>
  hasGrade(result) || result.changedFrom !== undefined;

/** Results come in order of name, and ties keep it. */
const RANKS = {
  Rank: ({ rank }) => rank ?? Number.MAX_SAFE_INTEGER,
  Pupil: (_, place) => place,
  Checks: ({ verdict }) => OUTCOMES.indexOf(verdict),
  Stars: ({ solving }) => solving?.stars ?? 0,
  Points: (result) => (hasGrade(result) ? result.points : -1),
} satisfies Record<string, (result: PupilResult, place: number) => number>;

export type Column = keyof typeof RANKS;
export const COLUMNS: Readonly<Record<'making' | 'solving', readonly Column[]>> = {
  making: ['Pupil', 'Checks', 'Points'],
  solving: ['Rank', 'Pupil', 'Stars', 'Points'],
};

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

export const BY_NAME: Order = { column: 'Pupil', descending: false };

export function sorted(results: readonly PupilResult[], { column, descending }: Order): PupilResult[] {
  return results
    .map((result, place) => ({ result, rank: RANKS[column](result, place) }))
    .sort((one, other) => (descending ? other.rank - one.rank : one.rank - other.rank))
    .map(({ result }) => result);
}

export function Verdict({ result }: { result: PupilResult }): JSX.Element {
  const { verdict, overview, waitsFor } = result;
  const asks = waitsFor === 'answer';
  const detail = overview?.win ? `par ${parText(overview.win)}` : overview && sizeText(overview);
  return (
    <span class={`class-verdict is-${asks ? 'undecided' : verdict}`}>
      <Icon shape={asks ? 'help' : { path: OUTCOME_SHAPES[verdict] }} />
      {[verdictText(result), detail].filter(Boolean).join(', ')}
    </span>
  );
}

export function MazeSketch({ result: { overview } }: { result: PupilResult }): JSX.Element {
  if (!overview?.maze) return <span class="class-sketch blank">{overview && <Icon shape="file" />}</span>;
  return (
    <span class="class-sketch">
      <Thumbnail sketch={overview.maze.sketch} label="The maze" />
    </span>
  );
}

export function flagLabel({ kind, text }: Flag, index: number): JSX.Element {
  return (
    <span key={index} class={`class-flag is-${kind}`}>
      {text}
    </span>
  );
}
