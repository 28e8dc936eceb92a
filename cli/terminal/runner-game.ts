import { runTitle } from '../../core/games/mode-boards';
import { FirstKey } from '../../core/rules/runner/runner';
import { seedFrom } from '../../core/rules/seed-words';
import { Session } from '../../core/rules/session';
import { recordRun } from '../../core/runs/run-rules';
import { printable } from '../support/output';
import type { Phase, Snapshot } from './frame';
import type { RunnerMode } from './modes';
import type { RunSaver } from './run-saver';

/** After a stall the game goes on from where it was, and doesn't race through ticks that nobody saw. */
const LONGEST_FRAME_MS = 100;

/** Runner in a terminal, from keys and passing time to snapshots and saves. It does no drawing. */
export class RunnerGame<Setup, State> {
  /** The last run that was started, for the closing message. */
  lastPlayed: { readonly state: State; readonly seed: string };
  private session: Session<Setup, State>;
  private best: Snapshot<State>['best'];
  private phase: Phase = 'ready';
  private firstKey = new FirstKey();

  constructor(
    readonly mode: RunnerMode<Setup, State>,
    private readonly saver: RunSaver,
    private seed = seedFrom(Math.random()),
  ) {
    this.session = this.newSession();
    this.lastPlayed = { state: this.session.state, seed };
  }

  get snapshot(): Snapshot<State> {
    const { note, failed } = this.saver;
    return {
      state: this.session.state,
      seed: this.seed,
      phase: this.phase,
      note: this.phase === 'over' ? printable(note) : '',
      saveFailed: failed,
      best: this.best,
    };
  }

  press(key: string): void {
    if (this.phase === 'over') {
      // No key that plays also restarts, so one that is still held can't hide the result.
      if (['r', 'return', 'enter'].includes(key)) this.restart(this.seed);
      else if (key === 'n') this.restart(seedFrom(Math.random()));
      else if (key === 's') void this.saver.retry();
    } else if (key === 'p' || key === 'escape') {
      if (this.phase === 'running') this.pause();
      else this.phase = 'running';
    } else if (this.phase !== 'paused' || this.mode.inputs.has(key)) {
      this.phase = 'running';
      const input = this.mode.inputs.get(key);
      if (input) this.firstKey.press(input);
    }
  }

  pause(): void {
    if (this.phase === 'running') this.phase = 'paused';
  }

  advance(passedMs: number): void {
    if (this.phase !== 'running') return;
    this.session.advance(Math.min(passedMs, LONGEST_FRAME_MS), () => this.firstKey.take());
    this.lastPlayed = { state: this.session.state, seed: this.seed };
    if (this.session.status !== 'playing') void this.stop();
  }

  /** Ends the run where it is, and saves all that has a score and is not yet saved. */
  stop(): Promise<void> {
    const { session, seed } = this;
    const isNew = this.phase !== 'over' && session.game.score(session.state) > 0;
    this.phase = 'over';
    if (!isNew) return this.saver.retry();
    const contest = this.mode.contestOf(seed);
    const details = { title: runTitle(contest.game, seed), date: new Date().toISOString() };
    return this.saver.save((player) => recordRun(session, contest, { ...details, player }));
  }

  private newSession(): Session<Setup, State> {
    const contest = this.mode.contestOf(this.seed);
    this.best = undefined;
    void this.saver.bestAt(contest).then((best) => {
      this.best = best;
    });
    return new Session(this.mode.rules, contest.setup);
  }

  private restart(seed: string): void {
    this.seed = seed;
    this.session = this.newSession();
    this.phase = 'ready';
    this.firstKey = new FirstKey();
  }
}
