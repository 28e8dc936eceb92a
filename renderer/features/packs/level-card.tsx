import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import type { Level } from '../../../core/level/level';
import type { LevelLook } from '../../../core/level/presentation';
import type { PackProgress, StageProgress } from '../../../core/packs/progress';
import { type Sketch, sketchOf, withWallColour } from '../../../core/sketch/sketch';
import type { Par } from '../../../core/solver/verdict';
import { parText } from '../../../core/solver/wording';
import { Icon, Stars } from '../../kit/controls/icon';
import { LOOK_THEMES } from '../../kit/maze-art/themes';
import { Thumbnail } from '../../kit/maze-art/thumbnail';
import { hasScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { reportFailure } from '../../platform/toasts';
import './packs.css';

interface LevelCardProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'name'> {
  readonly name: ComponentChildren;
  readonly author?: string;
  readonly sketch?: Sketch;
  readonly isDone?: boolean;
  readonly onChoose: () => unknown;
}

export function sketchInLook(level: Level, look?: LevelLook): Sketch {
  return look ? withWallColour(sketchOf(level), LOOK_THEMES[look].layers[1][0]) : sketchOf(level);
}

/** A maze or a pack as a picture to click. Its children are the line at its foot. */
export function LevelCard({
  name,
  author,
  sketch,
  isDone,
  onChoose,
  children,
  ...rest
}: LevelCardProps): JSX.Element {
  return (
    <button
      type="button"
      class="level-card on-cream"
      onClick={() => void reportFailure(async () => onChoose())}
      {...rest}
    >
      <span class="level-picture">
        {sketch && <Thumbnail sketch={sketch} />}
        {isDone && (
          <span class="done" role="img" aria-label="Done:">
            <Icon shape="check" />
          </span>
        )}
      </span>
      <strong>
        <span class="name">{name}</span>
        {author && <bdi class="author soft">{author}</bdi>}
      </strong>
      <span class="level-stars">{children}</span>
    </button>
  );
}

function noteOn(par: Par | null, { unfinished, assisted, moves }: Partial<StageProgress>): string | null {
  if (unfinished) return 'Begun';
  if (assisted) return 'Assisted';
  if (!moves) return par && `Par ${parText(par)}`;
  return par && moves > par.moves ? `Best ${moves}, par ${par.moves}` : `Best ${moves}`;
}

export function StarsAndPar({
  par,
  progress = {},
}: {
  par: Par | null;
  progress?: Partial<StageProgress>;
}): JSX.Element {
  return (
    <>
      <Stars count={progress.stars ?? 0} />
      <small>{noteOn(par, progress)}</small>
    </>
  );
}

export function StarTotal({ stars, mostStars }: PackProgress): JSX.Element {
  return (
    <p class="star-total">
      {hasScreen('leaderboards') && `${players.value.current} has `}
      <strong>{stars}</strong> of {mostStars} stars
    </p>
  );
}
