import type { GameId } from '../games/names';
import type { RunDetails } from './run';

/** Names one leaderboard. Safe as a folder name. */
export type BoardId = string;

/** Where a saved run is. */
export interface RunRef {
  readonly board: BoardId;
  /** Made from the run's content without its player, so it survives a change of name. */
  readonly id: string;
}

/** One player's share of one board. */
export interface Slot {
  readonly player: string;
  readonly board: BoardId;
}

export interface BoardEntry extends RunRef, RunDetails {
  readonly game: GameId;
  /** One-based, among the runs that the query matches. */
  readonly rank: number;
  /** In a game that has seeds. */
  readonly seed?: string;
}

export interface BoardQuery {
  readonly board: BoardId;
  /** Assisted runs rank apart. */
  readonly assisted: boolean;
  readonly player?: string;
  readonly seed?: string;
  /** One row for each player. */
  readonly bestOnly?: boolean;
  readonly offset: number;
  readonly limit: number;
}

export interface BoardPage {
  /** Best first. Lost mazes are saved too, but are on no page. */
  readonly entries: readonly BoardEntry[];
  readonly hasMore: boolean;
}

/** A player's fewest moves in a maze. */
export interface BestMoves {
  readonly unassisted: number | null;
  readonly assisted: number | null;
}

/** What a board can be filtered by. */
export interface BoardFacets {
  readonly players: string[];
  readonly seeds: string[];
}

export interface BoardSummary {
  readonly board: BoardId;
  readonly game: GameId;
  /** The level's title, or such as "Chase: hard, escape". */
  readonly title: string;
}

export interface SavedRun extends RunRef {
  readonly rank: number;
}

/** Where a run is on its board: among each player's best if it is one of those, and otherwise among all runs. */
export interface Place {
  readonly rank: number;
  readonly bestOnly: boolean;
}

/** An imported run that is kept under a guest's name, as its own is in use here. It may be that player's after all. */
export interface GuestRun {
  readonly ref: RunRef;
  /** The name in its file. */
  readonly player: string;
  readonly guest: string;
}

/** What became of one file in an import. */
export type ImportOutcome =
  | {
      readonly file: string;
      readonly outcome: 'added' | 'repeat';
      readonly board: BoardId;
      readonly claim?: GuestRun;
    }
  | { readonly file: string; readonly outcome: 'refused'; readonly reason: string };

/** In files. */
export interface ImportProgress {
  readonly done: number;
  readonly total: number;
}

/** A removed player or a cleared board, which can be restored. */
export interface BinEntry {
  readonly id: string;
  readonly kind: 'player' | 'board';
  readonly name: string;
  readonly runs: number;
  /** When it was deleted, in ISO 8601. */
  readonly date: string;
}
