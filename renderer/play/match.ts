import { batch, type Signal, signal } from '@preact/signals';
import { type GameEvent, type Input, NO_KEY } from '../../core/rules/game';
import type { Playback } from '../../core/rules/playback';
import { type Progress, Session } from '../../core/rules/session';
import { localDay } from '../../core/runs/day';
import type { Run } from '../../core/runs/run';
import { playbackOf, recordRun } from '../../core/runs/run-rules';
import { Painter, type Surface } from '../kit/canvas/painter';
import { LOSS_SOUND, playSound, WIN_SOUND } from '../kit/sound/sound';
import { players } from '../platform/players';
import { preferences } from '../platform/preferences';
import type { GameKit, GameView } from './game-kit';

type Phase = 'ready' | 'running' | 'paused' | 'ended';

const SLOW_MODE_SPEED = 0.6;
/** After a longer stall, a ticking game drops the lost time rather than kill the player unseen. */
const LONGEST_FRAME_MS = 200;

interface MatchOptions<Setup, State, Event extends GameEvent> {
  readonly kit: GameKit<Setup, State, Event>;
  readonly setup: Setup;
  readonly view: GameView<State, Event>;
  readonly title: string;
  /** A ticking game's input for the tick that is due. */
  readonly nextInput?: () => Input;
  /** A run of the same game to race against. It plays on its own setup, so its controls may differ. */
  readonly ghost?: Run;
}

/** A session in real time: its clock, pause, ghost and canvas, and its run reported at the end. */
export class Match<Setup, State, Event extends GameEvent> {
  readonly session: Session<Setup, State, Event>;
  readonly state: Signal<State>;
  readonly phase = signal<Phase>('ready');
  /** Whether it has gone on from an unfinished run. */
  readonly isResumed = signal(false);
  readonly seconds = signal(0);
  readonly assisted = signal(false);
  /** The day on which the player was last shown a hint or this level's route. All their runs that day are assisted. */
  readonly helpedOn = signal<string | null>(null);
  /** Whether its progress is being saved, so that leaving loses nothing. */
  isKept = false;
  /** Hears of a win before anything that watches `finished`. */
  onWin?: (run: Run) => void;
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  readonly finished = signal<Run | null>(null);
  readonly painter = new Painter((surface, nowMs) => this.paint(surface, nowMs));
  private readonly ticks: boolean;
  private readonly ghost: Playback<Setup, State, Event> | null;
  private lastMs = 0;
  private inputsWhenStopped = 0;
  private clockTimer: number | undefined;

  constructor(readonly options: MatchOptions<Setup, State, Event>) {
    const { kit, setup, ghost, view } = options;
    this.session = new Session(kit.game, setup);
    this.state = signal(this.session.state);
    this.ticks = kit.game.tickMs(this.session.state) !== null;
    this.ghost = ghost ? (playbackOf(ghost) as Playback<Setup, State, Event>) : null;
    view.reset();
  }

  /** Starts the clock, or starts it again after a pause. */
  run(): void {
    if (this.phase.peek() === 'running' || this.session.status !== 'playing') return;
    this.lastMs = performance.now();
    this.phase.value = 'running';
    if (!this.ticks) this.keepClockShown();
    this.painter.request();
  }

  pause(): void {
    if (this.phase.peek() !== 'running') return;
    if (!this.ticks) this.passTime(performance.now());
    this.stopAt('paused');
  }

  /** Pauses even before the first move: there is no clock to stop, but a gamepad needs the menu. */
  openMenu(): void {
    if (this.phase.peek() === 'ready') this.phase.value = 'paused';
    else this.pause();
  }

  resume(): void {
    if (this.session.started) this.run();
    else this.phase.value = 'ready';
  }

  restart(): void {
    this.change(() => void this.session.restart());
  }

  /** Goes on from saved progress, with the clock stopped until the next move. A race begins at the start. */
  goOnFrom(progress: Progress): void {
    const { session, ghost } = this;
    const wasStarted = session.started;
    session.resume(progress);
    if (!wasStarted && ghost) session.restart();
    if (!wasStarted) this.options.view.reset();
    this.show([]);
    this.isResumed.value = true;
  }

  /** One move of a game that waits for the player. */
  send(input: Input): readonly Event[] {
    return this.change(() => this.session.send(input));
  }

