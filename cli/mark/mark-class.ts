import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { type Assignment, totalPoints } from '../../core/marking/assignment/assignment';
import { readAssignment } from '../../core/marking/assignment/assignment-sheet';
import { ClassMarker } from '../../core/marking/engine/class-marker';
import {
  columnOrQuestion,
  type GradebookAnswers,
  rosterOf,
} from '../../core/marking/gradebook/choose-column';
import { filledExtension, fillGradebook } from '../../core/marking/gradebook/fill-gradebook';
import { type Gradebook, readGradebook } from '../../core/marking/gradebook/read-gradebook';
import { CannotMark } from '../../core/marking/hand-ins/limits';
import type { PupilResult } from '../../core/marking/pupils/result';
import { classReport } from '../../core/marking/reports/class-report';
import { feedbackPages } from '../../core/marking/reports/feedback';
import { checkHandBack, handBack } from '../../core/marking/reports/hand-back';
import { reportFormat } from '../../core/marking/reports/page';
import { byRank, MOST_STARS, withRanks } from '../../core/marking/solving/solving';
import { leftOutLines, mazesToSet } from '../../core/packs/pack';
import { isWorkbookName } from '../../core/sheets/formats/formats';
import { messageLine, type SheetFile } from '../../core/sheets/reading';
import { identitiesOnDisk } from '../../core/store/any-names';
import {
  checkApartFromLevels,
  checkApartFromPupils,
  checkOutsideClass,
} from '../../core/store/class/class-outputs';
import { type ClassOnDisk, openClass } from '../../core/store/class/open-class';
import { loadSheetFiles } from '../../core/store/levels/level-files';
import { NoPack, openPack } from '../../core/store/levels/pack-files';
import { type Output, saveOutputs } from '../../core/store/outputs';
import { count } from '../../core/text/words';
import { fail, type OutputOptions, print, printErrors, printLines, showProgress } from '../support/output';
import { checkBeforeMarking, failToSave, guardOf } from '../support/saving';
import { classLines, pupilJson } from './pupil-output';
import { ThreadPool } from './thread-pool';
import { type Gift, giveRows, namingNotice } from './whose-work';

export interface MarkOptions extends OutputOptions, GradebookAnswers {
  readonly assignment?: string;
  readonly mazes?: string;
  readonly contest?: boolean;
  readonly report?: string;
  readonly feedback?: string;
  readonly handBack?: string;
  readonly gradebook?: string;
  readonly give?: readonly Gift[];
  readonly namePart?: number;
  readonly out?: string;
  readonly force?: boolean;
  readonly budget: number;
  readonly jobs?: number;
}

const ANSWERED_BY = { column: '--column NAME', outOf: '--out-of NUMBER', unlocked: '--unlocked WORD' };

/** Puts what was being done before the cause of a refusal. */
async function saying<Result>(lead: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof CannotMark || error instanceof NoPack
      ? new CannotMark(`${lead} ${error.message}`)
      : error;
  }
}

async function loadFile(path: string): Promise<SheetFile> {
  const { files, problems } = await loadSheetFiles([path]);
  if (problems.length > 0) throw new CannotMark(problems[0].message);
  return files[0];
}

async function loadAssignment(path: string): Promise<Assignment> {
  const reading = await readAssignment(await loadFile(path));
  if (!reading.ok) throw new CannotMark(reading.problems.map(messageLine).join(' '));
  return reading.assignment;
}

async function loadGradebook(
  path: string,
  options: MarkOptions,
  opened: ClassOnDisk,
  total: number,
): Promise<Gradebook> {
  const { outOf, out = '' } = options;
  const names = opened.handIns.map(({ name }) => name);
  const gradebook = await readGradebook(await loadFile(path), names);
  const asked = columnOrQuestion(gradebook, options, total);
  if ('about' in asked) throw new CannotMark(`${asked.text} Use ${ANSWERED_BY[asked.about]}.`);
  if (outOf && gradebook.worksheet)
    throw new CannotMark('It says what its grades are out of, so leave out --out-of.');
  const extension = filledExtension(gradebook);
  if (isWorkbookName(`.${extension}`) ? extname(out).toLowerCase() !== `.${extension}` : isWorkbookName(out))
    throw new CannotMark(`Its copy is a .${extension} file, so give --out a name that ends so.`);
  return { ...gradebook, ...rosterOf(gradebook, { ...options, column: asked.heading }) };
}

