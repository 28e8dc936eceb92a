import type { Choices } from '../marking/decision';
import type { Download } from '../marking/hand-ins/download';
import { grouped } from '../marking/hand-ins/grouped';
import type { HandIn, LoadedFile } from '../marking/hand-ins/hand-in';
import { fileName, folderOf } from '../marking/hand-ins/listing';
import { PICTURE } from '../marking/pupils/unpack-work';
import { isPageName } from '../page-format/page-mark';
import { titleFromName } from '../sheets/file-names';
import { count } from '../text/words';
import type { FoundMaze, ShareJob } from './share-work';
import type { SharedMaze } from './shared-maze';

export interface ClassMazes {
  /** In order of name. `pupil` is missing where the files tell nobody's. */
  readonly entries: readonly { readonly pupil?: string; readonly file: string; readonly maze: SharedMaze }[];
  readonly leftOut: readonly { readonly file: string; readonly reason: string }[];
}

interface GatherOptions {
  readonly run: (job: ShareJob) => Promise<FoundMaze[]>;
  readonly ms: number;
  /** What the teacher has settled about a pupil's files. */
  readonly choicesOf?: (key: string) => Choices;
  readonly onProgress?: (share: number) => void;
}

const isNameless = ({ key }: HandIn): boolean => key.startsWith('file:');
const isPictures = ({ platform, files }: HandIn): boolean =>
  platform === 'none' && files.every(({ own }) => PICTURE.test(own));

/** A maze is often shared into its own folder, and then isn't wanted twice. */
function withoutSharedCopies(entries: ClassMazes['entries']): ClassMazes['entries'] {
  const layout = ({ setup }: SharedMaze): string => JSON.stringify(setup);
  const sheets = new Set(entries.filter(({ file }) => !isPageName(file)).map(({ maze }) => layout(maze)));
  return entries.filter(({ file, maze }) => !isPageName(file) || !sheets.has(layout(maze)));
}

/** From a platform, each pupil gives the maze that counts. From a plain folder, every maze is taken. */
export async function gatherMazes(
  { handIns, load }: Pick<Download, 'handIns' | 'load'>,
  { run, ms, choicesOf = () => ({}), onProgress }: GatherOptions,
): Promise<ClassMazes> {
  const loadAll = async (some: readonly HandIn[]): Promise<LoadedFile[]> =>
    (await Promise.all(some.map(({ key }) => load(key)))).flat();
  const pictures = await loadAll(handIns.filter(isPictures));
  const works = handIns.filter((one) => one.files.length > 0 && !isPictures(one));
  // Files such as maze.csv and items.csv are read together, so that each maze finds its lists.
  const loose = grouped(works.filter(isNameless), ({ files }) => folderOf(files[0].path));
  const groups = [...works.filter((one) => !isNameless(one)).map((one) => [one]), ...loose.values()];
  const entries: ClassMazes['entries'][number][] = [];
  const leftOut: ClassMazes['leftOut'][number][] = [];
  for (const [index, group] of groups.entries()) {
    onProgress?.(index / groups.length);
    const [handIn] = group;
    const answers = Object.assign({}, ...group.map(({ key }) => choicesOf(key).answers));
    const { maze: chosen } = choicesOf(handIn.key);
    const everyMaze = handIn.platform === 'none' && (!chosen || group.length > 1);
    const pupil = isNameless(handIn) ? undefined : handIn.name;
    const job = { files: await loadAll(group), pictures, choices: { maze: chosen, answers }, everyMaze, ms };
    for (const one of await run(job)) {
      if ('maze' in one) entries.push({ ...one, pupil });
      else leftOut.push(one);
    }
  }
  const kept = withoutSharedCopies(entries);
  for (const { file } of entries.filter((one) => !kept.includes(one)))
    leftOut.push({ file, reason: 'The same maze is in the menu already.' });
  return { entries: kept, leftOut };
}

const lettersOf = (text: string): string => text.normalize('NFKD').replace(/\P{L}/gu, '').toLowerCase();

/**
 * The mazes of a menu. Without names it holds no text of a pupil's, since any may be a name, and the shortest maze
 * comes first, as the order of the register would tell too.
 */
export function menuOf({ entries }: ClassMazes, withNames: boolean): SharedMaze[] {
  if (withNames) {
    return entries.map(({ pupil, file, maze }) => {
      // A level's folder is often named after it, and is then no author.
      const isTitle = lettersOf(maze.title) === lettersOf(pupil ?? '');
      if (maze.title) return { ...maze, author: isTitle ? undefined : pupil };
      const own = titleFromName(fileName(file));
      const hasOthers = entries.some((other) => other.pupil === pupil && other.file !== file);
      return pupil && !hasOthers ? { ...maze, title: pupil } : { ...maze, title: own, author: pupil };
    });
  }
  const rank = ({ par }: SharedMaze): number => par?.moves ?? 0;
  return entries
    .map(({ maze }) => maze)
    .sort(
      (one, other) =>
        rank(one) - rank(other) || one.setup.rows.join().localeCompare(other.setup.rows.join(), 'en'),
    )
    .map(({ setup, par, looks, pictures }, index) => ({
      title: `Maze ${index + 1}`,
      setup,
      par,
      looks: looks.flatMap(({ x, y, picture }) => (picture === undefined ? [] : { x, y, picture })),
      pictures,
    }));
}

/** A folder's own name is part of a path, so it is never the title. */
export function menuTitle(mazes: readonly SharedMaze[]): string {
  return mazes.length === 1 ? mazes[0].title : count(mazes.length, 'maze');
}
