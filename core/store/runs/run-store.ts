import { join } from 'node:path';
import type { BoardId, RunRef, SavedRun } from '../../runs/board';
import type { Run } from '../../runs/run';
import { encodeRun, parseRun } from '../../runs/run-file';
import { type Change, inTurn } from '../change';
import { digest } from '../digest';
import { exists, fewAtOnce, writeWhole } from '../disk';
import { type BoardInfo, infoOf, Leaderboards } from './leaderboards';
import type { RunFile } from './run-folder';
import { BOARD_INFO, playOf, refOf } from './run-names';

/** Saves a run from elsewhere, unless the same play is here already under any name or date. It tells which run is here now, and whose. */
export type AddRun = (run: Run) => Promise<{ ref: RunRef; player: string; outcome: 'added' | 'repeat' }>;

/** Runs on any board, lost ones too. */
type Selection = Partial<RunRef> & { readonly player?: string };

/** So that nothing is written that would later be taken for damage. */
function checked(run: Run): Run {
  const parsed = parseRun(run);
  if ('fault' in parsed) throw new Error(`The run can't be saved. ${parsed.reason}`);
  return parsed;
}

/** Saves and moves the runs on the boards. Each has a file of its own, so two processes can't overwrite each other. */
export class RunStore extends Leaderboards {
  /** Saving a run that is already there changes nothing, so a retry is safe. */
  save(run: Run): Promise<SavedRun> {
    return inTurn(this.home, async () => {
      const ref = await this.add(run);
      const others = await this.files({ board: ref.board, assisted: run.assisted, withLosses: true });
      return { ...ref, rank: others.filter(({ id }) => id < ref.id).length + 1 };
    });
  }

  /** For one import. It lists each board once, so a run costs the same however many came before. */
  startImport(): AddRun {
    const boards = new Map<BoardId, Map<string, string>>();
    return (imported) =>
      inTurn(this.home, async () => {
        const run = checked(imported);
        const ref = refOf(run);
        const isFirst = !boards.has(ref.board);
        const plays =
          boards.get(ref.board) ??
          new Map((await this.folder.list(ref.board)).map(({ id, path }) => [playOf(id), path]));
        boards.set(ref.board, plays);
        const known = plays.get(playOf(ref.id));
        const here = known && (await this.folder.load(known));
        if (here) return { ref: refOf(here), player: here.player, outcome: 'repeat' };
        const place = await this.folder.placeFor(run);
        await writeWhole(place, encodeRun(run));
        plays.set(playOf(ref.id), place);
        if (isFirst) await this.updateInfo(ref.board, (info) => info ?? infoOf(run));
        return { ref, player: run.player, outcome: 'added' };
      });
  }

  read(ref: RunRef): Promise<Run> {
    return inTurn(this.home, async () => {
      const run = await this.first(await this.select(ref));
      if (!run) throw new Error('That run is no longer saved, or its file could not be read.');
      return run;
    });
  }

  /** Puts in their places any runs that were copied in or renamed, and answers whether there were some. */
  tidy(): Promise<boolean> {
    return inTurn(this.home, () => this.folder.tidy());
  }

  /** Saves a run unless it is there, under any player. It is for a job that has its turn already, as are the next two. */
  async add(played: Run, change?: Change): Promise<RunRef> {
    const run = checked(played);
    const ref = refOf(run);
    if (!(await this.first(await this.select(ref)))) {
      const place = await this.folder.placeFor(run);
      await (change ? change.write(place, encodeRun(run)) : writeWhole(place, encodeRun(run)));
    }
    await this.updateInfo(ref.board, () => infoOf(run), change);
    return ref;
  }

  /** Gives runs to another player. Damaged and newer files are left alone. */
  async handOver(
    selection: Selection,
    toOwner: (run: Run, board: BoardId) => Run,
    change: Change,
  ): Promise<void> {
    await fewAtOnce(await this.select(selection), async ({ path, board }) => {
      const run = await this.folder.load(path);
      if (!run) return;
      const given = checked(toOwner(run, board));
      const place = await this.folder.placeFor(given);
      await change.write(this.folder.fileAt(place), encodeRun(given));
      if (place !== path) change.remove(this.folder.fileAt(path));
    });
  }

  /** Moves runs to another store, and gives their number. A whole board takes its title along. */
  async give(selection: Selection, target: RunStore, change: Change): Promise<number> {
    const given = await fewAtOnce(await this.select(selection), async ({ path }) => {
      const run = await this.folder.load(path);
      if (!run) return [];
      const place = await target.folder.placeFor(run);
      change.move(this.folder.fileAt(path), target.folder.fileAt(place));
      return [place];
    });
    const { board } = selection;
    if (board) {
      const [info, place] = [this, target].map(({ folder }) => join(folder.boardFolder(board), BOARD_INFO));
      if (exists(info) && !exists(place)) change.move(info, place);
    }
    return given.flat().length;
  }

  private async select({ board, id, player }: Selection): Promise<(RunFile & RunRef)[]> {
    const wanted = player === undefined ? undefined : digest(player);
    const lists = await fewAtOnce(board ? [board] : await this.folder.boards(), async (board) =>
      (await this.folder.list(board))
        .filter((file) => file.id === (id ?? file.id) && file.playerDigest === (wanted ?? file.playerDigest))
        .map((file) => ({ ...file, board })),
    );
    return lists.flat();
  }

  private async updateInfo(
    board: BoardId,
    edit: (info: BoardInfo | null) => BoardInfo,
    change?: Change,
  ): Promise<void> {
    // The run itself is safe, and a board does without this.
    await this.infoFile(board)
      .update(edit, change)
      .catch(() => {});
  }
}
