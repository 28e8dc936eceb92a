import { effect, type ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { type Contest, descriptorOf } from '../../core/games/games';
import type { GameEvent } from '../../core/rules/game';
import type { Progress } from '../../core/rules/session';
import { localDay } from '../../core/runs/day';
import { joinProgress } from '../../core/runs/progress';
import { showsRoute } from '../../core/runs/race';
import type { Run } from '../../core/runs/run';
import { count } from '../../core/text/words';
import { messageOf } from '../platform/host';
import { toast } from '../platform/toasts';
import type { Match } from './match';

/** What is kept of one player in one level. */
export interface KeptLevel {
  readonly progress: Progress | null;
  /** The day of the last hint or route, wherever in the app it was shown. */
  readonly helpedOn: ReadonlySignal<string | null>;
  markHelped(): void;
  /** What was stored must stay until the `win` that ends it is safe. */
  save(progress: Progress | null, win?: Run): Promise<void>;
}

/** Whoever looks after unfinished runs. The games play just as well with none. */
export type ProgressKeeper = (player: string, contest: Contest) => Promise<KeptLevel>;

export const ProgressKeeping = createContext<ProgressKeeper | null>(null);

/** A step never waits for a save: steps that come within this time go out together, later. */
const SAVE_DELAY_MS = 200;
/** A save's work grows with the run, so a very long run is saved less often. */
const DELAY_MS_PER_MOVE = 0.02;

/** What to store of a match that began afresh, so that the run which was `waiting` outlasts it. */
function withWaiting(progress: Progress | null, waiting: Progress | null): Progress | null {
  if (!progress || !waiting) return progress ?? waiting;
  return progress.current ? joinProgress(progress, waiting) : joinProgress(waiting, progress);
}

/** Keeps a match and what is stored of it in step. Returns the way to stop. */
function follow<Setup, State, Event extends GameEvent>(
  match: Match<Setup, State, Event>,
  kept: KeptLevel,
): () => void {
  let timer: number | undefined;
  let isStored = kept.progress !== null;
  // A race, or a match that was won under another name, doesn't go on from the stored run.
  const waiting = match.options.ghost || match.session.status === 'won' ? kept.progress : null;
  let unsavedWin: Run | undefined;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const progress = withWaiting(match.session.progress(), waiting);
    const win = unsavedWin;
    if (!progress && !isStored) return;
    isStored = true;
    kept.save(progress, win).then(
      () => {
        if (win === unsavedWin) unsavedWin = undefined;
        match.isKept = true;
      },
      (error) => {
        // The scorekeeper tells of a win that can't be saved.
        if (match.isKept && !win)
          toast(`Your place in this level is not saved. ${messageOf(error)}`, { tone: 'warning' });
        match.isKept = false;
      },
    );
  };
  match.isKept = true;
  match.onWin = (win) => {
    if (!isStored) return;
    unsavedWin = win;
    save();
  };
  const watchers = [
    effect(() => {
      for (const part of [match.state, match.phase, match.assisted]) void part.value;
      const delayMs = SAVE_DELAY_MS + match.session.inputs.length * DELAY_MS_PER_MOVE;
      if (match.session.status !== 'won') timer ??= window.setTimeout(save, delayMs);
    }),
    kept.helpedOn.subscribe((day) => day === localDay() && match.markAssisted()),
    match.helpedOn.subscribe(
      (day) => day === localDay() && day !== kept.helpedOn.peek() && kept.markHelped(),
    ),
  ];
  const leave = (): void => {
    // With nothing new, it must not write over a race that was run on this level meanwhile.
    const hasNews = timer !== undefined || match.phase.peek() === 'running' || !match.isKept;
    match.pause();
    if (hasNews) save();
  };
  window.addEventListener('pagehide', leave);
  return () => {
    window.removeEventListener('pagehide', leave);
    match.onWin = undefined;
    for (const stop of watchers) stop();
    leave();
  };
}

/** Goes on from a player's unfinished run, and saves it as it changes. Returns the way to stop. */
export function keepProgress<Setup, State, Event extends GameEvent>(
  match: Match<Setup, State, Event>,
  player: string,
  keeper: ProgressKeeper,
): (() => void) | undefined {
  const { kit, setup, ghost } = match.options;
  if (!descriptorOf(kit.id).turnBased) return undefined;
  if (ghost && showsRoute(ghost, player)) match.markAssisted();
  let isWanted = true;
  let stop: (() => void) | undefined;
  let endWelcome: (() => void) | undefined;
  keeper(player, kit.contestOf(setup)).then(
    (kept) => {
      if (!isWanted) return;
      const { session } = match;
      const before = session.inputs.length;
      if (kept.progress) match.goOnFrom(kept.progress);
      if (session.inputs.length > before)
        endWelcome = toast(`Back where you left off, after ${count(session.inputs.length, 'move')}.`);
      stop = follow(match, kept);
    },
    (error) => toast(`Your place in this level can’t be kept. ${messageOf(error)}`, { tone: 'warning' }),
  );
  return () => {
    isWanted = false;
    endWelcome?.();
    stop?.();
  };
}
