import type { Contest } from '../games/games';
import type { Progress } from '../rules/session';
import type {
  BestMoves,
  BinEntry,
  BoardId,
  BoardPage,
  BoardQuery,
  BoardSummary,
  ImportOutcome,
  Place,
  RunRef,
  SavedRun,
  Slot,
} from '../runs/board';
import type { Players } from '../runs/players';
import type { Run } from '../runs/run';

export interface ImportResult {
  readonly outcomes: readonly ImportOutcome[];
  readonly cancelled: boolean;
}

/** A dialog to choose in, or files that have been chosen already. */
export type ImportSource = 'files' | 'folder' | { readonly token: string };

export interface RunCalls {
  'runs.save'(run: Run): SavedRun;
  /** The run becomes assisted if its new player had had help. */
  'runs.rename'(change: { ref: RunRef; player: string }): void;
  'runs.count'(player: string): number;
  'runs.placeOf'(run: { ref: RunRef; assisted: boolean }): Place;
  'runs.read'(ref: RunRef): Run;
  'runs.boardOf'(contest: Contest): BoardId;
  'runs.boards'(): readonly BoardSummary[];
  'runs.titled'(titles: readonly string[]): readonly BoardSummary[];
  'runs.page'(query: BoardQuery): BoardPage;
  'runs.facets'(board: BoardId): { players: readonly string[]; seeds: readonly string[] };
  'runs.bestMoves'(query: { boards: readonly BoardId[]; player: string }): readonly BestMoves[];
  /** Its runs go to the bin. */
  'runs.clear'(board: { board: BoardId; title: string }): void;
  'runs.bin'(): readonly BinEntry[];
  'runs.restore'(id: string): Players;
  'runs.import'(from: ImportSource): ImportResult | null;
  'runs.cancelImport'(): void;
  /** An export answers with the file's name, or null if the user cancelled. */
  'runs.export'(ref: RunRef): string | null;
  'runs.exportBoard'(board: { query: BoardQuery; title: string }): string | null;
}

interface PlayerAt {
  readonly player: string;
  readonly contest: Contest;
}

/** A level can be megabytes, so it is sent once. From then on its board stands for it. */
export interface ProgressCalls {
  'progress.open'(level: PlayerAt): { board: BoardId; progress: Progress | null; helpedToday: boolean };
  /** With a `win`, both are saved or neither. */
  'progress.save'(unfinished: { slot: Slot; progress: Progress | null; win?: Run }): void;
  /** The latest first. */
  'progress.unfinished'(player: string): readonly BoardId[];
  /** The latest of those, unless the player has finished a level since. */
  'progress.leftLast'(player: string): BoardId | null;
  /** The player has been shown a hint or the route. */
  'progress.markHelped'(level: PlayerAt | Slot): BoardId;
}
