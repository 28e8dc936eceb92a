import type { Contest } from '../games/games';
import type { Progress } from '../rules/session';
import type { BoardId, Slot } from '../runs/board';
import type { Run } from '../runs/run';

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
  /** The player has been shown a hint or the route. */
  'progress.markHelped'(level: PlayerAt | Slot): BoardId;
}
