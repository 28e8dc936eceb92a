import type { JSX } from 'preact';
import type { Action } from '../../../core/preferences/actions';
import { DIRECTIONS } from '../../../core/rules/maze/moves';
import { capitalised } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import type { IconShape } from '../../kit/controls/icon';
import { KeyHint, keyName } from '../../kit/input/key-names';
import { hasSolver } from '../../platform/jobs';
import type { MazeMatch, MazePilot } from './maze-pilot';

interface FooterProps {
  readonly match: MazeMatch;
  readonly pilot: MazePilot;
  readonly onRestart: () => void;
  readonly onShowMe: (() => unknown) | null;
  readonly onEdit: (() => unknown) | null;
}

/** A maze up to this size has no use for the zoom buttons. */
const ALWAYS_LEGIBLE = { width: 21, height: 13 };

/** A button that does what an action's key does. */
function keyed(action: Action, icon: IconShape, onClick: () => unknown, disabled = false): JSX.Element {
  return (
    <Button kind="quiet" icon={icon} shortcut={keyName(action)} disabled={disabled} onClick={onClick}>
      {capitalised(action)}
    </Button>
  );
}

export function MazeFooter({ match, pilot, onRestart, onShowMe, onEdit }: FooterProps): JSX.Element {
  const { width, height } = match.options.setup;
  return (
    <>
      <KeyHint actions={DIRECTIONS}>Move</KeyHint>
      {keyed('plan', 'map', () => pilot.press('plan'), match.phase.value === 'ended')}
      <span class="spacer" />
      {keyed('undo', 'undo', () => pilot.undo(), !match.canUndo.value)}
      {keyed('redo', 'redo', () => pilot.redo(), !match.canRedo.value)}
      {keyed('restart', 'restart', onRestart)}
      {hasSolver() && (
        <>
          {keyed('hint', 'hint', () => pilot.hint())}
          <Button
            kind="quiet"
            icon="eye"
            label="Show me the best route"
            disabled={!onShowMe}
            onClick={() => onShowMe?.()}
          />
        </>
      )}
      {onEdit && <Button kind="quiet" icon="pencil" label="Edit this maze" onClick={onEdit} />}
      {(width > ALWAYS_LEGIBLE.width || height > ALWAYS_LEGIBLE.height) && (
        <>
          <Button kind="quiet" icon="minus" label="Zoom out" onClick={() => pilot.zoom('out')} />
          <Button kind="quiet" icon="plus" label="Zoom in" onClick={() => pilot.zoom('in')} />
        </>
      )}
    </>
  );
}
