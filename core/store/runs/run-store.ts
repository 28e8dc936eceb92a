import { join } from 'node:path';
import * as z from 'zod/mini';
import { descriptorOf, seedOf } from '../../games/games';
import { GAME_IDS } from '../../games/names';
import { isLossKey } from '../../games/ranking';
import { normalSeed } from '../../rules/random';
import type {
  BoardEntry,
  BoardFacets,
  BoardId,
  BoardPage,
  BoardQuery,
  BoardSummary,
  Place,
  RunRef,
  SavedRun,
} from '../../runs/board';
import { amountOf } from '../../runs/result';
import type { Run } from '../../runs/run';
import { encodeRun, parseRun } from '../../runs/run-file';
import { type Change, inTurn } from '../change';
import { digest } from '../digest';
import { exists, FILES_AT_ONCE, fewAtOnce, type OnNotice, withoutRepeats, writeWhole } from '../disk';
import { describeDiskError } from '../disk-errors';
import { VersionedFile } from '../versioned-file';
import { type RunFile, RunFolder } from './run-folder';
import { BOARD_INFO, descriptorOfBoard, isPlainSeed, playOf, refOf, seedLabel } from './run-names';

export interface ListedRun extends BoardEntry {
  /** The path of the run's file. */
  readonly replay: string;
}

/** Saves a run from elsewhere, unless the same play is here already under any name or date. It tells which run is here now, and whose. */
export type AddRun = (run: Run) => Promise<{ ref: RunRef; player: string; outcome: 'added' | 'repeat' }>;

/** All of a board's runs where nothing more is said, but for those that have no rank: lost mazes. */
interface Filter extends Partial<Omit<BoardQuery, 'offset' | 'limit'>> {
  readonly board: BoardId;
  readonly withLosses?: boolean;
}

/** Runs on any board, lost ones too. */
type Selection = Partial<RunRef> & { readonly player?: string };

/** A board's title and when it was last played. Without it, the best run stands in. */
const infoSchema = z.object({ game: z.enum(GAME_IDS), title: z.string(), date: z.string() });
type BoardInfo = z.infer<typeof infoSchema>;

function infoOf({ game, setup, title, date }: Run): BoardInfo {
  return { game, title: descriptorOf(game).boardTitle(setup, title), date };
}

function entryOf(run: Run, ref: RunRef, rank: number): BoardEntry {
  const { game, title, player, date, assisted, status, timeMs } = run;
  const seed = seedOf(run);
  const result = { [descriptorOf(game).metric.field]: amountOf(run), ...(seed !== undefined && { seed }) };
  return { game, player, status, ...result, timeMs, rank, assisted, title, date, ...ref };
}

/** So that nothing is written that would later be taken for damage. */
function checked(run: Run): Run {
  const parsed = parseRun(run);
  if ('fault' in parsed) throw new Error(`The run can't be saved. ${parsed.reason}`);
  return parsed;
}

function inOrder(words: readonly (string | undefined)[]): string[] {
  const distinct = new Set(words.filter((word) => word !== undefined));
  return [...distinct].sort(new Intl.Collator('en', { numeric: true }).compare);
}

/**
 * Every saved run, each in a file of its own, so that two processes can't overwrite each other.
 * Boards are worked out afresh from the files' names, so another process's runs show at once.
 */
export class RunStore {
  private readonly folder: RunFolder;
  private readonly notify: OnNotice;

  constructor(
    private readonly home: string,
    onNotice?: OnNotice,
  ) {
    this.notify = withoutRepeats(onNotice);
    this.folder = new RunFolder(home, this.notify);
  }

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

  page(query: BoardQuery): Promise<BoardPage> {
    return inTurn(this.home, async () => {
      const { runs, hasMore } = await this.rows(query, query.offset, query.limit);
      return { entries: runs.map(({ replay: _, ...entry }) => entry), hasMore };
    });
  }

  /** Board by board, best first, with a board's assisted runs after its others. Lost mazes are here too. */
  all(): Promise<ListedRun[]> {
    return inTurn(this.home, async () => {
      const lists: ListedRun[][] = [];
      for (const { board } of await this.summaries(await this.folder.boards())) {
        for (const assisted of [false, true])
          lists.push((await this.rows({ board, assisted, withLosses: true })).runs);
      }
      return lists.flat();
    });
  }

  placeOf({ board, id }: RunRef, assisted: boolean): Promise<Place> {
    return inTurn(this.home, async () => {
      const files = await this.files({ board, assisted, withLosses: true });
      const row =
        (await this.files({ board, assisted, bestOnly: true })).findIndex((file) => file.id === id) + 1;
      return { rank: row || files.filter((file) => file.id < id).length + 1, bestOnly: row > 0 };
    });
  }

  /** How many of a player's runs are on the boards. */
  count(player: string): Promise<number> {
    return inTurn(this.home, async () => {
      const lists = await fewAtOnce(await this.folder.boards(), (board) => this.files({ board, player }));
      return lists.flat().length;
    });
  }

