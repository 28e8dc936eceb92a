import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ModeSetup } from '../../../core/rules/game';
import {
  bestOf,
  ENDINGS,
  JUMP,
  metresOf,
  POINTS,
  type RushEvent,
  type RushState,
  rush,
  speedOf,
  TOP_STREAK,
} from '../../../core/rules/rush/rush';
import { count } from '../../../core/text/words';
import { KeyHint } from '../../kit/input/key-names';
import { ArcadeScreen, useBest } from '../../play/arcade/arcade-screen';
import { storedDifficulty, tappedKeys, useRounds } from '../../play/arcade/use-rounds';
import type { GameHelp, GameKit, GameStart } from '../../play/game-kit';
import { Meter, RunningScore, useDerived } from '../../play/meter';
import { RushView } from './rush-view';
import { RUSH_SOUNDS } from './sounds';
import { RUSH_PICTURES } from './sprites';

export const HELP: GameHelp = {
  goal: 'Skate as far as you can. One slip ends the run.',
  things: [
    [RUSH_PICTURES.spikes, 'Candy corn', 'Jump it, and the vats of hot chocolate too.'],
    [RUSH_PICTURES.crystals, 'Rock candy', 'Only the top of a jump clears it.'],
    [RUSH_PICTURES.whisk, 'Whisks', 'Stay down, and they pass over you.'],
    [RUSH_PICTURES.jelly, 'Jelly', 'Land on it to bounce across a wide vat.'],
    [RUSH_PICTURES.sweet, 'Mint', `${POINTS.sweet} points.`],
    [RUSH_PICTURES.star, 'Gold star', `${POINTS.star} points, times your streak.`],
  ],
  rules: [
    'Each metre is a point. The belt speeds up by itself.',
    'A star before a hazard needs a late jump, and a star behind it an early one.',
    `Stars in a row build a streak, up to ×${TOP_STREAK}. Missing one ends it.`,
    'A click jumps too, and a jump pressed just before you land still counts.',
    'Every course can be passed. A flag marks where your best run ended.',
  ],
};

function RushMeters({ state }: { state: ReadonlySignal<RushState> }): JSX.Element {
  return (
    <>
      <Meter label="Speed">{useDerived(state, speedOf)}</Meter>
      <Meter label="Streak">
        <img src={RUSH_PICTURES.star} alt="" />
        {useDerived(state, ({ streak }) => streak)}
      </Meter>
      <RunningScore state={state} of={rush.score} />
    </>
  );
}

export const kit: GameKit<ModeSetup, RushState, RushEvent> = {
  id: 'rush',
  game: rush,
  contestOf: (setup) => ({ game: 'rush', setup }),
  createView: () => new RushView(),
  sounds: RUSH_SOUNDS,
  Meters: RushMeters,
};

const JumpKey = tappedKeys({ jump: JUMP });

export function Screen(asked: GameStart): JSX.Element {
  const rounds = useRounds(kit, JumpKey, asked, storedDifficulty('rush'));
  const best = useBest(rounds.match);
  useEffect(() => {
    const { setup, view } = rounds.match.options;
    if (view instanceof RushView) view.best = best ? bestOf(setup.difficulty, best) : null;
  }, [best]);
  return (
    <ArcadeScreen
      rounds={rounds}
      label="Rush course"
      aim="Jump what’s low. Stay under the whisks. Dare for the stars!"
      startKeys={<KeyHint actions={['jump']}>or click to start</KeyHint>}
      ending={(state) => {
        const { headline, tip } = ENDINGS[state.caughtBy ?? 'spikes'];
        return {
          headline,
          story: `${count(metresOf(state), 'metre')} and ${count(state.stars, 'star')}. ${tip}`,
        };
      }}
      best={best}
      canvasEvents={{ onPointerDown: ({ button }) => button === 0 && rounds.pilot.press('jump') }}
    >
      <KeyHint actions={['jump']}>or click to jump</KeyHint>
    </ArcadeScreen>
  );
}
