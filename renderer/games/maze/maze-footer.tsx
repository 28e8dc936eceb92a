import type { JSX } from 'preact';
import { DIRECTIONS } from '../../../core/rules/maze/moves';
import { Button } from '../../kit/controls/button';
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

export function MazeFooter({ match, pilot, onRestart, onShowMe, onEdit }: FooterProps): JSX.Element {
  const { width, height } = match.options.setup;
  return (
    <>
      <KeyHint actions={DIRECTIONS}>Move</KeyHint>
      <Button
        kind="quiet"
        icon="map"
        shortcut={keyName('plan')}
        disabled={match.phase.value === 'ended'}
        onClick={() => pilot.press('plan')}
      >
        Plan
      </Button>
      <span class="spacer" />
      <Button
        kind="quiet"
        icon="undo"
        shortcut={keyName('undo')}
        disabled={!match.canUndo.value}
        onClick={() => pilot.undo()}
      >
        Undo
      </Button>
      <Button
        kind="quiet"
        icon="redo"
        shortcut={keyName('redo')}
        disabled={!match.canRedo.value}
        onClick={() => pilot.redo()}
      >
        Redo
      </Button>
      <Button kind="quiet" icon="restart" shortcut={keyName('restart')} onClick={onRestart}>
        Restart
      </Button>
      {hasSolver() && (
        <>
          <Button kind="quiet" icon="hint" shortcut={keyName('hint')} onClick={() => pilot.hint()}>
            Hint
          </Button>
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
