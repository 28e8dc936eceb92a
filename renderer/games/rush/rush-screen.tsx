import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { nextGoal } from '../../../core/games/rush-goal';
import type { ModeSetup } from '../../../core/rules/game';
import { SHIELD_STARS } from '../../../core/rules/rush/rooms';
import {
  JUMP,
  metresOf,
  POINTS,
  type RushEvent,
  type RushState,
  rush,
  speedOf,
  TOP_STREAK,
} from '../../../core/rules/rush/rush';
import { HAZARDS } from '../../../core/rules/rush/things';
import { count } from '../../../core/text/words';
import { KeyHint } from '../../kit/input/key-names';
import { ArcadeScreen, useBest } from '../../play/arcade/arcade-screen';
import { storedDifficulty, tappedKeys, useRounds } from '../../play/arcade/use-rounds';
import type { GameHelp, GameKit, GameStart } from '../../play/game-kit';
import { Meter, RunningScore, useDerived } from '../../play/meter';
import { RushView } from './rush-view';
import { RUSH_SOUNDS } from './sounds';
import { RUSH_PICTURES } from './sprites';
import './rush.css';

export const HELP: GameHelp = {
  goal: 'Skate through nine rooms. With no shield, one slip ends the run.',
  things: [
    [RUSH_PICTURES.spikes, 'On the belt', 'Jump it, and the pits too.'],
    [RUSH_PICTURES.whisk, 'Overhead', 'Stay down, and it passes over you.'],
    [RUSH_PICTURES.jelly, 'Green things', 'They bounce you up, or carry you.'],
    [RUSH_PICTURES.sweet, 'Mint', `${POINTS.sweet} points.`],
    [RUSH_PICTURES.star, 'Gold star', `${POINTS.star} points, times your streak.`],
    [RUSH_PICTURES.shield, 'Shield', `${SHIELD_STARS} stars earn one, and it takes one hit.`],
  ],
  rules: [
    'Each metre is a point. Each room is faster, and its sign says what is new.',
    'A star before a hazard needs a late jump, and a star behind it an early one.',
    `Stars in a row build a streak, up to ×${TOP_STREAK}. Missing one ends it.`,
    'A click jumps too, and a jump pressed just before you land still counts.',
    'Every course can be passed. A flag marks where your best run ended.',
  ],
};

function RushMeters({ state }: { state: ReadonlySignal<RushState> }): JSX.Element {
  const { rooms, mostCharge } = useDerived(state, ({ track }) => track);
  const speed = useDerived(state, speedOf);
  const charge = useDerived(state, (now) => now.charge);
  return (
    <>
      {rooms[0].name ? (
        <Meter label="Room">{`${speed}/${rooms.length}`}</Meter>
      ) : (
        <Meter label="Speed">{speed}</Meter>
      )}
      {mostCharge > 0 && (
        <Meter label="Shield">
          <span class="shield-stars" role="img" aria-label={`${charge} of ${mostCharge} stars`}>
            {Array.from({ length: mostCharge }, (_, index) => (
              <img key={index} src={RUSH_PICTURES.star} alt="" data-empty={index >= charge || undefined} />
            ))}
          </span>
        </Meter>
      )}
      <Meter label="Streak">×{useDerived(state, ({ streak }) => streak)}</Meter>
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
    const { view } = rounds.match.options;
    if (view instanceof RushView) view.best = best ?? null;
  }, [best]);
  const hasShields = rounds.match.session.state.track.mostCharge > 0;
  // After a crash, one press is enough: the run-up is time to get ready.
  const rollsAtOnce = useRef(false);
  const again = (): void => {
    rollsAtOnce.current = rounds.match.phase.peek() === 'ended';
    rounds.again();
  };
  useLayoutEffect(() => {
    if (rollsAtOnce.current) rounds.match.run();
    rollsAtOnce.current = false;
  }, [rounds.match]);
  return (
    <ArcadeScreen
      rounds={{ ...rounds, again }}
      label="Rush course"
      aim={`Dare for the stars${hasShields ? ': three earn a shield' : ''}!`}
      startKeys={<KeyHint actions={['jump']}>or click to start</KeyHint>}
      ending={(state) => {
        const { headline, tip } = HAZARDS[state.caughtBy ?? 'spikes'];
        return {
          headline,
          story: (
            <>
              {count(metresOf(state), 'metre')} and {count(state.stars, 'star')}. {tip}
              <strong class="next-goal">Next goal: {nextGoal(state, best)}</strong>
            </>
          ),
        };
      }}
      best={best}
      canvasEvents={{ onPointerDown: ({ button }) => button === 0 && rounds.pilot.press('jump') }}
    >
      <KeyHint actions={['jump']}>or click to jump</KeyHint>
    </ArcadeScreen>
  );
}
