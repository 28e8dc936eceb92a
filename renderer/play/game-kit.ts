import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Contest } from '../../core/games/games';
import type { GameId } from '../../core/games/names';
import type { Difficulty, Game, GameEvent, Input } from '../../core/rules/game';
import type { Run } from '../../core/runs/run';
import type { Surface } from '../kit/canvas/painter';
import type { Sound } from '../kit/sound/sound';

const GHOST_OPACITY = 0.45;

/** A moment between two ticks. A Session and a Playback are both one. */
export interface Moment<State> {
  readonly state: State;
  readonly previous: State;
  /** From 0 at `previous` to 1 at `state`. */
  readonly blend: number;
  /** From the start of the run. A replay's go on past this moment. */
  readonly inputs: readonly Input[];
}

export interface Frame<State> {
  readonly player: Moment<State>;
  readonly ghost: Moment<State> | null;
  readonly nowMs: number;
}

/** Draws one game. It serves live play and replays alike, and never changes a state. */
export interface GameView<State, Event> {
  /** Starts the sounds and effects that answer these events. */
  react(events: readonly Event[], state: State): void;
  /** Forgets effects in flight, after a restart or a jump in time. */
  reset(): void;
  /** Answers whether an effect is still moving. */
  draw(surface: Surface, frame: Frame<State>): boolean;
}

/** What the shared screens need to know of a game. */
export interface GameKit<Setup, State, Event extends GameEvent> {
  readonly id: GameId;
  readonly game: Game<Setup, State, Event>;
  contestOf(setup: Setup): Contest;
  createView(setup: Setup): GameView<State, Event>;
  /** All that its view may play. */
  readonly sounds: readonly Sound[];
  /** The meters in the title bar. */
  Meters(props: { state: ReadonlySignal<State> }): JSX.Element;
}

export function asGhost(pen: CanvasCompositing, draw: () => void): void {
  pen.globalAlpha = GHOST_OPACITY;
  draw();
  pen.globalAlpha = 1;
}

/** The value a share of the way from one to another. */
export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How a game is asked to start: by Home, the command line or a leaderboard. */
export interface GameStart {
  readonly seed?: string;
  readonly difficulty?: Difficulty;
  /** A run of this game to race, on that run's own level or seed. */
  readonly ghost?: Run;
}

export interface GameHelp {
  readonly goal: string;
  readonly things: readonly (readonly [picture: string, name: string, does: string])[];
  readonly rules: readonly string[];
}

/** All that the app knows of a game. It is part of start-up, so whatever Home doesn't show loads when asked for. */
export interface GameEntry<ScreenProps> {
  readonly about: string;
  /** For its window on Home. A Classic mode has none. */
  readonly picture?: string;
  screen(): Promise<(props: ScreenProps) => JSX.Element>;
  propsFor(start: GameStart): Promise<ScreenProps>;
  /** For watching a run. */
  kit(contest: Contest): Promise<GameKit<unknown, unknown, GameEvent>>;
  help(): Promise<GameHelp>;
}
