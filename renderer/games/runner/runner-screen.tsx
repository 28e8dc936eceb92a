import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import leap from '../../../assets/sprites/runner/doug-jump.svg';
import warning from '../../../assets/sprites/runner/warning.svg';
import {
  MAX_SPEED,
  MIN_SPEED,
  RUNNER_KEYS,
  type RunnerEvent,
  type RunnerState,
  runner,
  type SeededRunnerSetup,
} from '../../../core/rules/runner/runner';
import { count } from '../../../core/text/words';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { KeyHint } from '../../kit/input/key-names';
import { ArcadeScreen, useBest } from '../../play/arcade/arcade-screen';
import { tappedKeys, useRounds } from '../../play/arcade/use-rounds';
import type { GameHelp, GameKit, GameStart } from '../../play/game-kit';
import { Meter, RunningScore, useDerived } from '../../play/meter';
import { RunnerView } from './runner-view';
import { RUNNER_SOUNDS } from './sounds';
import './runner.css';

export const HELP: GameHelp = {
  goal: 'Run as far as you can, and don’t get pushed into the jaws on the left.',
  things: [
    [DOUG_PICTURES.right, 'A step one high', 'Doug climbs it by himself.'],
    [leap, 'A striped wall', 'Two or three high. Jump it, even when pressed against it.'],
    [warning, 'Red spikes', 'They mark a pit that is too deep to leave.'],
    [DOUG_PICTURES.dizzy, 'The jaws', 'A wall pushes you back towards them, a column a tick.'],
  ],
  rules: [
    'Speed goes from −1 to 2. Faster means more ticks a second, and 5, 10, 15 or 20 points for each.',
    'Only the first key in a tick counts, and a jump starts only from the ground.',
    'Running free at speed 1 or 2 slowly wins back lost ground.',
    'The hills get harder, but can always be passed. Runs rank by score.',
    'The same seed word always gives the same hills.',
  ],
};

const SPEEDS = Array.from({ length: MAX_SPEED - MIN_SPEED + 1 }, (_, index) => MIN_SPEED + index);

function Speed({ state }: { state: ReadonlySignal<RunnerState> }): JSX.Element {
  const speed = useDerived(state, (now) => now.speed);
  return (
    <Meter label="Speed">
      <span class="speed-bars">
        {SPEEDS.map((bar) => (
          <i key={bar} class={bar <= speed ? 'lit' : ''} />
        ))}
      </span>
      <span class="speed-number">{String(speed).replace('-', '−')}</span>
    </Meter>
  );
}

export const kit: GameKit<SeededRunnerSetup, RunnerState, RunnerEvent> = {
  id: 'runner',
  game: runner,
  contestOf: (setup) => ({ game: 'runner', setup }),
  createView: () => new RunnerView(),
  sounds: RUNNER_SOUNDS,
  Meters: ({ state }) => (
    <>
      <Speed state={state} />
      <RunningScore state={state} of={runner.score} />
    </>
  ),
};

const RunnerKeys = tappedKeys(RUNNER_KEYS);

export function Screen(asked: GameStart): JSX.Element {
  const rounds = useRounds(kit, RunnerKeys, asked);
  return (
    <ArcadeScreen
      rounds={rounds}
      label="Runner hills"
      aim="Jump the striped walls, or they push you into the jaws!"
      startKeys={<KeyHint actions={['jump']}>to start</KeyHint>}
      ending={({ ticks }) => ({
        headline: 'Gobbled up!',
        story: `Doug kept ahead of the jaws for ${count(ticks, 'slice')} of cake.`,
      })}
      best={useBest(rounds.match)}
    >
      <KeyHint actions={['jump']}>Jump</KeyHint>
      <KeyHint actions={['faster']}>Faster, for more points</KeyHint>
      <KeyHint actions={['slower']}>Slower</KeyHint>
    </ArcadeScreen>
  );
}
