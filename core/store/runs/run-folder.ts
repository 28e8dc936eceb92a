import { lstat, mkdir, readFile, rename, rm, rmdir, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import { Queue } from '../../queue';
import type { BoardId } from '../../runs/board';
import type { Run } from '../../runs/run';
import { decodeRun, encodeRun, MAX_RUN_MEGABYTES, type UnreadableRun } from '../../runs/run-file';
import { verifyRun } from '../../runs/verify';
import { describeDiskError, errorCode, exists, isMissing, namesIn, type OnNotice, setAside } from '../disk';
import { BOARD_INFO, flattened, isBoardId, pathOfRun, RUN_NAME } from './run-names';

const NEWER_RUNS = 'Some runs are from a newer version of the game. They are left alone, and not shown.';
/** Hidden files belong to the system or a sync tool, and a temporary one is still being written. */
const NOT_OURS = /^\.|\.tmp(-\w+)?$/;

/** What a run's name says of it. */
export interface RunFile {
  readonly path: string;
  readonly id: string;
  readonly seedLabel: string | undefined;
  readonly assisted: boolean;
  readonly playerDigest: string;
}

/** Throws only where the disk does. */
export async function readRunBytes(path: string): Promise<Uint8Array | UnreadableRun> {
  const file = await stat(path);
  if (!file.isFile()) return { fault: 'damaged', reason: 'It is not an ordinary file.' };
  if (file.size > MAX_RUN_MEGABYTES * 2 ** 20) {
    return { fault: 'damaged', reason: `It is too large: a run is at most ${MAX_RUN_MEGABYTES} MB.` };
  }
  return readFile(path);
}

async function readRunFile(path: string): Promise<Run | UnreadableRun> {
  const bytes = await readRunBytes(path);
  return 'fault' in bytes ? bytes : decodeRun(bytes);
}

/** Through a link, or on a disk that ignores case, two paths can lead to one file. */
async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all([one, other].map((path) => stat(path, { bigint: true })));
  return first.ino === second.ino;
}

/** The files under `runs/`. It is tidied before its first listing, and after that only when asked. */
export class RunFolder {
  private readonly root: string;
  private readonly preparing = new Queue();
  private isTidied = false;
  /** Files that have a run's name, but take no place on a board. */
  private readonly passedOver = new Map<string, 'newer' | 'misnamed'>();
  /** Where runs lie that could not be moved to their places, as on a read-only disk. */
  private readonly unmoved = new Map<string, string>();
  /** What the disk would not let the last tidying look into. */
  private readonly refused = new Set<string>();

  constructor(
    private readonly home: string,
    private readonly notify: OnNotice,
  ) {
    this.root = join(home, 'runs');
  }

  boardFolder(board: BoardId): string {
    if (!isBoardId(board)) throw new Error('There is no such leaderboard.');
    return join(this.root, board);
  }

  async boards(): Promise<BoardId[]> {
    await this.ready();
    const unmoved = [...this.unmoved.keys()].map((place) => basename(dirname(place)));
    return [...new Set([...(await namesIn(this.root)), ...unmoved])].filter(isBoardId);
  }

  /** Best first. It reads no file. */
  async list(board: BoardId): Promise<RunFile[]> {
    await this.ready();
    const folder = this.boardFolder(board);
    const unmoved = [...this.unmoved.keys()].filter((place) => dirname(place) === folder);
    const files: RunFile[] = [];
    for (const name of (await namesIn(folder)).concat(unmoved.map((place) => basename(place))).sort()) {
      const [, id, seedLabel, ranking, playerDigest] = RUN_NAME.exec(name) ?? [];
      const path = folder + sep + name;
      if (id && !this.passedOver.has(path))
        files.push({ path, id, seedLabel, assisted: ranking === 'assisted', playerDigest });
    }
    return files;
  }

  /** Where the file of a listed run really is. */
  fileAt(place: string): string {
    return this.unmoved.get(place) ?? place;
  }

  /** Where a run may be written. Whatever lies there is looked at first, so a damaged or newer file is kept. */
  async placeFor(run: Run): Promise<string> {
    const place = join(this.root, pathOfRun(run));
    await this.load(place);
    if (this.passedOver.get(place) === 'misnamed') await this.tidy();
    if (this.passedOver.has(place)) throw new Error('A newer version of the game has saved this run.');
    return place;
  }

