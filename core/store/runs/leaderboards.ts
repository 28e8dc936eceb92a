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
} from '../../runs/board';
import { amountOf } from '../../runs/result';
import type { Run } from '../../runs/run';
import { inTurn } from '../change';
import { digest } from '../digest';
import { describeDiskError, FILES_AT_ONCE, fewAtOnce, type OnNotice, withoutRepeats } from '../disk';
import { optionalFile, type VersionedFile } from '../versioned-file';
import { type RunFile, RunFolder } from './run-folder';
import { BOARD_INFO, descriptorOfBoard, isPlainSeed, seedLabel } from './run-names';

export interface ListedRun extends BoardEntry {
  /** The path of the run's file. */
  readonly replay: string;
}

/** All of a board's runs where nothing more is said, but for those that have no rank: lost mazes. */
interface Filter extends Partial<Omit<BoardQuery, 'offset' | 'limit'>> {
  readonly board: BoardId;
  readonly withLosses?: boolean;
}

/** A board's title and when it was last played. Without it, the best run stands in. */
const infoSchema = z.object({ game: z.enum(GAME_IDS), title: z.string(), date: z.string() });
export type BoardInfo = z.infer<typeof infoSchema>;

export function infoOf({ game, setup, title, date }: Run): BoardInfo {
  return { game, title: descriptorOf(game).boardTitle(setup, title), date };
}

function entryOf(run: Run, ref: RunRef, rank: number): BoardEntry {
  const { game, title, player, date, assisted, status, timeMs } = run;
  const seed = seedOf(run);
  const result = { [descriptorOf(game).metric.field]: amountOf(run), ...(seed !== undefined && { seed }) };
  return { game, player, status, ...result, timeMs, rank, assisted, title, date, ...ref };
}

function inOrder(words: readonly (string | undefined)[]): string[] {
  const distinct = new Set(words.filter((word) => word !== undefined));
  return [...distinct].sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** The boards, worked out afresh from the names of the runs' files, so that another process's runs show at once. */
export class Leaderboards {
  protected readonly folder: RunFolder;
  private readonly notify: OnNotice;

  constructor(
    protected readonly home: string,
    onNotice?: OnNotice,
  ) {
    this.notify = withoutRepeats(onNotice);
    this.folder = new RunFolder(home, this.notify);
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

  protected async files({ board, assisted, player, seed, bestOnly, withLosses }: Filter): Promise<RunFile[]> {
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

  protected async first(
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
      .map(({ board, game, title }) => ({
        board,
        game,
        title: descriptorOf(game).hasOldRules?.(board) ? `${title} (old rules)` : title,
      }));
  }

  protected infoFile(board: BoardId): VersionedFile<BoardInfo | null> {
    return optionalFile(
      join(this.folder.boardFolder(board), BOARD_INFO),
      'candy-board',
      infoSchema,
      this.notify,
    );
  }
}
