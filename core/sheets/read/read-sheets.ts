import { NO_SETTINGS } from '../../level/design';
import type { CellPlace } from '../address';
import { titleFromName } from '../file-names';
import { grown, heightOf, holds, widthOf } from '../find/ranges';
import { type Survey, surveyOf } from '../find/survey';
import type { Answers, LevelRefused, Message, Reading, SheetKind, SheetSource, TablePlace } from '../reading';
import { openingRows, type Sheet } from '../sheet';
import { warnOfLeftOut } from './maze/left-out';
import { warnOfOddWalls, warnOfWordsOnWalls } from './maze/odd-walls';
import { offersOf } from './maze/offers';
import { explainOthers } from './maze/other-mazes';
import { checkOutline, warnOfExtent } from './maze/outline';
import { askAbout } from './maze/questions';
import { inFull, type Maze, mazeOf } from './maze/read-maze';
import { Findings } from './messages/findings';
import { Gallery } from './messages/sheet-pictures';
import { areApart, contentsOf, drawingsOn, type Ranking, rank } from './score/ranking';
import type { Scored } from './score/score';
import { type ItemsRead, readItems } from './tables/read-items';
import { readSettings } from './tables/read-settings';
import { type ChosenTable, chooseTable, explainRest, type SheetRead } from './tables/sort-sheets';

/** A level's files, turned into cells. It can be read again and again with other answers. */
export interface ParsedFiles {
  readonly sheets: readonly Sheet[];
  /** One for each file that could not be read. */
  readonly unread: readonly Message[];
}

/** A reading, and what was found on the way to it. */
export interface ReadingDetails {
  readonly reading: Reading;
  readonly ranking: Ranking;
  readonly maze?: Maze;
  /** The item names whose effect came from an answer. */
  readonly answeredNames: readonly string[];
}

const LOOSE_ROW =
  'This looks like an item or a setting, but is not used. Put the headings name, x and y over items, and setting and value over settings.';

function reportUnsavedFormulas({ sheet, problems }: Findings, touches: (place: CellPlace) => boolean): void {
  const text =
    'This formula has no saved value. Open the file in your spreadsheet program and save it again, or type the value.';
  for (const place of sheet.unsavedFormulas) if (touches(place)) problems.add('formula', place, () => text);
}

function reportNotices({ survey, findings, mayBeMaze }: SheetRead, isUsed: boolean, { best }: Ranking): void {
  for (const { about, message } of survey.sheet.notices) {
    if (about === 'unreadable' && (!best || survey.named)) findings.problems.say(message);
    else if (about === 'unreadable' || isUsed) findings.warnings.say(message);
  }
  const drawn = (): Scored[] => [
    ...(best?.drawing.looks === survey.looks ? [best] : []),
    ...drawingsOn(survey).filter((one) => best && areApart(one, best)),
  ];
  const isDrawn = (place: CellPlace): boolean => drawn().some(({ drawing }) => holds(drawing.range, place));
  // On a tab of instructions, such a line is only an example.
  const isMostlyLoose = survey.loose.length * 2 >= openingRows(survey.sheet).length;
  for (const place of mayBeMaze && best ? survey.loose.filter((one) => !isDrawn(one)) : [])
    if (isUsed || isMostlyLoose) findings.warnings.guess(LOOSE_ROW, place);
    else findings.warnings.say(LOOSE_ROW, place);
  if (!best) reportUnsavedFormulas(findings, () => true);
}

function tablePlace({
  table: { kind, range, columns },
  survey: { sheet },
}: ChosenTable<'items'> | ChosenTable<'settings'>): TablePlace {
  const { headingRow, ...fields } = columns;
  const present = Object.entries(fields).filter(([field, column]) => field !== 'firstRow' && column >= 0);
  return {
    kind,
    file: sheet.file,
    ...(sheet.tab !== undefined && { tab: sheet.tab }),
    cells: { ...range, top: headingRow ?? range.top },
    ...(headingRow !== undefined && { headingRow }),
    columns: Object.fromEntries(present),
  };
}

/** Makes the best candidate's maze, and says what is in doubt or left out. */
function readMaze(ranking: Ranking, findings: Findings, items: ItemsRead | undefined): Maze | undefined {
  const [best] = ranking.candidates;
  const candidate = inFull(best, findings);
  if (!candidate) return undefined;
  // A formula just outside could be the maze's missing edge.
  reportUnsavedFormulas(findings, (place) =>
    holds(grown(best.drawing.range, best.terms.ring < 1 ? 1 : 0), place),
  );
  const { doubted, areWallsOpen } = askAbout(candidate, ranking, findings);
  if (areWallsOpen)
    // What is wrong with the ends and items of a guessed maze may be right in the true one.
    return mazeOf(
      candidate,
      new Findings(findings.sheet),
      items && { ...items, findings: new Findings(items.findings.sheet) },
      doubted,
    );
  warnOfLeftOut(candidate, doubted, findings, items);
  checkOutline(candidate, findings);
  warnOfOddWalls(candidate, ranking, doubted, findings);
  warnOfWordsOnWalls(candidate, doubted, findings);
  const maze = mazeOf(candidate, findings, items, doubted);
  warnOfExtent(ranking, maze, findings);
  return maze;
}

