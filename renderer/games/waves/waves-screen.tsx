import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { ModeSetup } from '../../../core/rules/game';
import { DIRECTIONS } from '../../../core/rules/maze/moves';
import {
  LIVES,
  multiplierOf,
  STREAK,
  type WavesEvent,
  type WavesState,
  waves,
} from '../../../core/rules/waves/waves';
import { withCommas } from '../../../core/text/words';
import { KeyHint } from '../../kit/input/key-names';
import { ArcadeScreen, useBest } from '../../play/arcade/arcade-screen';
import { storedDifficulty, useRounds } from '../../play/arcade/use-rounds';
import type { GameHelp, GameKit, GameStart } from '../../play/game-kit';
import { Meter, useDerived } from '../../play/meter';
import { CHASE_PICTURES } from '../chase/sprites';
import { ENEMY_GUIDE, WaveCard } from './enemy-guide';
import { PointedKeys, pointing } from './pointing';
import { WAVES_SOUNDS } from './sounds';
import { WAVES_PICTURES } from './sprites';
import { WavesView } from './waves-view';
import './waves.css';

export const HELP: GameHelp = {
  goal: 'Eat every sweet, leave by the door, and score all you can with three lives.',
  things: [
    [CHASE_PICTURES.sweet, 'Sweets', 'The last one opens the door.'],
    [WAVES_PICTURES.power, 'Power sweet', 'Turns the enemies to jelly, and you can eat them.'],
    [CHASE_PICTURES.exit, 'The door', 'Gives a bonus, which is doubled if you lost no life in the room.'],
    ...Object.values(ENEMY_GUIDE).map(
      ({ picture, name, habit, tip }) => [picture, name, `${habit} ${tip}`] as const,
    ),
  ],
  rules: [
    'Hold two keys to move at a slant. Or click or tap where Doug should go, and drag to lead him.',
    `Quick pick-ups make a streak. Every ${STREAK.perStep} in a row raise what a sweet is worth, up to ×${STREAK.topMultiplier}.`,
    'Each jelly is worth twice the one before. They turn pale just before they turn back.',
    'An enemy that is asleep or seeing stars is harmless.',
    'The same seed word always gives the same rooms.',
  ],
};

function WavesMeters({ state }: { state: ReadonlySignal<WavesState> }): JSX.Element {
  const score = useDerived(state, (now) => now.score);
  const multiplier = useDerived(state, (now) => multiplierOf(now.streak));
  const wave = useDerived(state, (now) => now.wave);
  const lives = useDerived(state, (now) => now.lives);
  return (
    <>
      <Meter label="Wave">{wave}</Meter>
      <Meter label="Lives">
        <span class="lives" role="img" aria-label={String(lives)}>
          {Array.from({ length: LIVES }, (_, life) => (
            <img key={life} src={CHASE_PICTURES.player} alt="" class={life < lives ? undefined : 'spent'} />
          ))}
        </span>
      </Meter>
      <Meter label="Streak">
        <span class={multiplier > 1 ? 'streaking' : undefined}>×{multiplier}</span>
      </Meter>
      <Meter label="Score">{withCommas(score)}</Meter>
    </>
  );
}

export const kit: GameKit<ModeSetup, WavesState, WavesEvent> = {
  id: 'waves',
  game: waves,
  contestOf: (setup) => ({ game: 'waves', setup }),
  createView: () => new WavesView(),
  sounds: WAVES_SOUNDS,
  Meters: WavesMeters,
};

export function Screen(asked: GameStart): JSX.Element {
  const rounds = useRounds(kit, PointedKeys, asked, storedDifficulty('waves'));
  const { match, keys } = rounds;
  const { view } = match.options;
  return (
    <ArcadeScreen
      rounds={rounds}
      label="Sweet shop"
      aim="Eat every sweet, then reach the door!"
      startKeys={<KeyHint actions={DIRECTIONS}>or click</KeyHint>}
      aimInFooter
      ending={({ wave, caughtBy }) => {
        const { name, habit, tip } = ENEMY_GUIDE[caughtBy ?? 'mouse'];
        return {
          headline: `Caught in wave ${wave}!`,
          story: (
            <>
              <b>{name}:</b> {habit} {tip}
            </>
          ),
        };
      }}
      best={useBest(match)}
      canvasEvents={pointing(keys, (place) => {
        if (view instanceof WavesView) view.showPointed(place);
        match.run();
      })}
    >
      <WaveCard state={match.state} />
      <KeyHint actions={DIRECTIONS}>Move, or click or drag</KeyHint>
    </ArcadeScreen>
  );
}
