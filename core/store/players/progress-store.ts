import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Progress } from '../../rules/session';
import type { BoardId, Slot } from '../../runs/board';
import { joinProgress, progressSchema } from '../../runs/progress';
import { type Change, inTurn } from '../change';
import { digest } from '../digest';
import { exists, fewAtOnce, namesIn, type OnNotice, withoutRepeats } from '../disk';
import { isBoardId } from '../runs/run-names';
import { optionalFile, type VersionedFile } from '../versioned-file';

const EXTENSION = '.json';

/** From writing a file to its taking its place in the folder. */
const LONGEST_SAVE_MS = 2000;

/** Each player's unfinished runs, one file for each level. */
export class ProgressStore {
  private readonly notify: OnNotice;

  constructor(
    private readonly home: string,
    onNotice?: OnNotice,
  ) {
    this.notify = withoutRepeats(onNotice);
  }

  read(slot: Slot): Promise<Progress | null> {
    return inTurn(this.home, () => this.fileOf(slot).readOrFail());
  }

  /** Null is for a level that has nothing to go on with. */
  async save(slot: Slot, progress: Progress | null, change?: Change): Promise<void> {
    const file = this.fileOf(slot);
    const write = (): Promise<unknown> =>
      progress ? file.update(() => progress, change) : file.remove(change);
    await (change ? write() : inTurn(this.home, write));
  }

  /** The levels that a player has left unfinished, the latest first. */
  unfinished(player: string): Promise<BoardId[]> {
    return inTurn(this.home, async () => {
      const dated = await fewAtOnce(await this.boardsOf(player), async (board) => ({
        board,
        savedAt: (await stat(this.pathOf({ player, board }))).mtimeMs,
      }));
      return dated.sort((one, other) => other.savedAt - one.savedAt).map(({ board }) => board);
    });
  }

  /** The level that a player left unfinished, unless they have finished another since. */
  async leftLast(player: string): Promise<BoardId | null> {
    const [board] = await this.unfinished(player);
    if (!board) return null;
    // Finishing a level removes its file, which dates the folder.
    const [file, folder] = await Promise.all([
      stat(this.pathOf({ player, board })),
      stat(this.folderOf(player)),
    ]);
    return folder.mtimeMs - file.mtimeMs < LONGEST_SAVE_MS ? board : null;
  }

  /** Gives a player's runs to a player of any store. Where both have one in a level, `to` goes on with their own. */
  async give(from: string, to: string, target: ProgressStore, change: Change): Promise<void> {
    for (const board of await this.boardsOf(from)) {
      const [mine, theirs] = [from, to].map((player) => ({ player, board }));
      const given = await this.fileOf(mine).readOrFail();
      if (!given) continue;
      const kept = await target.fileOf(theirs).readOrFail();
      if (kept) {
        await target.save(theirs, joinProgress(kept, given), change);
        await this.save(mine, null, change);
      } else if (!exists(target.pathOf(theirs))) change.move(this.pathOf(mine), target.pathOf(theirs));
    }
  }

  private async boardsOf(player: string): Promise<BoardId[]> {
    const names = (await namesIn(this.folderOf(player))).filter((name) => name.endsWith(EXTENSION));
    return names.map((name) => name.slice(0, -EXTENSION.length)).filter(isBoardId);
  }

  private folderOf(player: string): string {
    return join(this.home, 'unfinished', digest(player));
  }

  private pathOf({ player, board }: Slot): string {
    return join(this.folderOf(player), board + EXTENSION);
  }

  private fileOf(slot: Slot): VersionedFile<Progress | null> {
    return optionalFile(this.pathOf(slot), 'candy-unfinished', progressSchema, this.notify);
  }
}
