import { type ComponentType, createContext } from 'preact';
import type { Contest } from '../../core/games/games';
import type { BoardEntry } from '../../core/runs/board';
import type { Run } from '../../core/runs/run';

/** Starts afresh on that run's setup, with it as the ghost. */
export type Race = (ghost: Run) => void;

/** What a scorekeeper adds to the result of a run. */
export interface Standing {
  /** A line on how the run compares. While `quiet`, it tells only of trouble. */
  readonly Summary: ComponentType<{ quiet: boolean }>;
  /** Folded away until the player asks. */
  readonly Details?: ComponentType<{ onRace: Race }>;
  readonly Button: ComponentType;
}

/** Whoever looks after finished runs. The games play just as well with none. */
export interface Scorekeeper {
  keep(run: Run): Standing;
  /** For a run that was left, and has no result. Answers whether it was saved. */
  keepStopped(run: Run): Promise<boolean>;
  /** The current player's record on this contest's board. */
  bestAt(contest: Contest): Promise<BoardEntry | null>;
  readonly PauseButton: ComponentType<{ contest: () => Contest }>;
}

export const Scorekeeping = createContext<Scorekeeper | null>(null);
