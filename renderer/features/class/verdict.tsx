import type { JSX } from 'preact';
import { OUTCOME_SHAPES, sizeText } from '../../../core/marking/overview';
import { type PupilResult, verdictText } from '../../../core/marking/pupils/result';
import { parText } from '../../../core/solver/wording';
import { Icon } from '../../kit/controls/icon';
import { Thumbnail } from '../../kit/maze-art/thumbnail';

export function Verdict({ result }: { result: PupilResult }): JSX.Element {
  const { verdict, overview, waitsFor } = result;
  const asks = waitsFor === 'answer';
  const detail = overview?.win ? `par ${parText(overview.win)}` : overview && sizeText(overview);
  return (
    <span class={`class-verdict is-${asks ? 'undecided' : verdict}`}>
      <Icon shape={asks ? 'help' : { path: OUTCOME_SHAPES[verdict] }} />
      {[asks ? 'Has a question' : verdictText(result), detail].filter(Boolean).join(', ')}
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
