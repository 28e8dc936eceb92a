import * as z from 'zod/mini';
import type { Game, Status } from '../rules/game';
import { MAX_SEED_LENGTH } from '../rules/random';
import { highestFirst } from './ranking';

/** What a game counts. */
export interface Metric {
  /** Its name in a run's file, and in the commands' JSON. */
  readonly field: 'moves' | 'score';
  readonly label: string;
  readonly unit: string;
  /** The word between a result and its amount: "won in 8 moves". */
  readonly links: Readonly<Record<Status, string>>;
}

export const MOVES: Metric = {
  field: 'moves',
  label: 'Moves',
  unit: 'move',
  links: { won: 'in', lost: 'after', playing: 'after' },
};

export const SCORE: Metric = {
  field: 'score',
  label: 'Score',
  unit: 'point',
  links: { won: 'with', lost: 'with', playing: 'with' },
};

/** All that a run is ranked by. */
export interface RankedResult {
  readonly status: Status;
  /** Of the game's metric. */
  readonly amount: number;
  readonly timeMs: number;
  readonly date: string;
}

/**
 * All that runs and leaderboards need to know of one game. `Stored` is its setup as JSON, and `Setup` as its rules take it.
 * Saved runs are found by `seed`, `variant`, `board` and `rankKey`, so what those give for a released setup must never change.
 */
export interface Descriptor<Stored, Setup, State> {
  /** Every released version, oldest first. They share a state's type, so one view draws them all. */
  readonly rules: readonly Game<Setup, State>[];
  readonly setupSchema: z.ZodMiniType<Stored>;
  restore(stored: Stored): Setup;

  readonly metric: Metric;
  /** It waits for the player, so a run records when each input came. */
  readonly turnBased: boolean;
  /** False for a game that goes on until it is lost. */
  readonly winnable: boolean;
  /** Whether a run that was not won is shown with a rank. */
  readonly ranksLosses: boolean;

  readonly seed: ((stored: Stored) => string) | null;
  /** What else, besides the board and the seed, makes the same inputs a different play. */
  readonly variant: ((stored: Stored) => string) | null;
  /** The leaderboard's id, which names a folder. `digest` makes twenty hex digits of any list. With no version, the rules are the newest. */
  board(stored: Stored, digest: (value: readonly unknown[]) => string, rulesVersion?: number): string;
  /** For a game whose versions can't be compared, and so have boards of their own. */
  hasOldRules?(board: string): boolean;
  /** Matches what `board` gives and nothing more, so that a renamed folder is noticed. */
  readonly boardPattern: RegExp;
  boardTitle(stored: Stored, runTitle: string): string;
  /** Made with the helpers in `ranking.ts`. */
  rankKey(result: RankedResult): string;
}

/** What all games share that are played from a seed, for a score, until they are lost. */
export const ENDLESS = {
  restore: <Setup>(setup: Setup): Setup => setup,
  metric: SCORE,
  turnBased: false,
  winnable: false,
  ranksLosses: true,
  seed: ({ seed }: { readonly seed: string }): string => seed,
  variant: null,
  rankKey: highestFirst,
};

export const countSchema = z.int().check(z.gte(0));

/** Lower case and Unicode's normal form can each make a typed seed longer. */
export const seedSchema = z.string().check(z.maxLength(4 * MAX_SEED_LENGTH));

/** Unlike `z.array`, it stops at the first bad entry, so a huge bad list costs no more than a good one. */
export function listOf<Entry>(isEntry: (entry: Entry) => boolean, most: number): z.ZodMiniType<Entry[]> {
  return z.custom<Entry[]>((list) => Array.isArray(list) && list.length <= most && list.every(isEntry));
}
