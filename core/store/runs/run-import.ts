import type { BoardEntry, BoardQuery, ImportOutcome, ImportProgress } from '../../runs/board';
import { guestName } from '../../runs/players';
import { STATUS_WORDS } from '../../runs/result';
import { reportCsv } from '../../sheets/formats/csv-text';
import { describeDiskError } from '../disk';
import type { AddRun, RunStore } from './run-store';
import { type FileVerdict, type Found, findRunFiles, verifyFile } from './verify-files';

async function importOne(
  add: AddRun,
  checked: FileVerdict,
  locals?: readonly string[],
): Promise<ImportOutcome> {
  const { file } = checked;
  if (checked.verdict !== 'verified') return { file, outcome: 'refused', reason: checked.reason };
  try {
    const { player } = checked.run;
    const guest = locals ? guestName(locals, player) : player;
    const { ref, outcome, player: keptAs } = await add({ ...checked.run, player: guest });
    const isClaimable = guest !== player && keptAs === guest;
    return { file, outcome, board: ref.board, ...(isClaimable && { claim: { ref, player, guest } }) };
  } catch (error) {
    return { file, outcome: 'refused', reason: `It could not be saved. ${describeDiskError(error)}` };
  }
}

interface ImportOptions {
  /** The players here. A run under one of their names, or under "Player", is kept as a guest's. */
  readonly locals?: readonly string[];
  /** Stops before the next file. The runs added until then stay. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ImportProgress) => void;
}

/** Takes files and folders. Each run is played again before it ranks. */
export async function importRuns(
  store: RunStore,
  paths: readonly string[],
  { locals, signal, onProgress }: ImportOptions = {},
): Promise<ImportOutcome[]> {
  const files: Found[] = [];
  for await (const found of findRunFiles(paths)) {
    if (signal?.aborted) return [];
    files.push(found);
  }
  const add = store.startImport();
  const outcomes: ImportOutcome[] = [];
  for (const [index, found] of files.entries()) {
    if (signal?.aborted) break;
    for (const checked of await verifyFile(found)) outcomes.push(await importOne(add, checked, locals));
    onProgress?.({ done: index + 1, total: files.length });
  }
  return outcomes;
}

const CSV_HEADER = 'rank player result moves score time_ms seed assisted date title'.split(' ');

function csvRow(entry: BoardEntry): (string | number)[] {
  const { rank, player, status, moves, score, timeMs, seed, assisted, date, title } = entry;
  const result = [STATUS_WORDS[status], moves ?? '', score ?? '', timeMs];
  return [rank, player, ...result, seed ?? '', assisted ? 'yes' : 'no', date, title];
}

/** Every row that the query matches, whatever its offset and limit. */
export async function boardCsv(
  store: RunStore,
  query: Omit<BoardQuery, 'offset' | 'limit'>,
): Promise<string> {
  const { entries } = await store.page({ ...query, offset: 0, limit: Infinity });
  return reportCsv([CSV_HEADER, ...entries.map(csvRow)]);
}