function messagesOf(
  sheets: readonly SheetRead[],
  used: readonly (readonly [SheetKind, SheetRead])[],
): Pick<LevelRefused, 'pictures'> & Record<'problems' | 'warnings', Message[]> {
  const gallery = new Gallery();
  const [problems, warnings] = (['problems', 'warnings'] as const).map((list) =>
    sheets.flatMap(({ survey, findings, tables }) => {
      const kind = used.find(([, on]) => on.findings === findings)?.[0] ?? tables[0]?.kind ?? survey.named;
      return findings[list]
        .messages()
        .map((one) => gallery.illustrate(one, survey.sheet, kind ?? 'maze-layout'));
    }),
  );
  return { problems, warnings, pictures: gallery.pictures };
}

/** Finds the drawing and the tables, gives each look a role, and puts the level together. */
export function readSheets({ sheets: all, unread }: ParsedFiles, answers: Answers): ReadingDetails {
  const namesCells = answers.cells ?? [answers.start, answers.exit].find((spot) => spot && 'row' in spot);
  const isChosen = ({ sheet }: Survey): boolean =>
    namesCells !== undefined && (all.length === 1 || (sheet.tab !== undefined && sheet.tab === answers.tab));
  const sheets = all
    .filter(({ hidden }) => !hidden)
    .map(surveyOf)
    .map((survey) => ({
      survey,
      ...contentsOf(survey, isChosen(survey)),
      findings: new Findings(survey.sheet),
    }));
  for (const { survey, findings } of sheets) if (survey.refusal) findings.problems.say(survey.refusal);

  const ranking = rank(sheets, answers);
  const chosen = ranking.best?.drawing;
  const drawnOn = sheets.find(({ survey }) => survey.looks === chosen?.looks);
  const otherMazes = chosen ? explainOthers(sheets, ranking, answers) : [];
  const items = chooseTable(sheets, 'items', drawnOn?.survey.sheet);
  const settings = chooseTable(sheets, 'settings', drawnOn?.survey.sheet);
  const tables = [items, settings].filter((one) => one !== undefined);
  const used = [
    ...(drawnOn ? [['maze-layout', drawnOn] as const] : []),
    ...tables.map((one) => [one.table.kind, one] as const),
  ];
  for (const on of sheets)
    reportNotices(
      on,
      used.some(([, one]) => one.findings === on.findings),
      ranking,
    );
  explainRest(
    sheets,
    { 'maze-layout': drawnOn?.findings, items: items?.findings, settings: settings?.findings },
    unread.length === 0,
    (survey) => drawingsOn(survey).length > 0,
  );
  for (const { table, findings } of tables) {
    const isWhole = table.rows === findings.sheet.rows;
    const { left, right } = grown(table.range, 1);
    reportUnsavedFormulas(findings, (place) =>
      isWhole ? place.column >= left && place.column <= right : holds(table.range, place),
    );
  }

  const side = chosen ? Math.max(widthOf(chosen.range), heightOf(chosen.range)) : 0;
  const itemsRead = items && readItems(items.table, items.findings, answers, side);
  const maze = drawnOn && readMaze(ranking, drawnOn.findings, itemsRead);
  const settingsRead = settings ? readSettings(settings.table, settings.findings) : NO_SETTINGS;

  const { problems: found, warnings, pictures } = messagesOf(sheets, used);
  const problems = [...unread, ...found];
  const told = { warnings, pictures, ...(otherMazes.length > 0 && { otherMazes }) };
  const outcome = { ranking, maze, answeredNames: itemsRead?.answeredNames ?? [] };
  const { start, exit } = maze?.ends ?? {};
  if (!maze || !start || !exit || problems.length > 0) {
    if (problems.length === 0)
      problems.push({
        file: all[0]?.file ?? '',
        message: 'Every tab of this workbook is hidden. Show the one with the maze.',
      });
    const questions = sheets.flatMap(({ findings }) => findings.questions);
    const readings = questions.some(({ about }) => about !== 'effect') ? offersOf(ranking, itemsRead) : [];
    return { ...outcome, reading: { ok: false, problems, questions, readings, ...told } };
  }
  const { width, height, walls } = maze.grid;
  const extraColumns = itemsRead?.extraColumns ?? [];
  const design = {
    width,
    height,
    walls,
    start,
    exit,
    items: maze.items.map(({ item }) => item),
    extraColumns,
    ...settingsRead,
  };
  const sources = used.map(
    ([
      kind,
      {
        survey: { sheet },
      },
    ]): SheetSource => ({ kind, file: sheet.file, ...(sheet.tab !== undefined && { sheet: sheet.tab }) }),
  );
  const reading: Reading = {
    ok: true,
    design,
    title: design.title || titleFromName(maze.drawing.file),
    used: [...new Set(sources.map(({ file }) => file))],
    sources,
    drawing: maze.drawing,
    origins: { ...maze.origins, items: maze.items.map(({ origin }) => origin) },
    tables: tables.map(tablePlace),
    ...told,
  };
  return { ...outcome, reading };
}
