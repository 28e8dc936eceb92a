import type { Contest } from '../../core/games/games';
import type { BoardEntry } from '../../core/runs/board';
import type { Run } from '../../core/runs/run';
import { describeDiskError } from '../../core/store/disk-errors';
import { PlayerStore } from '../../core/store/players/player-store';
import { Queue } from '../../core/store/queue';
import { boardOf } from '../../core/store/runs/run-names';
import { RunStore } from '../../core/store/runs/run-store';

/** A run that lacks only its player's name. */
export type FinishedRun = (player: string) => Run;

/** Saves runs under the app's current player, and keeps any that fail for another try. */
export class RunSaver {
  /** What became of the last save. */
  note = '';
  failed = false;
  /** What the stores had to say. It can't be printed while the game holds the screen. */
  readonly notices = new Set<string>();
  private readonly unsaved: FinishedRun[] = [];
  private readonly attempts = new Queue();
  private readonly onNotice = (notice: string): void => void this.notices.add(notice);

  constructor(private readonly home: string) {}

  save(run: FinishedRun): Promise<void> {
    this.unsaved.push(run);
    return this.retry();
  }

  /** Never rejects: see `failed`. */
  retry(): Promise<void> {
    if (this.unsaved.length > 0) this.note = 'Saving...';
    return this.attempts.add(() => this.saveAll());
  }

  /** The current player's record, after the saves that are under way. A disk's fault is left for a save to report. */
  bestAt(contest: Contest): Promise<BoardEntry | undefined> {
    const read = async (): Promise<BoardEntry | undefined> => {
      const { current: player } = await new PlayerStore(this.home, this.onNotice).read();
      const query = { board: boardOf(contest), player, assisted: false, offset: 0, limit: 1 };
      return (await new RunStore(this.home, this.onNotice).page(query)).entries[0];
    };
    return this.attempts.add(read).catch(() => undefined);
  }

  private async saveAll(): Promise<void> {
    const { onNotice } = this;
    try {
      while (this.unsaved.length > 0) {
        const { current } = await new PlayerStore(this.home, onNotice).read();
        const { rank } = await new RunStore(this.home, onNotice).save(this.unsaved[0](current));
        this.unsaved.shift();
        this.note = `Saved for ${current}: rank ${rank}.`;
      }
      this.failed = false;
    } catch (error) {
      this.failed = true;
      this.note = `Not saved. ${describeDiskError(error)}`;
    }
  }
}
