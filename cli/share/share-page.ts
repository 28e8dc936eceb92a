import { join, resolve } from 'node:path';
import { toLevel } from '../../core/level/design';
import { CannotMark } from '../../core/marking/hand-ins/limits';
import { isZipName } from '../../core/marking/hand-ins/listing';
import { holdsSeveralMazes } from '../../core/packs/maze-tabs';
import { placeName } from '../../core/packs/pack';
import { isPageName } from '../../core/page-format/page-mark';
import { maze } from '../../core/rules/maze/maze';
import { type ClassMazes, gatherMazes, menuOf, menuTitle } from '../../core/sharing/share-class';
import { shareWork } from '../../core/sharing/share-work';
import {
  CONTEST_LIMITS,
  doubtAbout,
  pageOf,
  type SharedMaze,
  sharedMaze,
} from '../../core/sharing/shared-maze';
import { messageLine } from '../../core/sheets/reading';
import { solve } from '../../core/solver/solve';
import { identitiesOnDisk, realpath, stat } from '../../core/store/any-names';
import { openClass } from '../../core/store/class/open-class';
import { levelPicture, loadSheetFiles } from '../../core/store/levels/level-files';
import { mazeAmong } from '../../core/store/levels/level-partners';
import { NoPack, openPack } from '../../core/store/levels/pack-files';
import { saveOutputs } from '../../core/store/outputs';
import { pageText } from '../../core/store/page-file';
import { count, withCommas } from '../../core/text/words';
import { type LevelOptions, openLevel } from '../support/level-input';
import { EXIT, fail, print, printErrors, printJson, showProgress } from '../support/output';
import { failToSave, guardOf } from '../support/saving';

interface ShareOptions extends LevelOptions {
  readonly out: string;
  readonly contest?: boolean;
  readonly names?: boolean;
  readonly pack?: boolean;
  readonly title?: string;
  readonly force?: boolean;
  readonly budget: number;
}

interface Gathered {
  readonly title?: string;
  readonly mazes: readonly SharedMaze[];
  readonly leftOut: ClassMazes['leftOut'];
  readonly warnings: readonly string[];
  readonly inputs: ReadonlySet<string>;
}

/** Above the folder that this file is built into. */
const BUILT = join(import.meta.dirname, '..');

const HANDY_BYTES = 1_000_000;
const HEAVY =
  'The pictures take the page past 1 MB. Use smaller ones, or Share in the app, which shrinks them.';

const leftOutLines = ({ leftOut }: Gathered): string[] =>
  leftOut.map(({ file, reason }) => `Left out ${file}: ${reason}`);

async function gatherLevel(files: readonly string[], options: ShareOptions): Promise<Gathered | undefined> {
  const opened = await openLevel(files, options);
  if (!opened) {
    const { files: sheets } = await loadSheetFiles(files);
    if (!options.json && sheets.length === 1 && (await holdsSeveralMazes(sheets)))
      printErrors(['To share all its mazes, add --pack.']);
    return undefined;
  }
  const verdict = solve(maze.start(toLevel(opened.design)), { ms: options.budget });
  const shared = await sharedMaze(opened, verdict, ({ url }) => levelPicture(mazeAmong(opened.paths), url));
  const warnings = [...opened.warnings.map(messageLine), doubtAbout(verdict)].filter(
    (one) => one !== undefined,
  );
  return { mazes: [shared], leftOut: [], warnings, inputs: await identitiesOnDisk(opened.paths) };
}

async function gatherClass(
  path: string,
  { out, budget, names = false }: ShareOptions,
): Promise<Gathered | undefined> {
  try {
    const onProgress = (share: number): void =>
      showProgress(`Reading the mazes, ${Math.round(100 * share)}%…`);
    // The page of an earlier run is none of the class's mazes, but a link to a sheet is.
    const opened = await openClass(path, isPageName(await realpath(out).catch(() => '')) ? [out] : []);
    const found = await gatherMazes(opened, { run: shareWork, ms: budget, onProgress });
    const warnings = names
      ? []
      : ['The mazes are numbered. Use --names to show titles and names, or --pack for levels of your own.'];
    return { mazes: menuOf(found, names), leftOut: found.leftOut, warnings, inputs: opened.inputs };
  } catch (error) {
    if (error instanceof CannotMark) return fail([`${path} can't be shared. ${error.message}`]);
    throw error;
  } finally {
    showProgress('');
  }
}

async function gatherPack(path: string, { budget }: ShareOptions): Promise<Gathered | undefined> {
  try {
    const { title, mazes, leftOut, warnings, inputs } = await openPack(path, budget);
    return {
      title: mazes.length > 1 ? title : undefined,
      mazes,
      leftOut: leftOut.map((note) => ({ file: placeName(note), reason: note.reason })),
      warnings: warnings.map((note) => `${placeName(note)}: ${note.reason}`),
      inputs,
    };
  } catch (error) {
    if (error instanceof NoPack) return fail([`${path} can't be shared. ${error.message}`]);
    throw error;
  }
}

/** `candy share` */
export async function sharePage(files: readonly string[], options: ShareOptions): Promise<void> {
  const { out, force, contest = false } = options;
  const isClass = await Promise.all(
    files.map((path) =>
      stat(path).then(
        (found) => found.isDirectory() || isZipName(path),
        () => false,
      ),
    ),
  );
  if (files.length > 1 && isClass.includes(true))
    return fail(['Give one folder or zip, or the files of one level.']);
  if (files.length > 1 && options.pack) return fail(['With --pack, give one folder, zip, workbook or page.']);
  const gatherMany = options.pack ? gatherPack : isClass[0] && gatherClass;
  const gathered = await (gatherMany ? gatherMany(files[0], options) : gatherLevel(files, options));
  if (!gathered) return undefined;
  const { mazes, leftOut } = gathered;
  if (mazes.length === 0) {
    if (options.json) printJson({ page: null, mazes, leftOut });
    return fail(
      [...leftOutLines(gathered), `${files[0]} holds no maze that can be won, so no page was saved.`],
      EXIT.negative,
    );
  }

  const page = pageOf(options.title || gathered.title || menuTitle(mazes), mazes, contest);
  const text = await pageText(BUILT, page);
  try {
    await saveOutputs([{ path: out, content: () => text, force }], guardOf(gathered.inputs));
  } catch (error) {
    return failToSave(error);
  }
  const bytes = Buffer.byteLength(text);
  const isHeavy = bytes > HANDY_BYTES && 2 * page.pictures.join('').length > bytes;
  const warnings = [...gathered.warnings, ...(isHeavy ? [HEAVY] : [])];
  const listed = page.mazes.map(({ title, author, par }) => ({ title, author, par: par?.moves ?? null }));
  return print(options, { page: resolve(out), bytes, contest, mazes: listed, leftOut, warnings }, () => [
    ...leftOutLines(gathered),
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Saved ${out}: ${count(mazes.length, 'maze')}, ${withCommas(Math.ceil(bytes / 1000))} kB. Open it in any web browser.`,
    ...(contest ? [`It holds no hint, route or solver. ${CONTEST_LIMITS}`] : []),
  ]);
}
