import { type Game, type GameEvent, type Input, STEP_MS, type Status } from './game';
import { packInputs, unpackInputs } from './replay';

/** Frame times are fractions, and their sum may fall a hair short of a tick that is due. */
const ROUNDING_MS = 1e-6;

/** How many restarts undo can take back. */
export const KEPT_RESTARTS = 5;

/** The play between two restarts, as JSON. */
export interface Attempt {
  /** As `packInputs` writes them. */
  readonly inputs: string;
  readonly times: readonly number[];
  readonly turnStarts: readonly number[];
  readonly timeMs: number;
  readonly assisted: boolean;
}

/** All that it takes to go on with a game that waits for the player, as JSON. */
export interface Progress {
  /** Those that a restart ended, oldest first. */
  readonly earlier: readonly Attempt[];
  readonly current: Attempt | null;
  /** What redo brings back, the next one last: a turn's packed inputs, or null for a restart. */
  readonly undone: readonly (string | null)[];
}

/**
 * One run of any game: its state, recorded inputs, clock and undo history.
 * It has no clock of its own; the caller says how much time has passed.
 */
export class Session<Setup, State, Event extends GameEvent = GameEvent> {
  state: State;
  /** The state one tick ago, for drawing between ticks. */
  previous: State;
  /** A restart, or undoing one, puts another list here. */
  inputs: Input[] = [];
  /** In a game that waits for the player: when each input came, in ms from the first. */
  times: number[] = [];
  /** In a game that waits for the player: the state before each input. */
  past: State[] = [];
  assisted = false;
  /** Whether the clock has begun. */
  started = false;
  private clockMs = 0;
  private intoTickMs = 0;
  /** Where in `inputs` each turn begins. A turn is what one undo takes back. */
  private turnStarts: number[] = [];
  private undone: (string | null)[] = [];
  private earlier: Attempt[] = [];

