import type { LevelFiles } from '../../../../core/bridge/level-calls';
import { warningsWith } from '../../../../core/bridge/own-pictures';
import type { FoundAssignment } from '../../../../core/marking/assignment/assignment-sheet';
import type { AnsweredReading } from '../../../../core/sheets/read/read-level';
import { NO_OWN_SPRITES, type OwnSprites } from '../../../kit/maze-art/items';
import { call } from '../../../platform/host';
import { type JobOptions, runJob } from '../../../platform/jobs';
import { loadOwnPictures } from './own-sprites';

export interface LoadedLevel extends AnsweredReading {
  readonly source: LevelFiles;
  readonly ownSprites: OwnSprites;
  /** Set where the files are no level, and one is an assignment. */
  readonly assignment?: FoundAssignment;
  /** Set for a workbook or a page of several mazes, none of which the user has chosen. */
  readonly isPack?: boolean;
  /** Set for files that each hold a maze. */
  readonly isSeveral?: boolean;
}

interface ReadOptions extends JobOptions {
  /** Called before the reading of files so large that it is sure to take a while. */
  readonly onLarge?: () => void;
}

const LARGE_BYTES = 2_000_000;
/** A larger file isn't read a second time to see whether it is an assignment. */
const LARGEST_ASSIGNMENT_BYTES = 100_000;

/** Reads sheets off the UI thread. */
export async function readFiles(source: LevelFiles, options: ReadOptions = {}): Promise<LoadedLevel> {
  const { files, problems, warnings = [], answers } = source;
  if (files.some(({ bytes }) => bytes.length > LARGE_BYTES)) options.onLarge?.();
  const read: AnsweredReading =
    problems.length > 0
      ? { reading: { ok: false, problems, questions: [], readings: [], warnings: [] }, isAnswered: false }
      : await runJob('readLevel', { files, answers }, options);
  const reading = { ...read.reading, warnings: [...warnings, ...read.reading.warnings] };
  const small = reading.ok ? [] : files.filter(({ bytes }) => bytes.length <= LARGEST_ASSIGNMENT_BYTES);
  const assignment = small.length > 0 ? await runJob('findAssignment', small, options) : undefined;
  return { ...read, reading, source, assignment, ownSprites: NO_OWN_SPRITES };
}

/** The level as it is on disk now, with its own pictures. */
export async function loadLevel(token: string, options: ReadOptions = {}): Promise<LoadedLevel> {
  const source = await call('levels.load', token);
  const read = await readFiles(source, options);
  const { reading, isAnswered } = read;
  // A tab named `items` goes with one maze, so the others are rough work.
  const hasOwnItems =
    reading.ok && reading.sources.some(({ kind, sheet }) => kind === 'items' && sheet === kind);
  const mayBePack = source.files.length === 1 && reading.otherMazes && !isAnswered && !hasOwnItems;
  const isPack = mayBePack && (await runJob('isPack', source.files, options));
  // A file whose lists the level uses is part of it, whatever else is drawn there.
  const isSeveral = reading.otherMazes?.includes('own file') && (!reading.ok || reading.used.length === 1);
  const loaded = { ...read, isPack, isSeveral };
  if (!reading.ok) return loaded;
  const { sprites, faults } = await loadOwnPictures(
    (url) => call('levels.picture', { token, url }),
    reading.design,
    options.signal,
  );
  const warnings = warningsWith(reading, faults);
  return { ...loaded, reading: { ...reading, warnings }, ownSprites: sprites };
}
