import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Watchable } from '../../../core/runs/run-rules';
import { Button } from '../../kit/controls/button';
import { Choice } from '../../kit/controls/choice';
import { focusFirst } from '../../kit/controls/focus';
import { clockTime } from '../../kit/controls/format';
import { TitleBar } from '../../kit/controls/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import type { GameEntry } from '../../play/game-kit';
import { Stage } from '../../play/stage';
import { ReplayPlayer } from './replay-player';
import './scores.css';

const SPEEDS = { slow: 0.5, normal: 1, fast: 2, fastest: 4 };
const SPEED_NAMES = { slow: '½×', normal: '1×', fast: '2×', fastest: '4×' };
const SPEED_KEYS = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];

const STEP_BACK = { path: 'M6 5v14M18 5l-8 7 8 7' };
const STEP_ON = { path: 'M18 5v14M6 5l8 7-8 7' };

/** Few enough for the arrow keys and a gamepad to cross the bar. */
const SCRUB_STEPS = 100;

function ScrubBar({ player }: { player: ReplayPlayer }): JSX.Element {
  const { durationMs } = player;
  const timeMs = Math.max(0, player.timeMs.value);
  const place = `${clockTime(timeMs)} of ${clockTime(durationMs)}`;
  return (
    <>
      <input
        type="range"
        class="spacer"
        aria-label="Position"
        aria-valuetext={place}
        max={SCRUB_STEPS}
        value={(timeMs / Math.max(1, durationMs)) * SCRUB_STEPS}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          player.seek(valueAsNumber > 0 ? (valueAsNumber / SCRUB_STEPS) * durationMs : -1)
        }
      />
      <span class="replay-time">{place}</span>
    </>
  );
}

function Transport({ player }: { player: ReplayPlayer }): JSX.Element {
  const playing = player.playing.value;
  const footer = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (footer.current && focusFirst(footer.current)), []);
  return (
    <footer ref={footer} class="play-footer transport">
      <Button
        kind="primary"
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        autofocus
        onClick={() => player.toggle()}
      />
      {player.moveTimes.length > 0 && (
        <>
          <Button icon={STEP_BACK} label="One move back" onClick={() => player.step(-1)} />
          <Button icon={STEP_ON} label="One move on" onClick={() => player.step(1)} />
        </>
      )}
      <Choice
        label="Speed"
        options={SPEED_KEYS}
        names={SPEED_NAMES}
        value={SPEED_KEYS.find((speed) => SPEEDS[speed] === player.speed.value) ?? 'normal'}
        onChange={(speed) => {
          player.speed.value = SPEEDS[speed];
        }}
      />
      {/* Last, as a gamepad's left and right can't get past it. */}
      <ScrubBar player={player} />
    </footer>
  );
}

export interface ReplayProps {
  /** In place of the game's own, as for a level with a look. */
  readonly loadKit?: GameEntry<never>['kit'];
  readonly run: Watchable;
  readonly title: string;
}

/** It is given its game, so that a shared page need not carry the others. */
export function Replay({
  run,
  title,
  loadKit,
}: ReplayProps & Required<Pick<ReplayProps, 'loadKit'>>): JSX.Element {
  const loaded = useLoaded(async () => {
    const kit = await loadKit(run);
    return { kit, player: new ReplayPlayer(kit, run) };
  }, [run]);
  return (
    <div class="play">
      <TitleBar title={title}>{loaded && <loaded.kit.Meters state={loaded.player.state} />}</TitleBar>
      {loaded && (
        <>
          <Stage
            painter={loaded.player.painter}
            sounds={loaded.kit.sounds}
            label={`Replay of ${title}`}
            watching
          />
          <Transport player={loaded.player} />
        </>
      )}
    </div>
  );
}
