import type { ChaseSetup } from '../rules/chase/setup';
import type { GameId, Status } from '../rules/game';
import type { SeededRunnerSetup } from '../rules/runner/setup';
import type { StoredLevel } from './stored-level';

export const RUN_FORMAT = 'candy-run';
export const RUN_VERSION = 1;

export const DEFAULT_PLAYER = 'Player';
export const MAX_PLAYER_LENGTH = 24;

/** What was played. It names a leaderboard. */
export type Contest =
  | { readonly game: 'maze'; readonly setup: StoredLevel }
  | { readonly game: 'chase'; readonly setup: ChaseSetup }
  | { readonly game: 'runner'; readonly setup: SeededRunnerSetup };

export interface Outcome {
  /** `playing` is a Runner run that the player stopped. */
  readonly status: Status;
  /** In the maze. */
  readonly moves?: number;
  /** In Chase and Runner. */
  readonly score?: number;
  readonly timeMs: number;
}

export interface RunDetails extends Outcome {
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
    readonly version: typeof RUN_VERSION;
    readonly rulesVersion: number;
    /** As `packInputs` writes them. */
    readonly inputs: string;
    /** In the maze: when each move came, in ms from the first. */
    readonly times?: readonly number[];
  };

export const GAME_NAMES: Readonly<Record<GameId, string>> = {
  maze: 'Maze',
  chase: 'Chase',
  runner: 'Runner',
};

export function seedOf(contest: Contest): string | undefined {
  return contest.game === 'maze' ? undefined : contest.setup.seed;
}
