import * as z from 'zod/mini';
import { GAME_IDS, GAME_NAMES } from '../games/names';
import { MAX_ITEMS } from '../level/level';
import { asFileName, withCommas } from '../text/words';
import { parseJson } from './json';
import { describeResult } from './result';
import { RUN_FORMAT, RUN_VERSION, type Run } from './run';
import { newestRules } from './run-rules';
import { runSchema } from './run-schema';

export const MAX_RUN_MEGABYTES = 32;

/** An item takes one bracket and three colons, and the rest of a run takes a few dozen. */
const MAX_PARTS = 5 * MAX_ITEMS;
const PART_MARKS = new TextEncoder().encode('[{:');

export interface UnreadableRun {
  readonly fault: 'damaged' | 'newer';
  readonly reason: string;
}

/** All that a later version promises to keep in place. */
const headerSchema = z.object({
  format: z.literal(RUN_FORMAT),
  version: z.optional(z.unknown()),
  game: z.optional(z.unknown()),
  rulesVersion: z.optional(z.unknown()),
});

const RUNS_FORMAT = 'candy-runs';
const MAX_RUNS_IN_FILE = 2000;
const severalSchema = z.object({
  format: z.literal(RUNS_FORMAT),
  version: z.number(),
  runs: z.catch(z.array(z.unknown()).check(z.minLength(1)), [null]),
});

const NEWER: UnreadableRun = {
  fault: 'newer',
  reason: 'It is from a newer version of the game. Update the game to open it.',
};

function isNewer({ version, game, rulesVersion }: z.infer<typeof headerSchema>): boolean {
  const known = GAME_IDS.find((id) => id === game);
  return (
    (typeof version === 'number' && version > RUN_VERSION) ||
    (known !== undefined &&
      typeof rulesVersion === 'number' &&
      rulesVersion > newestRules(known).rulesVersion)
  );
}

function damaged(reason: string): UnreadableRun {
  return { fault: 'damaged', reason };
}

export function parseRun(json: unknown): Run | UnreadableRun {
  const header = headerSchema.safeParse(json);
  if (!header.success) return damaged('It is not a Captured by Candy run.');
  if (isNewer(header.data)) return NEWER;
  const run = runSchema.safeParse(json);
  if (run.success) return { ...run.data, version: RUN_VERSION };
  return damaged(`It is damaged: "${run.error.issues[0].path.join('.')}" is missing or not valid.`);
}

/** Parsing millions of lists, objects or keys would take gigabytes, so they are counted first. */
function hasTooManyParts(bytes: Uint8Array): boolean {
  let parts = 0;
  for (const mark of PART_MARKS) {
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
      if (++parts > MAX_PARTS) return true;
    }
  }
  return false;
}

function decoded<Result>(bytes: Uint8Array, parse: (json: unknown) => Result): Result | UnreadableRun {
  if (bytes.length === 0) return damaged('It is empty.');
  if (hasTooManyParts(bytes)) return damaged('It is too large: it has more parts than any run.');
  const json = parseJson(bytes);
  return json === undefined ? damaged('It is damaged, or not a run: it is not valid JSON.') : parse(json);
}

export function decodeRun(bytes: Uint8Array): Run | UnreadableRun {
  return decoded(bytes, parseRun);
}

/** The runs in a file of one or of several. */
export function decodeRuns(bytes: Uint8Array): (Run | UnreadableRun)[] {
  const parse = (json: unknown): (Run | UnreadableRun)[] => {
    const { version = 1, runs = [json] } = severalSchema.safeParse(json).data ?? {};
    if (runs.length > MAX_RUNS_IN_FILE)
      return [damaged(`It holds more than ${withCommas(MAX_RUNS_IN_FILE)} runs.`)];
    return version > 1 ? [NEWER] : runs.map(parseRun);
  };
  return [decoded(bytes, parse)].flat();
}

export function encodeRun(run: Run): string {
  return `${JSON.stringify(run)}\n`;
}

export function encodeRuns(runs: readonly Run[]): string {
  return runs.length === 1
    ? encodeRun(runs[0])
    : `${JSON.stringify({ format: RUNS_FORMAT, version: 1, runs })}\n`;
}

/** A name that every system accepts, such as "Shop - Red - won in 8 moves.json". */
export function runFileName(run: Run, result = describeResult(run)): string {
  const [first, second] = [run.title, run.player].map(asFileName);
  return `${[first || GAME_NAMES[run.game], second, result].filter(Boolean).join(' - ')}.json`;
}
