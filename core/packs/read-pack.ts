import { toLevel } from '../level/design';
import { presentationOf } from '../level/presentation';
import { fileName, folderOf, pathKey } from '../marking/hand-ins/listing';
import { readPageData } from '../page-format/page-data';
import { isPageName } from '../page-format/page-mark';
import { maze } from '../rules/maze/maze';
import { sharedMaze } from '../sharing/shared-maze';
import { isBuiltInPicture } from '../sheets/find/meanings';
import { decodeText } from '../sheets/formats/decode-text';
import { failure } from '../sheets/formats/sheets-of';
import { PICTURE_LIMIT } from '../sheets/limits';
import { parseFiles, refusal } from '../sheets/read/read-level';
import type { ParsedFiles } from '../sheets/read/read-sheets';
import { recall } from '../sheets/read/remembered';
import { type Answers, type Message, messageLine, type Reading, type SheetFile } from '../sheets/reading';
import { solve } from '../solver/solve';
import { quote } from '../text/words';
import { type MazeTab, mazeTabs } from './maze-tabs';
import {
  answersAt,
  MAX_PACK_MAZES,
  type Pack,
  type PackAnswers,
  type PackMaze,
  type PackNote,
  type PackPlace,
  packOfPage,
} from './pack';

interface PackLevel extends PackPlace {
  readonly files: readonly SheetFile[];
  /** One for each file that could not be fetched. */
  readonly problems: readonly Message[];
  /** About the sheets beside it. */
  readonly warnings?: readonly Message[];
  readonly answers: Answers;
}

/** A pack's files, unread. Plain data, for a worker. */
export interface PackFiles extends PackAnswers {
  readonly title: string;
  /** In playing order. */
  readonly levels: readonly PackLevel[];
  /** By `pathKey`. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

interface ReadOptions {
  /** How long to search each maze. */
  readonly ms: number;
  readonly shrink?: (picture: Uint8Array) => Promise<Uint8Array | null>;
  readonly onProgress?: (share: number) => void;
  readonly onPictureNamed?: (key: string) => void;
}

const IN_DOUBT = 'It can be read in more than one way.';
const NO_PICTURE = `is not in the pack, or is no PNG or JPEG under ${PICTURE_LIMIT}, so the built-in one is shown.`;
const TOO_MANY = `A pack holds ${MAX_PACK_MAZES} mazes at most.`;

function readSafely(parsed: ParsedFiles, answers: Answers, file: string): Reading {
  try {
    return recall(parsed, answers).reading;
  } catch (error) {
    return refusal([failure(file, error)]);
  }
}

/** A message, after as much of its place as the note's own doesn't give. */
function noteOf(place: PackPlace, { file, sheet, ...message }: Message): PackNote {
  const where = {
    file: file === fileName(place.file) ? '' : file,
    sheet: sheet === place.tab ? undefined : sheet,
  };
  return { ...place, reason: messageLine({ ...message, ...where }) };
}

/** Reads and solves each maze. One that is in doubt is left out, unless the user has answered for it. */
export async function readPack(
  given: PackFiles,
  { ms, shrink, onProgress, onPictureNamed }: ReadOptions,
): Promise<Pack> {
  let { title } = given;
  const mazes: PackMaze[] = [];
  const leftOut: PackNote[] = [];
  const warnings: PackNote[] = [];

  async function add(place: PackPlace, parsed: ParsedFiles & Partial<MazeTab>): Promise<unknown> {
    if (mazes.length >= MAX_PACK_MAZES) return leftOut.push({ ...place, reason: TOO_MANY });
    const reading = readSafely(parsed, answersAt(given, place), fileName(place.file));
    if (!reading.ok) {
      const { reason } = noteOf(place, reading.problems[0]);
      return leftOut.push({
        ...place,
        reason: reading.readings.length > 1 ? `${IN_DOUBT} ${reason}` : reason,
        ...(reading.questions.length > 0 && parsed.unread.length === 0 && { isInDoubt: true }),
      });
    }
    const { design } = reading;
    const verdict = solve(maze.start(toLevel(design)), { ms });
    if (verdict.verdict === 'unwinnable') return leftOut.push({ ...place, reason: 'It can’t be won.' });
    if (verdict.verdict === 'undecided')
      warnings.push({ ...place, reason: 'No way to win it was found in time, so it has no par.' });
    warnings.push(...reading.warnings.map((warning) => noteOf(place, warning)));
    const folder = folderOf(place.file);
    const isBare = !design.title && reading.title === 'Maze';
    const named = (isBare && fileName(folder.slice(0, -1))) || reading.title;
    const own = place.tab === undefined ? named : (parsed.hasOwnSettings && design.title) || place.tab;
    const shared = await sharedMaze({ design, title: own }, verdict, async ({ url }) => {
      const key = pathKey(folder + url);
      onPictureNamed?.(key);
      const found = given.pictures.get(key) ?? null;
      const picture = found && shrink ? await shrink(found) : found;
      if (!picture && !isBuiltInPicture(url))
        warnings.push({ ...place, reason: `The picture ${quote(url)} ${NO_PICTURE}` });
      return picture;
    });
    return mazes.push({ ...shared, ...presentationOf(design), ...place });
  }

  for (const [index, { file, files, problems, warnings: beside = [] }] of given.levels.entries()) {
    onProgress?.(index / given.levels.length);
    warnings.push(...beside.map((warning) => noteOf({ file }, warning)));
    if (problems.length > 0) leftOut.push(noteOf({ file }, problems[0]));
    else if (isPageName(file)) {
      try {
        const page = packOfPage(readPageData(decodeText(files[0].bytes).text), file);
        mazes.push(...page.mazes);
        if (given.levels.length === 1) title = page.title;
      } catch (error) {
        leftOut.push({ file, reason: (error as Error).message });
      }
    } else {
      const parsed = await parseFiles(files);
      const { mazes: tabs, unused } = mazeTabs(parsed);
      warnings.push(...unused.map((note) => ({ file, ...note })));
      for (const one of tabs) await add({ file, tab: one.tab }, one);
      if (tabs.length === 0) await add({ file }, parsed);
    }
  }
  return { title, mazes, leftOut, warnings };
}

/** By `pathKey`. A pack may lie among any number of photographs, so its sheets are read first, with no search. */
export async function picturesNamed(files: PackFiles): Promise<string[]> {
  const named = new Set<string>();
  await readPack(files, { ms: 0, onPictureNamed: (key) => named.add(key) });
  return [...named];
}
