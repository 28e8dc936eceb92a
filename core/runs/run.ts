import type { Contest } from '../games/games';
import type { Status } from '../rules/game';

export const RUN_FORMAT = 'candy-run';
/** Version 2 only allows more games and items, so a run of version 1 is valid as it is. */
export const RUN_VERSION = 2;

export const DEFAULT_PLAYER = 'Player';
export const MAX_PLAYER_LENGTH = 24;

export interface RunOutcome {
  /** `playing` is a run that the player stopped. */
  readonly status: Status;
  /** A run has one of these two: the field of its game's metric. */
  readonly moves?: number;
  readonly score?: number;
  readonly timeMs: number;
}

export interface RunDetails extends RunOutcome {
  /** The level's title, or the game's name. */
  readonly title: string;
  readonly player: string;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  readonly assisted: boolean;
}

/** A run is its replay: this is the stored file, and the exported one. */
export type Run = Contest &
  RunDetails & {
    readonly format: typeof RUN_FORMAT;
    readonly version: number;
    readonly rulesVersion: number;
    /** As `packInputs` writes them. */
    readonly inputs: string;
    /** In a turn-based game: when each move came, in ms from the first. */
    readonly times?: readonly number[];
  };
