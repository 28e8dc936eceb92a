import type { Contest } from '../../core/games/games';
import { Queue } from '../../core/queue';
import type { BoardEntry } from '../../core/runs/board';
import type { Run } from '../../core/runs/run';
import { describeDiskError } from '../../core/store/disk';
import { PlayerStore } from '../../core/store/players/player-store';
import { boardOf } from '../../core/store/runs/run-names';
import { RunStore } from '../../core/store/runs/run-store';

/** A run that lacks only its player's name. */
type UnnamedRun = (player: string) => Run;

/** Saves runs under the app's current player, and keeps any that fail for another try. */
export class RunSaver {
  /** What became of the last save. */
  note = '';
  failed = false;
  /** What the stores had to say. It can't be printed while the game holds the screen. */
  readonly notices = new Set<string>();
  private readonly unsaved: UnnamedRun[] = [];
  private readonly attempts = new Queue();
  private readonly players: PlayerStore;
  private readonly runs: RunStore;

  constructor(home: string) {
    const onNotice = (notice: string): void => void this.notices.add(notice);
    this.players = new PlayerStore(home, onNotice);
    this.runs = new RunStore(home, onNotice);
  }

  save(run: UnnamedRun): Promise<void> {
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
      const { current: player } = await this.players.read();
      const query = { board: boardOf(contest), player, assisted: false, offset: 0, limit: 1 };
      return (await this.runs.page(query)).entries[0];
    };
    return this.attempts.add(read).catch(() => undefined);
  }

  private async saveAll(): Promise<void> {
    try {
      while (this.unsaved.length > 0) {
        const { current } = await this.players.read();
        const { rank } = await this.runs.save(this.unsaved[0](current));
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
