import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { descriptorOf } from '../../core/games/games';
import { amountOf } from '../../core/runs/result';
import type { Run } from '../../core/runs/run';
import { count } from '../../core/text/words';
import { Button } from '../kit/controls/button';
import { Dialog } from '../kit/controls/dialog';
import { preciseTime } from '../kit/controls/format';
import { keyName } from '../kit/input/key-names';
import { actionsOf, PAD_LAYOUTS } from '../kit/input/pad-layout';
import { goBack, useCanGoBack } from '../platform/navigation';
import type { Race, Standing } from './scorekeeper';

/** Lets the last move be seen, and keys that are still being hammered die down. */
const BREATHER_MS = 650;

/** A game's own part of the result. */
export interface Ending {
  readonly headline: string;
  /** A picture's address. */
  readonly picture: string;
  /** Under the headline. */
  readonly details?: ComponentChildren;
  /** Buttons before Play again. */
  readonly actions?: ComponentChildren;
  /** Set where `actions` has the likelier next step, which then marks itself primary and `autofocus`. */
  readonly leadsOn?: boolean;
  /** Buttons that few players want, which are folded away with the name. */
  readonly extras?: ComponentChildren;
  /** Played for stars, so the rank and the leaderboard are folded away too. */
  readonly forStars?: boolean;
}

interface ResultDialogProps {
  readonly run: Run;
  readonly standing: Standing | undefined;
  /** Who won, if there was a ghost. */
  readonly race?: string;
  readonly note?: string;
  readonly ending: Ending;
  readonly onAgain: () => void;
  readonly onRace: Race;
}

export function ResultDialog({
  run,
  standing,
  race,
  note,
  ending,
  onAgain,
  onRace,
}: ResultDialogProps): JSX.Element | null {
  const [due, setDue] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const canGoBack = useCanGoBack();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setDue(true), BREATHER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;
  const Details = standing?.Details;
  const isFull = unfolded || !Details;
  const showsRank = isFull || !ending.forStars;
  const jumps = actionsOf(PAD_LAYOUTS[run.game]).includes('jump');

  return (
    <Dialog
      title={ending.headline}
      class={unfolded ? 'result is-unfolded' : 'result'}
      waits
      picture={<img class="result-picture" src={ending.picture} alt="" />}
      onCancel={() => void goBack()}
    >
      <div class="result-details">{ending.details}</div>
      {race && <h3>{race}</h3>}
      {standing && <standing.Summary quiet={!showsRank} />}
      {note && <p class="soft">{note}</p>}
      {isFull && (
        <div class="result-more">
          <p class="soft">
            {count(amountOf(run), descriptorOf(run.game).metric.unit)} in {preciseTime(run.timeMs)}
            {'seed' in run.setup && `, on the seed ${run.setup.seed}`}
          </p>
          {Details && <Details onRace={onRace} />}
          {ending.extras}
        </div>
      )}
      <div class="actions">
        {ending.actions}
        <Button
          kind={ending.leadsOn ? 'plain' : 'primary'}
          icon="restart"
          shortcut={keyName(jumps ? 'jump' : 'restart')}
          autofocus={!ending.leadsOn}
          onClick={onAgain}
        >
          {ending.forStars ? 'Retry' : 'Play again'}
        </Button>
        {standing && showsRank && <standing.Button />}
      </div>
      <div class="actions lesser">
        {Details && (
          <Button pressed={unfolded} onClick={() => setUnfolded(!unfolded)}>
            Score and name
          </Button>
        )}
        {canGoBack && <Button onClick={goBack}>Leave</Button>}
      </div>
    </Dialog>
  );
}
