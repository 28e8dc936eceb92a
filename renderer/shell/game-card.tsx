import type { ComponentChildren, JSX } from 'preact';
import { fullName, GAME_NAMES, type GameId, modesOf } from '../../core/games/names';
import { GAME_ENTRIES } from '../games/list';
import { Button } from '../kit/controls/button';
import { Icon } from '../kit/controls/icon';
import { reportFailure } from '../platform/toasts';
import { launch } from './launch';

interface GameCardProps {
  readonly name: string;
  readonly about: ComponentChildren;
  readonly picture?: string;
  readonly action?: string;
  readonly first?: boolean;
  readonly onPlay: () => Promise<void>;
  /** More ways to play it. */
  readonly children?: ComponentChildren;
}

export function GameCard({
  name,
  about,
  picture,
  action = 'Play',
  first,
  onPlay,
  children,
}: GameCardProps): JSX.Element {
  return (
    <div class="game-card on-cream">
      <button
        type="button"
        aria-label={`${action} ${name}`}
        data-autofocus={first}
        onClick={() => void reportFailure(onPlay)}
      >
        <img src={picture} alt="" />
        <span class="game-card-text">
          <strong>{name}</strong>
          <span class="soft">{about}</span>
          <span class="button primary">
            <Icon shape="play" />
            <span class="button-text">{action}</span>
          </span>
        </span>
      </button>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

async function playDaily(game: GameId): Promise<void> {
  const [{ localDay }, { DAILY_DIFFICULTY }] = await Promise.all([
    import('../../core/runs/day'),
    import('../../core/games/mode-boards'),
  ]);
  await launch({ open: game, seed: localDay(), difficulty: DAILY_DIFFICULTY });
}

/** The card plays a game's first mode, with that mode's game of the day and Classic under it. */
export function ArcadeCard({ base }: { base: GameId }): JSX.Element {
  const [game] = modesOf(base);
  return (
    <GameCard
      name={fullName(game)}
      about={GAME_ENTRIES[game].about}
      picture={GAME_ENTRIES[game].picture}
      onPlay={() => launch({ open: game })}
    >
      {game !== base && (
        <>
          <Button label={`Daily ${GAME_NAMES[game]}`} onClick={() => playDaily(game)}>
            Daily
          </Button>
          <Button label={`Classic ${GAME_NAMES[base]}`} onClick={() => launch({ open: base })}>
            Classic
          </Button>
        </>
      )}
    </GameCard>
  );
}
