import { basename } from 'node:path';
import * as z from 'zod/mini';
import type { ImportResult, RunCalls } from '../../core/bridge/run-calls';
import type { BoardId } from '../../core/runs/board';
import { encodeRun, runFileName } from '../../core/runs/run-file';
import { contestSchema, runSchema } from '../../core/runs/run-schema';
import { fewAtOnce } from '../../core/store/disk';
import { saveOutputs } from '../../core/store/outputs';
import { boardCsv, importRuns } from '../../core/store/runs/run-import';
import { boardOf, isBoardId } from '../../core/store/runs/run-names';
import { type Handlers, handler, noPayload } from '../page/handler';
import { push } from '../page/page';
import { pathsOf, tokenSchema } from '../page/tokens';
import { records } from '../stored/records';
import { chooseToOpen, chooseToSave } from '../window/dialogs';

const store = records.runs;

const RUN_FILES = [{ name: 'Runs', extensions: ['json'] }];

const text = z.string().check(z.maxLength(1000));
const board = z.string().check(z.refine(isBoardId));
const ref = z.object({ board, id: z.string().check(z.regex(/^[\w-]{1,100}$/)) });
const query = z.object({
  board,
  assisted: z.boolean(),
  player: z.optional(text),
  seed: z.optional(text),
  bestOnly: z.optional(z.boolean()),
  offset: z.int().check(z.gte(0)),
  limit: z.int().check(z.gte(1), z.lte(100)),
});

async function fewestMoves(board: BoardId, player: string, assisted: boolean): Promise<number | null> {
  const [best] = (await store.page({ board, player, assisted, offset: 0, limit: 1 })).entries;
  return best?.moves ?? null;
}

const PROGRESS_EVERY_MS = 100;
let importing: AbortController | undefined;

async function importWithProgress(paths: readonly string[]): Promise<ImportResult> {
  importing = new AbortController();
  const { signal } = importing;
  let toldAt = 0;
  push('importProgress', null);
  const outcomes = await importRuns(store, paths, {
    locals: (await records.players.read()).names,
    signal,
    onProgress: (progress) => {
      if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
      toldAt = performance.now();
      push('importProgress', progress);
    },
  });
  return {
    outcomes: outcomes.map((outcome) => ({ ...outcome, file: basename(outcome.file) })),
    cancelled: signal.aborted,
  };
}

/** Gives the name that the user chose, or null. */
async function saveAs(title: string, name: string, text: string): Promise<string | null> {
  const path = await chooseToSave(title, name);
  if (path) await saveOutputs([{ path, content: () => text, force: true }], { givesAway: true });
  return path && basename(path);
}

export const handlers: Handlers<RunCalls> = {
  'runs.save': handler(runSchema, (run) => store.save(run)),
  'runs.rename': handler(z.object({ ref, player: text }), (change) =>
    records.giveRun(change.ref, change.player),
  ),
  'runs.count': handler(text, (player) => store.count(player)),
  'runs.placeOf': handler(z.object({ ref, assisted: z.boolean() }), (run) =>
    store.placeOf(run.ref, run.assisted),
  ),
  'runs.read': handler(ref, (wanted) => store.read(wanted)),
  'runs.boardOf': handler(contestSchema, boardOf),
  'runs.boards': handler(noPayload, async () => {
    await store.tidy();
    return store.boards();
  }),
  'runs.titled': handler(z.readonly(z.array(text)), (titles) => store.titled(titles)),
  'runs.page': handler(query, (wanted) => store.page(wanted)),
  'runs.facets': handler(board, (wanted) => store.facets(wanted)),
  'runs.bestMoves': handler(
    z.object({ boards: z.readonly(z.array(board)), player: text }),
    ({ boards, player }) =>
      fewAtOnce(boards, async (id) => ({
        unassisted: await fewestMoves(id, player, false),
        assisted: await fewestMoves(id, player, true),
      })),
  ),
  'runs.clear': handler(z.object({ board, title: text }), (wanted) =>
    records.clearBoard(wanted.board, wanted.title),
  ),
  'runs.bin': handler(noPayload, () => records.bin()),
  'runs.restore': handler(z.uuid(), (id) => records.restore(id)),
  'runs.import': handler(
    z.union([z.enum(['files', 'folder']), z.object({ token: tokenSchema })]),
    async (from) => {
      if (typeof from === 'object') return importWithProgress(pathsOf(from.token));
      const paths = await chooseToOpen(
        from === 'files'
          ? { title: 'Import runs', properties: ['openFile', 'multiSelections'], filters: RUN_FILES }
          : { title: 'Import a folder of runs', properties: ['openDirectory'] },
      );
      return paths.length === 0 ? null : importWithProgress(paths);
    },
  ),
  'runs.cancelImport': handler(noPayload, () => importing?.abort()),
  'runs.export': handler(ref, async (wanted) => {
    const run = await store.read(wanted);
    return saveAs('Export the run', runFileName(run), encodeRun(run));
  }),
  'runs.exportBoard': handler(z.object({ query, title: z.string() }), async ({ query, title }) =>
    saveAs('Export the board', `${title.slice(0, 80)} - scores.csv`, await boardCsv(store, query)),
  ),
};
