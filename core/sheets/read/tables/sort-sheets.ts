import { quote } from '../../../text/words';
import type { Survey } from '../../find/survey';
import type { Table } from '../../find/tables';
import type { SheetKind } from '../../reading';
import { isEmpty, type Sheet } from '../../sheet';
import type { Findings } from '../messages/findings';

/** A visible sheet: what it holds, and what there is to say about it. */
export interface SheetRead {
  readonly survey: Survey;
  readonly findings: Findings;
  readonly tables: readonly Table[];
  readonly mayBeMaze: boolean;
}

export interface ChosenTable<Kind extends Table['kind']> extends SheetRead {
  readonly table: Extract<Table, { kind: Kind }>;
}

export const ONE_AT_A_TIME = 'Open one level at a time.';
const NOUNS = { 'maze-layout': 'maze', items: 'list of items', settings: 'list of settings' } as const;
export const NOT_WHAT_IT_SAYS = {
  'maze-layout':
    'This is not a grid of walls and floors. Give each tile its own cell, and colour the walls in or type x in them.',
  items:
    'This is not a list of items. Put the headings name, x and y in the first row, and one item in each row below.',
  settings:
    'This is not a list of settings. Put the headings setting and value in the first row, and one setting in each row below.',
} as const;

export function sheetName({ file, tab }: Sheet): string {
  return tab === undefined ? file : `the tab ${quote(tab)}`;
}

/** The tables of one kind that could go with a maze, the likeliest first. */
export function rankedTables<Kind extends Table['kind']>(
  sheets: readonly SheetRead[],
  kind: Kind,
  maze: Sheet | undefined,
): ChosenTable<Kind>[] {
  const own = sheets.filter(({ survey: { sheet } }) => !sheet.onlyFor || sheet.onlyFor === maze?.tab);
  const tables = own.flatMap((on) =>
    on.tables.filter((table) => table.kind === kind).map((table) => ({ ...on, table }) as ChosenTable<Kind>),
  );
  const rank = ({ survey: { sheet, named } }: SheetRead): number =>
    8 * Number(sheet.file === maze?.file) +
    4 * Number(sheet.tab === kind) +
    2 * Number(named === kind) +
    Number(sheet === maze);
  return tables.sort((one, other) => rank(other) - rank(one));
}

/** Of several tables of one kind, a workbook's give way to its best one; files of their own can't. */
export function chooseTable<Kind extends Table['kind']>(
  sheets: readonly SheetRead[],
  kind: Kind,
  maze: Sheet | undefined,
): ChosenTable<Kind> | undefined {
  const [best, ...others] = rankedTables(sheets, kind, maze);
  for (const { survey, findings, table, tables, mayBeMaze } of others) {
    const { sheet, named } = survey;
    const chosen = best.survey.sheet;
    const rival = `This is a second ${NOUNS[kind]}, besides ${sheet === chosen ? `the one in row ${best.table.range.top + 1}` : sheetName(chosen)}`;
    const isAlone = tables.length === 1 && !mayBeMaze;
    const areOwnFiles =
      chosen.tab === undefined
        ? sheet.tab === undefined && chosen !== maze
        : sheet.file !== chosen.file && !maze;
    if (isAlone && named && named !== kind) findings.problems.say(NOT_WHAT_IT_SAYS[named]);
    else if (isAlone && areOwnFiles) findings.problems.say(`${rival}. ${ONE_AT_A_TIME}`);
    else {
      const mend =
        chosen.tab === kind || !isAlone || (sheet.tab === undefined && chosen === maze)
          ? 'Put their rows together.'
          : `To use it, put it in a tab named ${quote(kind)}.`;
      findings.warnings.say(
        `${rival}, so it is not used. ${mend}`,
        isAlone ? {} : { row: table.range.top, column: table.range.left },
      );
    }
  }
  return best;
}

function explainUnknown({ sheet, problems }: Findings, asKind: SheetKind): void {
  if (problems.any) return;
  if (!isEmpty(sheet) || sheet.styles.length > 1) problems.say(NOT_WHAT_IT_SAYS[asKind]);
  else if (asKind === 'maze-layout')
    problems.say('This file is empty. Draw a maze in it: colour the walls in, or type x in them.');
  else problems.say(`This file is empty. Put the ${NOUNS[asKind]} in it, or delete the file.`);
}

/** Reports the sheets that hold nothing of a level, where they should. */
export function explainRest(
  sheets: readonly SheetRead[],
  taken: Readonly<Record<SheetKind, Findings | undefined>>,
  allFilesRead: boolean,
  isDrawn: (survey: Survey) => boolean,
): void {
  const maze = taken['maze-layout'];
  const unknown = sheets.filter(
    ({ survey, findings, tables }) =>
      findings !== maze &&
      tables.length === 0 &&
      (!maze || (survey.sheet.tab !== undefined && !survey.named) || !isDrawn(survey)),
  );
  for (const { survey, findings } of unknown) {
    const { sheet, named } = survey;
    if (sheet.tab === undefined) explainUnknown(findings, named ?? (maze ? 'items' : 'maze-layout'));
    else if (named && !taken[named] && !isEmpty(sheet)) explainUnknown(findings, named);
  }
  if (maze || !allFilesRead || sheets.length === 0 || sheets.some(({ findings }) => findings.problems.any))
    return;
  const kind = taken.items ? 'items' : 'settings';
  const likeliest = unknown.find(({ survey }) => !isEmpty(survey.sheet)) ?? unknown[0] ?? sheets[0];
  if (!taken[kind]) explainUnknown(likeliest.findings, 'maze-layout');
  taken[kind]?.problems.say(
    `This is a ${NOUNS[kind]}, but there is no maze to go with it. Open it together with the maze, a grid with x for a wall and o for floor.`,
  );
}