function reportsOf(
  { report, feedback }: MarkOptions,
  name: string,
  results: readonly PupilResult[],
): Output[] {
  const pages = feedback ? feedbackPages(results) : [];
  return [
    ...(report ? [{ path: report, content: () => classReport(reportFormat(report), name, results) }] : []),
    ...pages.map(({ fileName, text }) => ({ path: join(feedback ?? '', fileName), content: text })),
  ];
}

async function markAndSave(path: string, options: MarkOptions): Promise<void> {
  const { assignment: sheet, gradebook: book, report, feedback, out, namePart, force } = options;
  const { mazes: packPath, handBack: zipPath } = options;
  const assignment = sheet
    ? await saying(`The assignment ${sheet} can't be used.`, () => loadAssignment(sheet))
    : [];
  const noMazes = `The mazes in ${packPath} can't be used.`;
  const pack = packPath ? await saying(noMazes, () => openPack(packPath, options.budget)) : undefined;
  const mazes = pack && (await saying(noMazes, () => mazesToSet(pack)));
  const total = mazes ? MOST_STARS * mazes.length : totalPoints(assignment);
  const teachersFiles = [sheet, book, packPath].filter((one) => one !== undefined);
  const found = await saying(`${path} can't be marked.`, () => openClass(path, teachersFiles));
  const unusable = `The gradebook ${book} can't be filled.`;
  const gradebook = book
    ? await saying(unusable, () => loadGradebook(book, options, found, total))
    : undefined;
  const opened = { ...found, ...(found.naming && found.named({ namePart, roster: gradebook })) };
  const naming = namingNotice(opened.naming, namePart);
  const marker: ClassMarker = new ClassMarker({
    download: opened,
    pool: new ThreadPool(options.jobs ?? availableParallelism()),
    assignment,
    mazes,
    budgetMs: options.budget,
    onChange() {
      const { marked, pupils, running } = marker.progress;
      showProgress(running ? `Marked ${marked} of ${pupils}…` : '');
    },
  });
  marker.setGradebook(gradebook);
  if (gradebook) giveRows(marker, gradebook, options.give ?? []);
  const guard = guardOf(
    new Set([...opened.inputs, ...(pack?.inputs ?? []), ...(await identitiesOnDisk(teachersFiles))]),
  );
  const planned = reportsOf(options, opened.name, marker.results()).map(({ path }) => path);
  await checkBeforeMarking(planned, guard, options);
  if (report) await checkApartFromLevels(report);
  if (feedback) await checkApartFromPupils(feedback, opened.path);
  for (const file of [out, zipPath]) if (file) await checkOutsideClass(file, opened.path);
  if (zipPath) checkHandBack(marker.results());

  await marker.mark();
  const results = withRanks(marker.results());
  if (options.contest) results.sort(byRank);
  const filled = gradebook && (await saying(unusable, () => fillGradebook(gradebook, results, options)));
  const made = [
    ...(zipPath ? [{ path: zipPath, ...handBack(results) }] : []),
    ...(filled && out ? [{ path: out, ...filled }] : []),
  ];
  const outputs = made.map(({ path, bytes }): Output => ({ path, content: () => bytes }));
  outputs.push(...reportsOf(options, opened.name, results));
  await saveOutputs(
    outputs.map((output) => ({ ...output, force })),
    guard,
  );
  print(options, results.map(pupilJson), () => [
    ...classLines(results),
    ...(report ? [`Saved the report as ${report}`] : []),
    ...(feedback ? [`Saved ${count(results.length, 'feedback page')} in ${feedback}`] : []),
    ...made.map(({ path, holds }) => `Saved ${path}, with ${holds}`),
  ]);
  const notices = [...leftOutLines(pack?.leftOut ?? []), ...naming, ...made.flatMap((one) => one.notices)];
  if (notices.length > 0) (options.json ? printErrors : printLines)(notices);
}

/** `candy mark` */
export async function markClass(path: string, options: MarkOptions): Promise<void> {
  await markAndSave(path, options).catch((error) =>
    error instanceof CannotMark ? fail([error.message]) : failToSave(error),
  );
}