  /** The choices for a board's filters. */
  facets(board: BoardId): Promise<BoardFacets> {
    return inTurn(this.home, async () => {
      const files = await this.files({ board });
      const players = await fewAtOnce(
        await this.bests(files),
        async ({ path }) => (await this.show(path))?.player,
      );
      const seeds = await fewAtOnce(
        [...new Map(files.map((file) => [file.seedLabel, file.path]))],
        async ([label, path]) => {
          if (label === undefined || isPlainSeed(label)) return label;
          const run = await this.show(path);
          return run && normalSeed(seedOf(run) ?? '');
        },
      );
      return { players: inOrder(players), seeds: inOrder(seeds) };
    });
  }

  /** Those that have rows, the most recently played first. */
  boards(): Promise<BoardSummary[]> {
    return inTurn(this.home, async () => {
      const withRows = await fewAtOnce(await this.folder.boards(), async (board) =>
        (await this.files({ board })).length > 0 ? board : [],
      );
      return this.summaries(withRows.flat());
    });
  }

  /** The boards that have one of these titles, with or without rows. */
  titled(titles: readonly string[]): Promise<BoardSummary[]> {
    return inTurn(this.home, async () =>
      (await this.summaries(await this.folder.boards())).filter(({ title }) => titles.includes(title)),
    );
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
    if (selection.board) {
      const [info, place] = [this, target].map(({ folder }) =>
        join(folder.boardFolder(selection.board ?? ''), BOARD_INFO),
      );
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

  private async files({ board, assisted, player, seed, bestOnly, withLosses }: Filter): Promise<RunFile[]> {
    const wantedPlayer = player === undefined ? undefined : digest(player);
    const wantedSeed = seed === undefined ? undefined : seedLabel(seed);
    const showsLosses = withLosses || descriptorOfBoard(board)?.ranksLosses;
    const files = (await this.folder.list(board))
      .filter(
        (file) =>
          file.assisted === (assisted ?? file.assisted) &&
          file.playerDigest === (wantedPlayer ?? file.playerDigest) &&
          file.seedLabel === (wantedSeed ?? file.seedLabel) &&
          (showsLosses || !isLossKey(file.id)),
      )
      // A sync, or a run imported while it was in the bin, can leave it under two names.
      .filter((file, index, all) => file.id !== all[index - 1]?.id);
    return bestOnly ? this.bests(files) : files;
  }

  /** Each player's first. It is read here, so that a damaged best gives way to the player's next. */
  private async bests(files: readonly RunFile[]): Promise<RunFile[]> {
    const bests = new Map<string, RunFile>();
    for (const file of files) {
      if (!bests.has(file.playerDigest) && (await this.show(file.path))) bests.set(file.playerDigest, file);
    }
    return [...bests.values()];
  }

  private async rows(
    filter: Filter,
    offset = 0,
    limit = Infinity,
  ): Promise<{ runs: ListedRun[]; hasMore: boolean }> {
    const waiting = (await this.files(filter)).slice(offset);
    const runs: ListedRun[] = [];
    while (runs.length < limit && waiting.length > 0) {
      const batch = waiting.splice(0, Math.min(FILES_AT_ONCE, limit - runs.length));
      const loaded = await fewAtOnce(batch, ({ path }) => this.show(path));
      batch.forEach(({ id, path }, index) => {
        const run = loaded[index];
        const entry = run && entryOf(run, { board: filter.board, id }, offset + runs.length + 1);
        if (entry) runs.push({ ...entry, replay: this.folder.fileAt(path) });
      });
    }
    return { runs, hasMore: waiting.length > 0 };
  }

  /** A file that can't be read costs a board that one row, and is reported. */
  private show(path: string): Promise<Run | undefined> {
    return this.folder.load(path).catch((error) => {
      this.notify(`The run ${path} could not be read. ${describeDiskError(error)}`);
      return undefined;
    });
  }

  private async first(
    files: readonly RunFile[],
    load = (path: string) => this.folder.load(path),
  ): Promise<Run | undefined> {
    for (const { path } of files) {
      const run = await load(path);
      if (run) return run;
    }
    return undefined;
  }

  private async summaries(boards: readonly BoardId[]): Promise<BoardSummary[]> {
    const infos = await fewAtOnce(boards, async (board) => {
      const stored = await this.infoFile(board).read();
      const best = !stored && (await this.first(await this.folder.list(board), (path) => this.show(path)));
      const info = best ? infoOf(best) : stored;
      return info ? [{ board, ...info }] : [];
    });
    return infos
      .flat()
      .sort((one, other) => Date.parse(other.date) - Date.parse(one.date))
      .map(({ board, game, title }) => ({ board, game, title }));
  }

  private infoFile(board: BoardId): VersionedFile<BoardInfo | null> {
    return new VersionedFile<BoardInfo | null>({
      path: join(this.folder.boardFolder(board), BOARD_INFO),
      format: 'candy-board',
      version: 1,
      schema: z.nullable(infoSchema),
      fallback: null,
      onNotice: this.notify,
    });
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