  /** Nothing for a file that is gone, newer, misnamed or damaged. Throws only where the disk does. */
  async load(place: string): Promise<Run | undefined> {
    const path = this.fileAt(place);
    try {
      const run = await readRunFile(path);
      if ('fault' in run && run.fault === 'newer') {
        this.passedOver.set(place, 'newer');
        this.notify(NEWER_RUNS);
      } else if (!('fault' in run) && join(this.root, pathOfRun(run)) === place) return run;
      // A name is made from the content, so a mismatch shows up damage that still reads as JSON.
      else if ('fault' in run || (await verifyRun(run)).verdict !== 'verified') {
        this.notify(`A damaged run was set aside as ${await setAside(path, join(this.home, 'damaged'))}.`);
      } else this.passedOver.set(place, 'misnamed');
    } catch (error) {
      if (!isMissing(error)) throw error;
    }
    return undefined;
  }

  /**
   * Moves each run to its place: from an earlier release's nested folders, or after a copy, a rename or a sync.
   * A move is one rename, so stopping half-way loses nothing. Answers whether it found any.
   */
  async tidy(): Promise<boolean> {
    this.unmoved.clear();
    for (const [path, why] of this.passedOver) {
      // Under any other name it frees its place, and is found below.
      if (why === 'misnamed') await rename(path, `${path} (misnamed).json`).catch(() => {});
    }
    this.passedOver.clear();
    const boards = await this.tidyFolder(this.root);
    this.isTidied = true;
    return boards.size > 0;
  }

  private ready(): Promise<void> {
    return this.preparing.add(async () => {
      if (!this.isTidied) await this.tidy();
      for (const path of [...this.refused]) await this.tryToTidy(path);
    });
  }

  /** Gives the board folders that its runs went to. */
  private async tidyFolder(folder: string): Promise<Set<string>> {
    const isBoard = dirname(folder) === this.root && isBoardId(basename(folder));
    const boards = new Set<string>();
    for (const name of await namesIn(folder)) {
      if ((isBoard && RUN_NAME.test(name)) || name === BOARD_INFO || NOT_OURS.test(name)) continue;
      for (const board of await this.tryToTidy(join(folder, name))) boards.add(board);
    }
    if (isBoard || folder === this.root || boards.size === 0) return boards;
    // A renamed board's title follows its runs. Anything else that is left keeps the folder.
    const [info, target] = [folder, ...boards].map((board) => join(board, BOARD_INFO));
    await (boards.size > 1 || exists(target) ? rm(info) : rename(info, target)).catch(() => {});
    await rmdir(folder).catch(() => {});
    return boards;
  }

  private tryToTidy(path: string): Promise<Iterable<string>> {
    this.refused.delete(path);
    return this.tidyEntry(path).catch((error) => {
      if (isMissing(error) || errorCode(error) === 'EROFS') return [];
      this.refused.add(path);
      this.notify(`Some runs in ${this.root} may not be shown. ${describeDiskError(error)}`);
      return [];
    });
  }

  private async tidyEntry(path: string): Promise<Iterable<string>> {
    // Only a board's own link is followed: what any other leads to is not ours to move.
    const entry = await (dirname(path) === this.root && isBoardId(basename(path)) ? stat : lstat)(path);
    if (entry.isDirectory()) return this.tidyFolder(path);
    if (!entry.isFile()) return [];
    const flat = flattened(relative(this.root, path));
    if (flat && !exists(join(this.root, flat))) return this.moveTo(join(this.root, flat), path);
    const run = await this.soundRun(path);
    if (!run) return [];
    const place = join(this.root, pathOfRun(run));
    const there = await this.load(place);
    if (!there) return exists(place) ? [] : this.moveTo(place, path);
    if (await isSameFile(path, this.fileAt(place))) return [];
    if (encodeRun(there) === encodeRun(run)) await rm(path);
    else {
      const aside = await setAside(path, join(this.home, 'damaged'));
      this.notify(`A differing copy of a run was set aside as ${aside}.`);
    }
    return [dirname(place)];
  }

  private async moveTo(place: string, path: string): Promise<string[]> {
    try {
      await mkdir(dirname(place), { recursive: true });
      await rename(path, place);
      return [dirname(place)];
    } catch (error) {
      if (!isMissing(error)) this.unmoved.set(place, path);
      return [];
    }
  }

  /** As in an import, a run is played again before it ranks. */
  private async soundRun(path: string): Promise<Run | undefined> {
    const run = await readRunFile(path);
    const checked = 'fault' in run ? run : await verifyRun(run);
    if ('run' in checked) return run as Run;
    if ('fault' in run && run.fault === 'newer') this.notify(NEWER_RUNS);
    else if (/\.json$/i.test(path)) this.notify(`${path} is not shown. ${checked.reason}`);
    return undefined;
  }
}
