import { signal } from '@preact/signals';
import type { Input } from '../../../core/rules/game';
import { destination } from '../../../core/rules/maze/moves';
import type { Hint } from '../../../core/solver/hint';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { messageOf } from '../../platform/host';
import { hasSolver, runJob } from '../../platform/jobs';
import { toast } from '../../platform/toasts';
import type { MazeMatch } from './maze-pilot';
import type { MazeView } from './view/maze-view';

/** Gives hints. A hint is about one position, so any move takes it away. */
export class Coach {
  readonly hint = signal<Hint | 'thinking' | null>(null);
  /** Once the level's clue has been given, it stays. */
  readonly givenClue = signal<string | null>(null);
  private search: AbortController | null = null;
  /** The last hint's route and where it began, so that following hints always gets closer. */
  private lastRoute: { readonly moves: number; readonly route: readonly Input[] } | null = null;

  constructor(
    private readonly match: MazeMatch,
    private readonly view: MazeView,
    /** The first hint: a nudge in words, where later ones give a move. */
    private readonly clue?: string,
  ) {}

  async ask(): Promise<void> {
    const { session } = this.match;
    if (!hasSolver() || this.hint.peek() !== null || session.status === 'won') return;
    if (this.clue && this.givenClue.peek() === null && session.status === 'playing') {
      this.match.markAssisted();
      this.givenClue.value = this.clue;
      return;
    }
    const { state, inputs } = session;
    this.search = new AbortController();
    const stop = this.search.signal;
    const promised = this.lastRoute?.route.slice(Math.max(0, state.moves - this.lastRoute.moves));
    this.hint.value = 'thinking';
    try {
      const asked = { level: state.level, inputs, ms: SOLVER_MS, promised };
      const hint = await runJob('hint', asked, { signal: stop });
      if (hint.kind !== 'unknown') this.match.markAssisted();
      if (hint.kind === 'move') {
        this.lastRoute = { moves: state.moves, route: hint.route };
        this.view.highlights.hint = destination(state, hint.input);
        this.match.painter.request();
      }
      this.hint.value = hint;
    } catch (error) {
      if (stop.aborted) return;
      this.hint.value = null;
      toast(messageOf(error), { tone: 'warning' });
    }
  }

  forget(): void {
    this.search?.abort();
    this.view.highlights.hint = null;
    this.hint.value = null;
  }
}
