import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { descriptorOf } from '../../core/games/games';
import type { Action } from '../../core/preferences/actions';
import type { GameEvent } from '../../core/rules/game';
import { raceResult } from '../../core/runs/race';
import type { CanvasEvents } from '../kit/canvas/painter';
import { Button } from '../kit/controls/button';
import { openDialogs } from '../kit/controls/dialog';
import { clockTime } from '../kit/controls/format';
import { TitleBar } from '../kit/controls/page';
import { type Press, useControls } from '../kit/input/controls';
import { keyName } from '../kit/input/key-names';
import { PAD_LAYOUTS } from '../kit/input/pad-layout';
import { useTune } from '../kit/music/music';
import type { TuneName } from '../kit/music/tunes';
import { useCommand } from '../platform/commands';
import { goBack, openScreen, useIsShown, useLeaveGuard } from '../platform/navigation';
import { players } from '../platform/players';
import { preferences, toggleMute } from '../platform/preferences';
import { openMatches } from './leave-run';
import type { Match } from './match';
import { Meter } from './meter';
import { PauseDialog, type PauseMenu } from './pause-dialog';
import { keepProgress, ProgressKeeping } from './progress-keeper';
import { type Ending, ResultDialog } from './result-dialog';
import { type Race, type Scorekeeper, Scorekeeping, type Standing } from './scorekeeper';
import { Stage } from './stage';
import { useLateTaps } from './use-late-taps';

/** Turns presses into one game's inputs. */
export interface Pilot {
  /** Answers whether it used the press. An unused Escape pauses. */
  press(press: Press): boolean;
  release(press: Press): void;
  /** An action pressed over the result, such as undo after a loss. */
  pressAfterEnd?(action: Action): boolean;
}

interface PlayScreenProps<Setup, State, Event extends GameEvent> {
  readonly match: Match<Setup, State, Event>;
  readonly pilot: Pilot;
  /** What a screen reader calls the playfield. */
  readonly label: string;
  /** In place of the game's own. */
  readonly tune?: TuneName;
  readonly onAgain: () => void;
  readonly onRace: Race;
  /** A test play, whose runs nobody keeps. */
  readonly practice?: boolean;
  /** There is no file or button to open it from again, so leaving it is as good as losing the run. */
  readonly fleeting?: boolean;
  /** Null where the game tells the end in its own way, with no dialog. */
  readonly ending: (state: State) => Ending | null;
  /** More for the title bar, before the clock. */
  readonly meters?: ComponentChildren;
  /** The controls, along the bottom. */
  readonly footer: ComponentChildren;
  readonly pauseMenu: PauseMenu;
  /** A row above the playfield. */
  readonly banner?: ComponentChildren;
  /** A row under the playfield. */
  readonly advice?: ComponentChildren;
  /** A panel beside the playfield. */
  readonly aside?: ComponentChildren;
  readonly canvasEvents?: CanvasEvents;
  /** Laid over the playfield. */
  readonly children?: ComponentChildren;
}

function usePauseWhenAway(match: { pause(): void }): void {
  const away = !useIsShown() || openDialogs.value.length > 0;
  useLayoutEffect(() => {
    const pause = (): void => match.pause();
    if (away) pause();
    window.addEventListener('blur', pause);
    return () => window.removeEventListener('blur', pause);
  }, [match, away]);
}

function useKeptProgress<Setup, State, Event extends GameEvent>(
  match: Match<Setup, State, Event>,
  practice?: boolean,
): void {
  const keeper = useContext(ProgressKeeping);
  const player = players.value.current;
  useLayoutEffect(
    () => (keeper && !practice ? keepProgress(match, player, keeper) : undefined),
    [match, player, keeper, practice],
  );
}

/** Where a score ranks without a win, a run is kept when it is restarted or left, or the window is closed. */
function useStoppedRuns<Setup, State, Event extends GameEvent>(
  match: Match<Setup, State, Event>,
  keeper: Scorekeeper | null,
): void {
  const counts = keeper !== null && descriptorOf(match.options.kit.id).ranksLosses;
  const keep = async (): Promise<boolean> => {
    const run = counts && match.stop();
    return run ? keeper.keepStopped(run) : true;
  };
  // If the disk refuses, the player stays to hear of it. Leaving again goes through.
  useLeaveGuard(counts && ['running', 'paused'].includes(match.phase.value) ? keep : null);
  useLayoutEffect(() => () => void keep(), [match, keeper]);
}