  /** Several moves that one undo takes back. */
  sendTurn(inputs: readonly Input[]): readonly Event[] {
    return this.change(() => this.session.sendTurn(inputs));
  }

  /** Takes back the last turn, or exactly so many `moves`. */
  undo(moves?: number): void {
    this.change(() => void this.session.undo(moves));
  }

  redo(): readonly Event[] {
    return this.change(() => this.session.redo());
  }

  /** The player has been shown a hint or the route. */
  markAssisted(): void {
    this.helpedOn.value = localDay();
    this.show([]);
  }

  /** The player is leaving. Gives the run so far, unless it has no score, has ended, or was given before. */
  stop(): Run | null {
    const { game, state, status, inputs } = this.session;
    this.pause();
    if (status !== 'playing' || game.score(state) === 0 || inputs.length === this.inputsWhenStopped)
      return null;
    this.inputsWhenStopped = inputs.length;
    return this.record();
  }

  dispose(): void {
    clearTimeout(this.clockTimer);
  }

  private change(play: () => readonly Event[] | undefined): readonly Event[] {
    const { session } = this;
    const { inputs } = session;
    // A ticking game is only ever restarted here, and must not play on first.
    if (!this.ticks) this.passTime(performance.now());
    const events = play() ?? [];
    const isOtherAttempt = session.inputs !== inputs;
    if (isOtherAttempt) this.options.view.reset();
    batch(() => {
      if (isOtherAttempt) this.stopAt('ready');
      if (session.status === 'playing') this.finished.value = null;
      if (session.started) this.run();
      this.show(events);
    });
    return events;
  }

  private passTime(nowMs: number): void {
    if (this.phase.peek() !== 'running' || nowMs <= this.lastMs) return;
    const passedMs = nowMs - this.lastMs;
    this.lastMs = nowMs;
    if (!this.ticks) {
      this.session.advance(passedMs, () => NO_KEY);
      return;
    }
    const { slowMode } = preferences.peek();
    if (slowMode) this.session.assisted = true;
    const gameMs = Math.min(passedMs, LONGEST_FRAME_MS) * (slowMode ? SLOW_MODE_SPEED : 1);
    this.show(this.session.advance(gameMs, this.options.nextInput ?? (() => NO_KEY)));
  }

  /** A waiting game draws no frames, so its clock is wound once a second instead. */
  private keepClockShown(): void {
    this.passTime(performance.now());
    this.seconds.value = Math.floor(this.session.timeMs / 1000);
    this.clockTimer = window.setTimeout(() => this.keepClockShown(), 1000 - (this.session.timeMs % 1000));
  }

  private stopAt(phase: Phase): void {
    clearTimeout(this.clockTimer);
    this.phase.value = phase;
  }

  private show(events: readonly Event[]): void {
    const { session } = this;
    const helpedOn = this.helpedOn.peek();
    // Help that comes after a win is for the next run.
    if (helpedOn && helpedOn === localDay() && session.status !== 'won') session.assisted = true;
    if (events.length > 0) this.options.view.react(events, session.state);
    batch(() => {
      this.state.value = session.state;
      this.seconds.value = Math.floor(session.timeMs / 1000);
      this.assisted.value = session.assisted;
      this.canUndo.value = session.canUndo;
      this.canRedo.value = session.canRedo;
      if (session.status !== 'playing' && this.phase.peek() !== 'ended') this.finish();
    });
    this.painter.request();
  }

  private record(): Run {
    const { kit, setup, title } = this.options;
    const details = { title, player: players.peek().current, date: new Date().toISOString() };
    return recordRun(this.session, kit.contestOf(setup), details);
  }

  private finish(): void {
    const run = this.record();
    if (run.status === 'won') this.onWin?.(run);
    this.finished.value = run;
    this.stopAt('ended');
    playSound(this.session.status === 'won' ? WIN_SOUND : LOSS_SOUND);
  }

  private paint(surface: Surface, nowMs: number): boolean {
    this.passTime(nowMs);
    const { session, ghost } = this;
    ghost?.seek(session.started ? session.exactMs : -1);
    const effectsMoving = this.options.view.draw(surface, { player: session, ghost, nowMs });
    return effectsMoving || (this.phase.peek() === 'running' && (this.ticks || ghost?.finished === false));
  }
}
