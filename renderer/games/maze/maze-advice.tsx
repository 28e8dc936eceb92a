import type { JSX } from 'preact';
import { isStuck } from '../../../core/rules/maze/maze';
import { destination, stepDirection } from '../../../core/rules/maze/moves';
import type { Placement } from '../../../core/sheets/placement';
import type { UnwinnableDiagnosis } from '../../../core/solver/diagnose';
import type { Hint } from '../../../core/solver/hint';
import { hintSentence, mendSentence, reasonSentences, verdictSentence } from '../../../core/solver/wording';
import { count } from '../../../core/text/words';
import { ITEM_PICTURES } from '../../kit/art/item-pictures';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { Button } from '../../kit/controls/button';
import { Icon } from '../../kit/controls/icon';
import { lastDevice } from '../../kit/input/controls';
import { keyName } from '../../kit/input/key-names';
import type { Coach } from './coach';
import type { MazeMatch, MazePilot } from './maze-pilot';
import { bearing, causeOfLoss, whyStuck } from './view/narration';

interface AdviceProps {
  readonly match: MazeMatch;
  readonly pilot: MazePilot;
  readonly coach: Coach;
  readonly tip?: string;
  /** A picture of whoever gives the tip. */
  readonly adviser?: string;
}

function hintText(hint: Hint, match: MazeMatch): string {
  if (hint.kind !== 'move') return hintSentence(hint);
  const { state } = match.session;
  const direction = stepDirection(hint.input);
  const move = direction ? `Go ${direction}.` : `Jump ${bearing(state, destination(state, hint.input))}.`;
  return `${move} ${hintSentence(hint)}`;
}

/** How to go on, while a cursor or a portal is out. */
function instruction({ pointing }: MazePilot): string | undefined {
  const jumping = pointing.jumping.value;
  if (pointing.aim.value?.by !== 'keys') return jumping ? 'Choose a purple tile to jump to.' : undefined;
  const cancel = lastDevice.value === 'gamepad' ? keyName('undo') : 'Esc';
  return `Move the frame, then press ${keyName('portal')} to ${jumping ? 'jump' : 'go'}. ${cancel} cancels.`;
}

function JumpButton({ pilot: { pointing } }: { pilot: MazePilot }): JSX.Element {
  const jumping = pointing.jumping.value;
  return (
    <Button shortcut={keyName('portal')} pressed={jumping} onClick={() => pointing.setJumping(!jumping)}>
      <img src={ITEM_PICTURES.portal} alt="" />
      Jump
    </Button>
  );
}

/** The line under the maze: the level's tip, a hint, or why the run was lost. */
export function MazeAdvice({ match, pilot, coach, tip, adviser }: AdviceProps): JSX.Element {
  const state = match.state.value;
  const hint = coach.hint.value;
  const isLost = state.status === 'lost';
  const before = isLost || isStuck(state) ? match.session.past.at(-1) : undefined;
  const cause = before && (isLost ? causeOfLoss(before, state, pilot.names) : whyStuck(state, pilot.names));
  const clue = coach.givenClue.value;
  const undo = hint !== 'thinking' && hint?.kind === 'doomed' ? hint.undo : null;
  const told = hint === 'thinking' ? 'Thinking…' : hint && hintText(hint, match);
  const picture = before ? DOUG_PICTURES.dizzy : adviser;
  return (
    <div class={`advice ${before ? 'is-loss' : hint || clue ? 'is-hint' : ''}`}>
      {picture && <img src={picture} alt="" />}
      <p role="status">
        {before && <strong>{isLost ? 'Captured by candy!' : 'Doug is stuck!'} </strong>}
        {told ?? cause ?? instruction(pilot) ?? clue ?? tip}
      </p>
      {undo !== null ? (
        <Button kind="primary" icon="undo" shortcut={keyName('hint')} onClick={() => pilot.undo(undo)}>
          Undo {count(undo, 'move')}
        </Button>
      ) : (
        before && (
          <Button icon="undo" shortcut={keyName('undo')} onClick={() => pilot.undo()}>
            Take it back
          </Button>
        )
      )}
      {state.portals > 0 && state.status === 'playing' && <JumpButton pilot={pilot} />}
    </div>
  );
}

interface WhyNotProps {
  readonly diagnosis: UnwinnableDiagnosis;
  readonly placement?: Placement;
  readonly onEdit: (() => unknown) | null;
  readonly onClose: () => void;
}

export function WhyNot({ diagnosis, placement, onEdit, onClose }: WhyNotProps): JSX.Element {
  return (
    <aside class="why-not on-cream" aria-label="Why it can't be won">
      <h2>
        <Icon shape="warning" />
        {verdictSentence(diagnosis)}
      </h2>
      <p>{reasonSentences(diagnosis).join(' ')} The green tiles show how far he can get.</p>
      {diagnosis.mends.length > 0 && (
        <>
          <h3>{diagnosis.mends.length > 1 ? 'Either of these mends it' : 'This mends it'}</h3>
          <ul>
            {diagnosis.mends.map((mend) => (
              <li key={mend.kind}>{mendSentence(mend, placement)}</li>
            ))}
          </ul>
        </>
      )}
      {onEdit && (
        <Button kind="primary" icon="pencil" onClick={onEdit}>
          Mend it in the editor
        </Button>
      )}
      <Button onClick={onClose}>Hide this</Button>
    </aside>
  );
}
