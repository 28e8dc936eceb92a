import { toLevel } from '../level/design';
import type { Choices } from '../marking/decision';
import { maybeSheet } from '../marking/hand-ins/download';
import type { LoadedFile } from '../marking/hand-ins/hand-in';
import { MAX_PUPIL_BYTES } from '../marking/hand-ins/limits';
import { bytesOf, type Content, folderOf, isZipName, pathKey, zipListing } from '../marking/hand-ins/listing';
import { chooseWork, type OpenedWork, surveyWork } from '../marking/pupils/open-work';
import { maze } from '../rules/maze/maze';
import { MAX_PICTURE_BYTES } from '../sheets/limits';
import { solve } from '../solver/solve';
import { type SharedMaze, sharedMaze } from './shared-maze';

export interface ShareJob {
  readonly files: readonly LoadedFile[];
  /** Pictures that lie loose in the class, which a maze beside them may name. */
  readonly pictures: readonly LoadedFile[];
  readonly choices: Choices;
  /** Otherwise only the maze that counts. */
  readonly everyMaze: boolean;
  readonly ms: number;
}

/** A winnable maze, titled only by its settings, or why a file gave none. */
export type FoundMaze = { readonly file: string } & (
  | { readonly maze: SharedMaze }
  | { readonly reason: string }
);

/** Gives a smaller picture, or null for one that the game wouldn't show. */
export type Shrink = (picture: Uint8Array) => Promise<Uint8Array | null>;

const NOT_THE_ONE = 'Another of this pupil’s mazes is the one that counts.';
const REASONS = { unwinnable: 'It can’t be won.', undecided: 'No way to win it was found in time.' };

/** Looks inside a pupil's own zip too. */
async function contentAt(path: string, files: readonly LoadedFile[]): Promise<Content | undefined> {
  for (const file of files) {
    if (!('content' in file)) continue;
    const place = pathKey(file.path);
    if (place === path) return file.content;
    if (isZipName(place) && path.startsWith(`${place}/`)) {
      const inside = zipListing(await bytesOf(file.content, MAX_PUPIL_BYTES));
      return inside.find((one) => `${place}/${pathKey(one.path)}` === path)?.entry;
    }
  }
  // A platform may have put the pupil's name before each file's.
  const renamed = files.find((file) => pathKey(folderOf(file.path) + file.own) === path);
  return renamed && 'content' in renamed ? renamed.content : undefined;
}

async function found(
  { level, files: [sheet], otherFiles }: OpenedWork,
  job: ShareJob,
  shrink: Shrink,
): Promise<FoundMaze> {
  const file = (sheet ?? otherFiles[0])?.path ?? '';
  if (!level) return { file, reason: otherFiles[0]?.problem ?? 'There is no maze.' };
  if (!level.reading.ok) return { file, reason: level.reading.problems[0].message };
  const { design } = level.reading;
  const verdict = solve(maze.start(toLevel(design)), { ms: job.ms });
  if (verdict.verdict !== 'winnable') return { file, reason: REASONS[verdict.verdict] };
  const pictureOf = ({ url }: { url: string }): Promise<Uint8Array | null> =>
    contentAt(pathKey(folderOf(file) + url), [...job.files, ...job.pictures])
      .then((content) => (content ? bytesOf(content, MAX_PICTURE_BYTES) : null))
      .then((bytes) => (bytes && bytes.length <= MAX_PICTURE_BYTES ? shrink(bytes) : null))
      .catch(() => null);
  return { file, maze: await sharedMaze({ design, title: design.title }, verdict, pictureOf) };
}

/** Reads and solves the mazes among one pupil's files. */
export async function shareWork(
  job: ShareJob,
  shrink: Shrink = async (picture) => picture,
): Promise<FoundMaze[]> {
  const { files, choices, everyMaze } = job;
  const surveyed = await surveyWork(files);
  const first = await chooseWork(surveyed, choices);
  const all = [await found(first, job, shrink)];
  const counting = surveyed.find(({ path }) => path === all[0].file);
  for (const one of surveyed.filter((other) => other !== counting)) {
    const { own, path: file, kind, problem, version } = one;
    if (kind === 'maze-layout' && everyMaze)
      all.push(await found(await chooseWork(surveyed, { ...choices, maze: own }), job, shrink));
    else if (kind === 'maze-layout' && version === counting?.version) all.push({ file, reason: NOT_THE_ONE });
    else if (problem && everyMaze && maybeSheet(own)) all.push({ file, reason: problem });
  }
  return all.sort((one, other) => one.file.localeCompare(other.file, 'en', { numeric: true }));
}
