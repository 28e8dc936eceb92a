import { basename, dirname, relative, resolve, sep } from 'node:path';
import {
  noteText,
  OUTCOME_WORDS,
  overviewOf,
  sizeText,
  tallyOf,
  unreadableOverview,
} from '../../core/marking/overview';
import { type ListedLevel, levelsReport, pathOf } from '../../core/marking/reports/levels-report';
import { reportFormat } from '../../core/marking/reports/page';
import { EXTENSIONS_IN_WORDS } from '../../core/sheets/formats/formats';
import { readLevel, refusal } from '../../core/sheets/read/read-level';
import type { LevelRefused } from '../../core/sheets/reading';
import { parText } from '../../core/solver/wording';
import { identitiesOnDisk } from '../../core/store/any-names';
import { checkApartFromLevels } from '../../core/store/class/class-outputs';
import { describeDiskError } from '../../core/store/disk';
import { loadSheetFiles } from '../../core/store/levels/level-files';
import { findLevelsBelow } from '../../core/store/levels/level-folders';
import { saveOutputs } from '../../core/store/outputs';
import { count } from '../../core/text/words';
import { answersOf, messagesJson, withPictureWarnings } from '../support/level-input';
import { EXIT, fail, printJson, printLines, showProgress } from '../support/output';
import { checkBeforeMarking, guardOf } from '../support/saving';
import { type CheckOptions, checkLevel } from './check-level';

interface FoundLevel extends Omit<ListedLevel, 'overview'> {
  /** Absolute, the maze's first. */
  readonly paths: readonly string[];
}

interface CheckedLevel extends ListedLevel {
  readonly json: unknown;
  readonly exitCode: number;
}

/** A folder's exit status is the first of these that any of its levels has. */
const WORST_FIRST = [EXIT.badInput, EXIT.negative, EXIT.undecided];
const VERDICT_COLUMNS = 12;

function refused(level: FoundLevel, reading: LevelRefused): CheckedLevel {
  const { problems, warnings } = reading;
  return {
    ...level,
    overview: unreadableOverview(level.file, reading),
    json: { files: level.paths, problems: messagesJson(problems), warnings: messagesJson(warnings) },
    exitCode: EXIT.badInput,
  };
}

async function checkOne(level: FoundLevel, options: CheckOptions): Promise<CheckedLevel> {
  try {
    // Not `loadLevel`, which would list the folder again for every level in it.
    const { files, problems } = await loadSheetFiles(level.paths);
    const reading = problems.length > 0 ? refusal(problems) : await readLevel(files, answersOf(options));
    if (!reading.ok) return refused(level, reading);
    const opened = await withPictureWarnings(reading, level.paths);
    const { diagnosis, json, advice, exitCode } = checkLevel(opened, options);
    return { ...level, overview: overviewOf(opened, diagnosis), json, advice, exitCode };
  } catch (error) {
    // A level that brings down the reader or the solver, as by using up the memory, costs only its own row.
    const message = `This level could not be marked (${describeDiskError(error)}). Try opening it by itself.`;
    return refused(level, refusal([{ file: level.file, message }]));
  }
}

function linesOf(level: CheckedLevel): string[] {
  const { overview, advice = [] } = level;
  const facts = overview.maze ? [overview.title, sizeText(overview), count(overview.maze.items, 'item')] : [];
  if (overview.win) facts.push(`par ${parText(overview.win)}`);
  const heading = [pathOf(level), facts.join(', ')].filter(Boolean).join(': ');
  return [
    OUTCOME_WORDS[overview.outcome].padEnd(VERDICT_COLUMNS) + heading,
    ...[...overview.notes.map(noteText), ...advice].map((text) => ' '.repeat(VERDICT_COLUMNS + 2) + text),
  ];
}

/** `candy check FOLDER` */
export async function checkFolder(folder: string, options: CheckOptions): Promise<void> {
  const { report, force, json } = options;
  const found = await findLevelsBelow(folder).catch(describeDiskError);
  if (typeof found === 'string') return fail([`${folder} can't be read. ${found}`]);
  if (found.length === 0) {
    if (json) printJson([]);
    return fail([`There are no levels in ${folder} or below it. A level is a ${EXTENSIONS_IN_WORDS} file.`]);
  }
  const guard = guardOf(await identitiesOnDisk(report ? found.flat() : []));
  if (report) {
    await checkBeforeMarking([report], guard, options);
    await checkApartFromLevels(report);
  }

  const checked: CheckedLevel[] = [];
  for (const paths of found) {
    showProgress(`Marking ${checked.length + 1} of ${found.length}…`);
    const below = relative(folder, dirname(paths[0])).replaceAll(sep, '/');
    const result = await checkOne({ paths, folder: below, file: basename(paths[0]) }, options);
    showProgress('');
    if (!json) printLines(linesOf(result));
    checked.push(result);
  }
  const tally = tallyOf(checked.map(({ overview }) => overview.outcome)).map(({ text }) => text);
  if (json) printJson(checked.map((level) => level.json));
  else printLines(['', `${count(checked.length, 'level')}: ${tally.join(', ')}.`]);
  process.exitCode =
    WORST_FIRST.find((code) => checked.some((level) => level.exitCode === code)) ?? EXIT.fine;
  if (!report) return;
  const text = levelsReport(reportFormat(report), basename(resolve(folder)) || folder, checked);
  await saveOutputs([{ path: report, content: () => text, force }], guard);
  if (!json) printLines([`Saved the report as ${report}`]);
}
