import { join, resolve } from 'node:path';
import { toLevel } from '../../core/level/design';
import { readAssignment } from '../../core/marking/assignment/assignment-sheet';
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
import { loadSheetFiles } from '../../core/store/levels/level-files';
import { mazeAmong } from '../../core/store/levels/level-partners';
import { levelPicture } from '../../core/store/levels/level-pictures';
import { NoPack, openPack } from '../../core/store/levels/pack-files';
import { saveOutputs } from '../../core/store/outputs';
import { pageText, workshopText } from '../../core/store/page-file';
import { count, inKilobytes } from '../../core/text/words';
import { type LevelOptions, openLevel } from '../support/level-input';
import { EXIT, fail, print, printErrors, printJson, showProgress } from '../support/output';
import { guardOf } from '../support/saving';

interface ShareOptions extends LevelOptions {
  readonly out: string;
  readonly contest?: boolean;
  readonly names?: boolean;
  readonly pack?: boolean;
  readonly title?: string;
  readonly assignment?: string;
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

async function gatherClass(path: string, { out, budget, names = false }: ShareOptions): Promise<Gathered> {
  const onProgress = (share: number): void => showProgress(`Reading the mazes, ${Math.round(100 * share)}%…`);
  // The page of an earlier run is none of the class's mazes, but a link to a sheet is.
  const opened = await openClass(path, isPageName(await realpath(out).catch(() => '')) ? [out] : []);
  const found = await gatherMazes(opened, { run: shareWork, ms: budget, onProgress }).finally(() =>
    showProgress(''),
  );
  const warnings = names
    ? []
    : ['The mazes are numbered. Use --names to show titles and names, or --pack for levels of your own.'];
  return { mazes: menuOf(found, names), leftOut: found.leftOut, warnings, inputs: opened.inputs };
}

async function gatherPack(path: string, { budget }: ShareOptions): Promise<Gathered> {
  const { title, mazes, leftOut, warnings, inputs } = await openPack(path, budget);
  return {
    title: mazes.length > 1 ? title : undefined,
    mazes,
    leftOut: leftOut.map((note) => ({ file: placeName(note), reason: note.reason })),
    warnings: warnings.map((note) => `${placeName(note)}: ${note.reason}`),
    inputs,
  };
}

const holdsClass = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isDirectory() || isZipName(path),
    () => false,
  );

/** Gives the number of bytes. */
async function savePage(
  text: string,
  inputs: ReadonlySet<string>,
  { out, force }: ShareOptions,
): Promise<number> {
  await saveOutputs([{ path: out, content: () => text, force }], guardOf(inputs));
  return Buffer.byteLength(text);
}

/** `candy share` */
export async function sharePage(files: readonly string[], options: ShareOptions): Promise<void> {
  const { out, contest = false } = options;
  const isClass = await Promise.all(files.map(holdsClass));
  if (files.length > 1 && isClass.includes(true))
    return fail(['Give one folder or zip, or the files of one level.']);
  if (files.length > 1 && options.pack) return fail(['With --pack, give one folder, zip, workbook or page.']);
  const gatherMany = options.pack ? gatherPack : isClass[0] && gatherClass;
  const gathered = await (gatherMany ? gatherMany(files[0], options) : gatherLevel(files, options)).catch(
    (error) => {
      if (!(error instanceof CannotMark || error instanceof NoPack)) throw error;
      return fail([`${files[0]} can't be shared. ${error.message}`]);
    },
  );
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
  const bytes = await savePage(await pageText(BUILT, page), gathered.inputs, options);
  const isHeavy = bytes > HANDY_BYTES && 2 * page.pictures.join('').length > bytes;
  const warnings = [...gathered.warnings, ...(isHeavy ? [HEAVY] : [])];
  const listed = page.mazes.map(({ title, author, par }) => ({ title, author, par: par?.moves ?? null }));
  return print(options, { page: resolve(out), bytes, contest, mazes: listed, leftOut, warnings }, () => [
    ...leftOutLines(gathered),
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Saved ${out}: ${count(mazes.length, 'maze')}, ${inKilobytes(bytes)}. Open it in any web browser.`,
    ...(contest ? [`It holds no hint, route or solver. ${CONTEST_LIMITS}`] : []),
  ]);
}

/** `candy share --workshop` */
export async function shareWorkshop(options: ShareOptions): Promise<void> {
  const { out } = options;
  const inputs = options.assignment ? [options.assignment] : [];
  const { files, problems } = await loadSheetFiles(inputs);
  const reading = files.length > 0 ? await readAssignment(files[0]) : undefined;
  if (reading?.ok === false) problems.push(...reading.problems);
  if (problems.length > 0) return fail(["The assignment can't be used.", ...problems.map(messageLine)]);
  const assignment = reading?.ok ? reading.assignment : null;
  const bytes = await savePage(
    await workshopText(BUILT, assignment),
    await identitiesOnDisk(inputs),
    options,
  );
  return print(options, { page: resolve(out), bytes, assignment }, () => [
    `Saved ${out}: a workshop with ${assignment ? count(assignment.length, 'check') : 'no assignment'}, ${inKilobytes(bytes)}. Pupils open it in any web browser.`,
  ]);
}