  constructor(
    readonly game: Game<Setup, State, Event>,
    readonly setup: Setup,
  ) {
    this.state = game.start(setup);
    this.previous = this.state;
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  get timeMs(): number {
    return Math.round(this.clockMs);
  }

  /** The clock with the part of a tick that has passed, for keeping a ghost in step. */
  get exactMs(): number {
    return this.clockMs + (this.status === 'playing' ? this.intoTickMs : 0);
  }

  /** How far the coming tick has got, from 0 to 1. */
  get blend(): number {
    const tickMs = this.game.tickMs(this.state);
    return tickMs === null || this.status !== 'playing' ? 1 : Math.max(0, this.intoTickMs / tickMs);
  }

  get canUndo(): boolean {
    return this.past.length + this.earlier.length > 0 && this.status !== 'won';
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Plays one input of a game that waits for the player. */
  send(input: Input): readonly Event[] {
    return this.sendTurn([input]);
  }

  /** Plays several inputs at once. Each is an ordinary move, timed as by a held key, but one undo takes them all back. */
  sendTurn(inputs: readonly Input[]): readonly Event[] {
    const start = this.inputs.length;
    const events = inputs.flatMap((input) => this.play(input, this.inputs.length > start ? STEP_MS : 0));
    if (this.inputs.length > start) {
      this.started = true;
      this.turnStarts.push(start);
      this.undone = [];
      if (this.status === 'won') this.earlier = [];
    }
    return events;
  }

  /** Lets time pass. A ticking game plays each tick that falls due, with the input that `nextInput` gives. */
  advance(passedMs: number, nextInput: () => Input): Event[] {
    const events: Event[] = [];
    if (this.game.tickMs(this.state) === null) {
      if (this.started && this.status === 'playing') this.clockMs += passedMs;
      return events;
    }
    this.started = true;
    this.intoTickMs += passedMs;
    while (this.status === 'playing') {
      const tickMs = this.game.tickMs(this.state) ?? Number.POSITIVE_INFINITY;
      if (this.intoTickMs + ROUNDING_MS < tickMs) break;
      const input = nextInput();
      const step = this.game.step(this.state, input);
      this.intoTickMs -= tickMs;
      this.clockMs += tickMs;
      this.inputs.push(input);
      this.previous = this.state;
      this.state = step.state;
      events.push(...step.events);
    }
    return events;
  }

  /** Takes back the last turn, a losing one too, or exactly so many `moves`, or else a restart. The clock is not turned back. */
  undo(moves?: number): boolean {
    if (!this.canUndo || moves === 0) return false;
    if (this.inputs.length > 0) this.takeBack(moves);
    else {
      this.undone.push(null);
      this.begin(this.earlier.pop());
    }
    return true;
  }

  /** Brings back all that the last undo took. */
  redo(): readonly Event[] {
    const undone = this.undone;
    const turn = undone.pop();
    if (turn === null) this.restart();
    const events = this.sendTurn(unpackInputs(turn ?? '') ?? []);
    this.undone = undone;
    return events;
  }

  /** Starts again with a new clock. Undo takes it back, unless the game ticks or was won. */
  restart(): void {
    this.keepEarlier([...this.earlier, this.attempt()]);
    this.undone = [];
    this.begin();
  }

  /** Null if there is nothing to go on with. A loss is kept as if a restart had followed it. */
  progress(): Progress | null {
    const { earlier, undone } = this;
    const current = this.attempt();
    if (current && this.status === 'lost') {
      return { earlier: [...earlier, current].slice(-KEPT_RESTARTS), current: null, undone: [] };
    }
    if (!current && earlier.length + undone.length === 0) return null;
    return { earlier: [...earlier], current, undone: [...undone] };
  }

  /** Goes on from saved progress. If play has begun meanwhile, undo leads back to it, as after a restart. */
  resume({ earlier, current, undone }: Progress): void {
    if (this.started) this.keepEarlier([...earlier, current, ...this.earlier]);
    else {
      this.keepEarlier(earlier);
      this.undone = [...undone];
      this.begin(current);
    }
  }

  private keepEarlier(attempts: readonly (Attempt | null)[]): void {
    this.earlier = attempts.filter((attempt) => attempt !== null).slice(-KEPT_RESTARTS);
  }

  private attempt(): Attempt | null {
    if (this.past.length === 0 || this.status === 'won') return null;
    const { inputs, times, turnStarts, timeMs, assisted } = this;
    return { inputs: packInputs(inputs), times: [...times], turnStarts: [...turnStarts], timeMs, assisted };
  }

  /** From the start, or from where an attempt left off. A turn that ended the game is taken back. */
  private begin(attempt?: Attempt | null): void {
    this.state = this.game.start(this.setup);
    this.previous = this.state;
    this.inputs = [];
    this.times = [];
    this.past = [];
    for (const input of unpackInputs(attempt?.inputs ?? '') ?? []) {
      if (this.game.isInput(input)) this.play(input);
    }
    const moves = this.inputs.length;
    this.times = attempt?.times.slice(0, moves) ?? [];
    this.turnStarts = attempt?.turnStarts.filter((start) => start < moves) ?? [];
    this.assisted = attempt?.assisted ?? false;
    this.clockMs = attempt?.timeMs ?? 0;
    this.started = moves > 0;
    this.intoTickMs = 0;
    if (this.status !== 'playing') this.takeBack();
  }

  private takeBack(moves?: number): void {
    const kept =
      moves === undefined ? (this.turnStarts.at(-1) ?? 0) : Math.max(0, this.inputs.length - moves);
    this.undone.push(packInputs(this.inputs.splice(kept)));
    this.times.length = kept;
    [this.state] = this.past.splice(kept);
    while ((this.turnStarts.at(-1) ?? -1) >= kept) this.turnStarts.pop();
  }

  private play(input: Input, takesMs = 0): readonly Event[] {
    const { state, events, skipped } = this.game.step(this.state, input);
    if (!skipped) {
      this.clockMs += takesMs;
      // A run verifies only if its first move is at 0 and its last ends the clock, also when all before was undone.
      const first = this.inputs.length === 0;
      if (first && this.game.status(state) !== 'playing') this.clockMs = 0;
      this.past.push(this.state);
      this.inputs.push(input);
      this.times.push(first ? 0 : this.timeMs);
    }
    this.state = state;
    return events;
  }
}
