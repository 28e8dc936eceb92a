import type { ComponentChildren } from 'preact';
import type { MazeState } from '../../../core/rules/maze/maze';
import { movesForStars, starsFor } from '../../../core/runs/stars';
import { count } from '../../../core/text/words';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { Button } from '../../kit/controls/button';
import { Stars } from '../../kit/controls/icon';
import type { Ending } from '../../play/result-dialog';

export interface NextStep {
  readonly label: string;
  go(): unknown;
}

interface EndingOptions {
  readonly par: number | undefined;
  readonly next: NextStep | undefined;
  readonly afterword: ComponentChildren;
  readonly forStars: boolean;
  readonly onShowMe: (() => unknown) | null;
}

function starAdvice(moves: number, par: number): string {
  const stars = starsFor(moves, par);
  if (stars === 3) return `${count(moves, 'move')}. Nobody can do it in fewer!`;
  return stars === 2
    ? `${count(moves, 'move')}. Match par, ${par}, for three stars.`
    : `${count(moves, 'move')}. Win in ${movesForStars(2, par)} for two stars.`;
}

/** A loss has no dialog, so that the maze and the trail stay in view. */
export function mazeEnding(
  { status, moves }: MazeState,
  { par, next, afterword, forStars, onShowMe }: EndingOptions,
): Ending | null {
  if (status !== 'won') return null;
  return {
    headline: 'Sweet escape!',
    picture: DOUG_PICTURES.cheer,
    details:
      par === undefined ? (
        <p>{count(moves, 'move')}.</p>
      ) : (
        <>
          <Stars count={starsFor(moves, par)} />
          <p>{starAdvice(moves, par)}</p>
          {afterword}
        </>
      ),
    forStars,
    leadsOn: next !== undefined,
    actions: next && (
      <Button kind="primary" icon="next" autofocus onClick={next.go}>
        {next.label}
      </Button>
    ),
    extras: onShowMe && moves !== par && (
      <Button icon="eye" onClick={onShowMe}>
        Show me
      </Button>
    ),
  };
}
