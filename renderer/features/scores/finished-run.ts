import { type Signal, signal } from '@preact/signals';
import type { BoardEntry, BoardId, Place, RunRef } from '../../../core/runs/board';
import { cleanPlayerName, findPlayer } from '../../../core/runs/players';
import { hasRank } from '../../../core/runs/result';
import { DEFAULT_PLAYER, type Run } from '../../../core/runs/run';
import { call, messageOf } from '../../platform/host';
import { changePlayer, choosePlayer, players } from '../../platform/players';
import { toast } from '../../platform/toasts';
import { boardsChanged } from './board-changes';
import { areAlsoTheirs } from './earlier-runs';
import { unsavedRuns } from './unsaved-runs';

/** A player's record on a board. A lost maze is no record. */
export async function bestOf(
  board: BoardId,
  player: string,
  assisted: boolean,
  except?: string,
): Promise<BoardEntry | null> {
  const { entries } = await call('runs.page', { board, player, assisted, offset: 0, limit: 2 });
  return entries.find((entry) => entry.id !== except) ?? null;
}

export interface Highlight extends RunRef, Place {
  readonly assisted: boolean;
}

export async function highlightOf({ board, id }: RunRef, assisted: boolean): Promise<Highlight> {
  return { board, id, assisted, ...(await call('runs.placeOf', { ref: { board, id }, assisted })) };
}

/** Finished or not. */
async function runsOf(player: string): Promise<number> {
  const [ranked, unfinished] = await Promise.all([
    call('runs.count', player),
    call('progress.unfinished', player),
  ]);
  return ranked + unfinished.length;
}

/** A run that has just ended. It is saved at once, and the name on it can still be changed. */
export class FinishedRun {
  readonly saved = signal<Highlight | null>(null);
  readonly failure = signal<string | null>(null);
  readonly player: Signal<string>;
  /** Ends with the first try at saving it. */
  readonly tried: Promise<unknown>;
  /** The name was new when it was typed here, so it may be a slip. */
  private isNameFresh = false;
  private renaming: Promise<unknown> = Promise.resolve();

  constructor(readonly run: Run) {
    this.player = signal(run.player);
    // The disk may have recovered, so runs that it refused get another try.
    this.tried = Promise.all([...unsavedRuns.peek(), this].map((waiting) => waiting.save()));
  }

  async save(): Promise<void> {
    try {
      const { board, id } = await call('runs.save', { ...this.run, player: this.player.peek() });
      this.saved.value = await highlightOf({ board, id }, this.run.assisted);
      this.failure.value = null;
      boardsChanged();
    } catch (error) {
      this.failure.value = messageOf(error);
      // A quick player restarts before the result is shown.
      toast(`A run could not be saved. ${messageOf(error)}`, { tone: 'warning' });
    }
    const others = unsavedRuns.peek().filter((other) => other !== this);
    unsavedRuns.value = this.saved.peek() ? others : [...others, this];
  }

  /** Moving many runs takes a while, and a correction typed meanwhile must find them moved. */
  rename(typed: string): Promise<void> {
    const renamed = this.renaming.then(() => this.changeName(typed));
    this.renaming = renamed.catch(() => undefined);
    return renamed;
  }

  /** Another name is either somebody else at the keys, or the same player naming or correcting themselves. */
  private async changeName(typed: string): Promise<void> {
    const from = this.player.peek();
    const listed = findPlayer(players.peek().names, typed);
    const isRespelling = listed === from && this.isNameFresh;
    const to = (isRespelling ? undefined : listed) ?? cleanPlayerName(typed);
    if (to === from) return;
    const saved = this.saved.peek();
    const ref = saved && { board: saved.board, id: saved.id };
    const mayBeSame = !listed || this.isNameFresh || from === DEFAULT_PLAYER;
    const others = mayBeSame ? (await runsOf(from)) - Number(ref !== null && hasRank(this.run)) : 0;
    if (mayBeSame && (others <= 0 || isRespelling || (await areAlsoTheirs(from, to, others, 'other run')))) {
      await changePlayer({ from, to });
    } else if (ref) await call('runs.rename', { ref, player: to });
    await choosePlayer(to);
    this.player.value = to;
    this.isNameFresh = !listed || isRespelling;
    if (ref) this.saved.value = await highlightOf(ref, (await call('runs.read', ref)).assisted);
    boardsChanged();
  }
}