/** What every game shares: the meters, the playfield, pause and the result. */
export function PlayScreen<Setup, State, Event extends GameEvent>(
  props: PlayScreenProps<Setup, State, Event>,
): JSX.Element {
  const { match, pilot, onAgain, onRace } = props;
  const { kit, title, ghost } = match.options;
  const game = kit.id;
  const phase = match.phase.value;
  const finished = match.finished.value;
  const ending = finished && props.ending(match.session.state);
  const offered = useContext(Scorekeeping);
  const keeper = props.practice ? null : offered;
  const [standing, setStanding] = useState<Standing>();
  const root = useRef<HTMLDivElement>(null);
  const focusPlayfield = (): void => root.current?.querySelector('canvas')?.focus();

  const resume = (): void => match.resume();
  const pause = (): void => match.openMenu();

  usePauseWhenAway(match);
  useTune(props.tune ?? game, { ready: 1, running: 1, paused: 0, ended: 0.4 }[phase]);
  useKeptProgress(match, props.practice);
  useStoppedRuns(match, keeper);
  const isLateButton = useLateTaps(!descriptorOf(game).turnBased, phase === 'ended');
  useLayoutEffect(() => {
    const { session } = match;
    const wouldLoseRun = (): boolean =>
      session.started && session.status === 'playing' && (props.fleeting || !match.isKept);
    openMatches.add(wouldLoseRun);
    return () => {
      openMatches.delete(wouldLoseRun);
      match.dispose();
    };
  }, [match, props.fleeting]);
  // At once, and not at the next render: a quick player may have restarted by then.
  useLayoutEffect(
    () => match.finished.subscribe((run) => run && setStanding(keeper?.keep(run))),
    [match, keeper],
  );
  useCommand('help', () => openScreen('help', { game }));
  useControls({
    layout: PAD_LAYOUTS[game],
    press: (press) => {
      if (isLateButton()) return;
      if (match.phase.peek() === 'ended') {
        if (press === 'restart') onAgain();
        else if (press === 'cancel' && finished && !ending) void goBack();
        else if (press !== 'cancel' && press !== 'confirm') pilot.pressAfterEnd?.(press);
      } else if (press === 'restart') onAgain();
      else if (press === 'pause' || (!pilot.press(press) && press === 'cancel')) pause();
    },
    release: (press) => pilot.release(press),
    pressInDialog: (action) => {
      if (
        !root.current?.contains(openDialogs.peek().at(-1)?.element ?? null) ||
        (phase !== 'paused' && phase !== 'ended')
      )
        return false;
      if (action === 'restart') onAgain();
      else if (action === 'pause' && phase === 'paused') resume();
      else return phase === 'ended' && (isLateButton() || (pilot.pressAfterEnd?.(action) ?? false));
      return true;
    },
  });

  const { muted } = preferences.value;
  return (
    <div
      ref={root}
      class="play"
      data-phase={phase}
      onClickCapture={({ target, detail }) => {
        // After a click, Space and Enter belong to the game again, not to the button.
        if (detail > 0 && target instanceof Element && target.closest('button') && !target.closest('dialog'))
          focusPlayfield();
      }}
    >
      <TitleBar title={title}>
        {ghost && <span class="tag">Racing {ghost.player}</span>}
        {match.assisted.value && <span class="tag">Assisted</span>}
        <kit.Meters state={match.state} />
        {props.meters}
        <Clock seconds={match.seconds} />
        <Button
          kind="quiet"
          icon={muted ? 'muted' : 'sound'}
          label={`Mute (${keyName('mute') ?? 'M'})`}
          pressed={muted}
          onClick={toggleMute}
        />
        <Button kind="quiet" icon="pause" label="Pause" disabled={phase === 'ended'} onClick={pause} />
      </TitleBar>
      {props.banner}
      <div class="play-middle">
        <Stage painter={match.painter} sounds={kit.sounds} label={props.label} events={props.canvasEvents}>
          {props.children}
        </Stage>
        {props.aside}
      </div>
      {props.advice}
      <footer class="play-footer">{props.footer}</footer>
      {phase === 'paused' && (
        <PauseDialog game={game} menu={props.pauseMenu} onResume={resume} onAgain={onAgain}>
          {keeper && <keeper.PauseButton contest={() => kit.contestOf(match.options.setup)} />}
        </PauseDialog>
      )}
      {finished && ending && (
        <ResultDialog
          run={finished}
          standing={standing}
          race={ghost && raceResult(finished, ghost)}
          note={props.practice ? 'Test plays stay off the leaderboard.' : undefined}
          ending={ending}
          onAgain={onAgain}
          onRace={onRace}
        />
      )}
    </div>
  );
}

function Clock({ seconds }: { seconds: { readonly value: number } }): JSX.Element {
  return <Meter label="Time">{clockTime(seconds.value * 1000)}</Meter>;
}
