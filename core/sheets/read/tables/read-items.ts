import type { RowDetails } from '../../../level/design';
import { MAX_ITEMS } from '../../../level/level';
import { byFamily, IDENTITIES, type ItemRole, isTile, ROLES } from '../../../level/roles';
import { nearest } from '../../../text/nearest';
import { listOf, quote } from '../../../text/words';
import { columnName, parseCell } from '../../address';
import type { ItemColumns } from '../../find/item-columns';
import { isPiece, likelyItem, nameKey, roleOfEffect, roleOfName, textOf } from '../../find/meanings';
import type { ItemsTable } from '../../find/tables';
import { ITEMS_LIMIT } from '../../limits';
import type { Answers, Spot } from '../../reading';
import { couldBeThousands, isFilled, numberIn, type Row, tidy } from '../../sheet';
import type { Findings } from '../messages/findings';

export interface ItemRow extends RowDetails {
  readonly spot: Spot;
  readonly role: ItemRole;
  readonly row: number;
}

export interface ItemsRead {
  readonly rows: readonly ItemRow[];
  readonly extraColumns: readonly string[];
  /** The names whose effect came from an answer. */
  readonly answeredNames: readonly string[];
  readonly findings: Findings;
}

const ROWS_FOR_ENDS = 2;
const NAME_LIST = listOf(
  byFamily(ROLES).map(({ members }) => IDENTITIES[members[0]].name),
  'or',
);
const EFFECT_LIST = listOf(ROLES, 'or');
export const TOO_MANY_ITEMS = `This list is longer than the limit of ${ITEMS_LIMIT}. Delete some rows.`;

/** The columns that hold something which the game has no use for. */
function otherColumns({ rows, columns, range }: ItemsTable): number[] {
  const filled = new Set<number>();
  for (let row = columns.headingRow ?? columns.firstRow; row < rows.length; row++) {
    rows[row].forEach((cell, column) => {
      if (cell !== '' && !filled.has(column) && isFilled(cell)) filled.add(column);
    });
  }
  for (const column of [columns.name, columns.x, columns.y, columns.cell, columns.url, columns.effect])
    filled.delete(column);
  return [...filled]
    .filter((column) => column >= range.left && column <= range.right)
    .sort((one, other) => one - other);
}

function checkRowsAbove({ columns, rows }: ItemsTable, { warnings }: Findings): void {
  const above = rows.slice(0, columns.headingRow ?? columns.firstRow);
  const row = above.findLastIndex((cells) => cells.some(isFilled));
  if (row < 0) return;
  const isNamed = (column: number): boolean => /\p{L}/u.test(above[row][column] ?? '');
  if (columns.headingRow !== undefined || ![columns.x, columns.y].every(isNamed)) return;
  warnings.say(
    `These headings aren't ones that the game knows, so column ${columnName(columns.x)} is read as x and column ${columnName(columns.y)} as y. Change them to name, x and y to be sure.`,
    { row },
  );
}

/** An effect need be given only once for a name. A name that is given different ones has none. */
function effectsByName(rows: readonly Row[], columns: ItemColumns): Map<string, ItemRole | undefined> {
  const effects = new Map<string, ItemRole | undefined>();
  if (columns.effect < 0) return effects;
  for (const cells of rows.slice(columns.firstRow)) {
    if (!tidy(cells[columns.effect]) || !tidy(cells[columns.name])) continue;
    const [name, role] = [nameKey(cells[columns.name]), roleOfEffect(cells[columns.effect])];
    effects.set(name, effects.has(name) && effects.get(name) !== role ? undefined : role);
  }
  return effects;
}

class RowReader {
  readonly answeredNames: string[] = [];
  private readonly answered: ReadonlyMap<string, ItemRole>;
  private readonly given: ReadonlyMap<string, ItemRole | undefined>;
  /** Whether the columns are letters. One word among numbers is a mistake. */
  private readonly isLettered: boolean;
  private readonly roles = new Map<string, ItemRole | undefined>();

  constructor(
    private readonly rows: readonly Row[],
    private readonly columns: ItemColumns,
    private readonly findings: Findings,
    private readonly mazeSide: number,
    effects: Answers['effects'],
  ) {
    const answered = Object.entries(effects ?? {}).map(([name, role]) => [nameKey(name), role] as const);
    this.answered = new Map(answered);
    this.given = effectsByName(rows, columns);
    this.isLettered = rows.slice(columns.firstRow).every((cells) => numberIn(cells[columns.x]) === undefined);
  }

  /** A tile's x and y, a cell such as `D4`, or a column letter and a row number. */
  spot(row: number): Spot | undefined {
    const { x, y, cell } = this.columns;
    const text = (column: number): string => tidy(this.rows[row][column]);
    if (cell >= 0) {
      const place = parseCell(text(cell));
      const what = text(cell) === '' ? 'This item has no cell.' : `${quote(text(cell))} is not a cell.`;
      if (!place)
        this.findings.problems.add('not a cell', { row, column: cell }, () => `${what} Type one such as D4.`);
      return place;
    }
    const place = /^[a-z]{1,3}$/i.test(text(x)) && this.isLettered ? parseCell(text(x) + text(y)) : undefined;
    if (place) return place;
    const [across, down] = [this.coordinate(row, 'x'), this.coordinate(row, 'y')];
    return across === undefined || down === undefined ? undefined : { x: across, y: down };
  }

  private coordinate(row: number, axis: 'x' | 'y'): number | undefined {
    const column = this.columns[axis];
    const text = tidy(this.rows[row][column]);
    const number = numberIn(text);
    const report = (kind: string, message: string): undefined => {
      this.findings.problems.add(kind, { row, column }, () => message);
    };
    const counting = `Tiles are counted from 0, starting at the ${axis === 'x' ? 'left' : 'top'}.`;
    if (text === '')
      return report(`no ${axis}`, `This item has no ${axis}. Type a whole number. ${counting}`);
    if (number === undefined) {
      return report(
        'not a number',
        `${quote(text)} is not a number. Type a whole number for ${axis}. ${counting}`,
      );
    }
    if (couldBeThousands(text, this.mazeSide - 1)) {
      return report('thousands', `${quote(text)} could be two different numbers. Type it with digits only.`);
    }
    if (Number.isInteger(number)) return number;
    const choice = `${Math.floor(number)} or ${Math.ceil(number)}`;
    return report('fraction', `${quote(text)} is between two tiles. Type a whole number, such as ${choice}.`);
  }

  /** Unquoted, `3,0` falls into two cells and pushes the rest of its row along. */
  checkUnsplit(row: number): void {
    const { x, y, url, headingRow = -1 } = this.columns;
    const { problems } = this.findings;
    const [cells, column] = [this.rows[row], Math.min(x, y)];
    const [, second, third, fourth] = cells.slice(column, column + 4).map(tidy);
    if (x < 0 || Math.abs(x - y) > 1 || !/^\d+$/.test(third ?? '')) return;
    const headings = this.rows[headingRow] ?? [];
    const isTwoZeros = second === '0' && fourth === '0' && !tidy(headings[column + 3]);
    if (isTwoZeros || (url === column + 2 && cells.length > headings.length)) {
      problems.add(
        'split',
        { row, column },
        () =>
          'A comma seems to have split a number in this row over two cells. Type x and y with digits only.',
      );
    }
  }

  role(row: number, name: string): ItemRole | undefined {
    const column = this.columns.effect;
    const effect = tidy(this.rows[row][column]);
    if (effect === '') return this.roleByName(row, name);
    const role = roleOfEffect(effect);
    if (role) return role;
    this.findings.problems.add(`effect ${nameKey(effect)}`, { row, column }, () => {
      const guess = nearest(nameKey(effect), ROLES);
      return `${quote(effect)} is not an effect.${guess ? ` Did you mean ${quote(guess)}?` : ''} Type ${EFFECT_LIST}.`;
    });
    return undefined;
  }

  private lookUp(name: string): ItemRole | undefined {
    const [usual, given, answered] = [
      roleOfName(name),
      this.given.get(nameKey(name)),
      this.answered.get(nameKey(name)),
    ];
    // A level may have an item of its own under a tile's name.
    if (usual && !isTile(usual)) return usual;
    if (!given && answered) this.answeredNames.push(name);
    const { role, kind } = textOf(name);
    return given ?? answered ?? usual ?? (isPiece(role) && kind !== 'sign' ? role : undefined);
  }

  private roleByName(row: number, name: string): ItemRole | undefined {
    if (!this.roles.has(name)) this.roles.set(name, this.lookUp(name));
    const role = this.roles.get(name);
    if (role) return role;
    const { problems, questions } = this.findings;
    const place = { row, column: Math.max(0, this.columns.name) };
    if (name === '') {
      problems.add(
        'no name',
        place,
        () => 'This item has no name. Type one, such as Snickers, or delete the row.',
      );
      return undefined;
    }
    const isNew = problems.add(`name ${nameKey(name)}`, place, () => {
      const guess = likelyItem(name);
      const mend = guess
        ? `Did you mean ${quote(IDENTITIES[guess].name)}? If not,`
        : `Use a name such as ${NAME_LIST}, or`;
      return `The game has no item called ${quote(name)}. ${mend} say what it does in a column headed "effect": ${EFFECT_LIST}.`;
    });
    if (isNew) questions.push({ about: 'effect', name, suggestion: likelyItem(name) });
    return undefined;
  }
}

function couldBeNote(text: string): boolean {
  const role = roleOfName(text) ?? likelyItem(text);
  return !role || isTile(role) || text.trim().includes(' ') !== IDENTITIES[role].name.includes(' ');
}

/** The rows of an items sheet, not yet checked against the maze. */
export function readItems(
  table: ItemsTable,
  findings: Findings,
  answers: Answers,
  mazeSide: number,
): ItemsRead {
  const { columns, rows: lines } = table;
  const { problems } = findings;
  const nothing = { rows: [], extraColumns: [], answeredNames: [], findings };
  if (columns.cell < 0 && (columns.x < 0 || columns.y < 0)) {
    const missing = columns.x < 0 ? 'x' : 'y';
    problems.say(`No column is headed "${missing}". The headings should be name, x and y.`, {
      row: columns.headingRow,
    });
    return nothing;
  }
  const listed: number[] = [];
  const needed = [columns.name, columns.x, columns.y, columns.cell, columns.effect];
  for (let row = columns.firstRow; row < lines.length; row++) {
    const cells = lines[row];
    if (needed.some((column) => tidy(cells[column]))) listed.push(row);
    if (listed.length > MAX_ITEMS + ROWS_FOR_ENDS) {
      problems.say(TOO_MANY_ITEMS);
      return nothing;
    }
  }
  checkRowsAbove(table, findings);

  const others = otherColumns(table);
  const headings = lines[columns.headingRow ?? -1] ?? [];
  const reader = new RowReader(lines, columns, findings, mazeSide, answers.effects);
  const rows = listed.flatMap((row): ItemRow[] => {
    const cells = lines[row];
    const name = tidy(cells[columns.name]);
    const isRepeatedHeading =
      name !== '' && needed.every((column) => tidy(cells[column]) === tidy(headings[column]));
    if (isRepeatedHeading) return [];
    if (cells.filter(isFilled).length === 1 && name !== '' && couldBeNote(name)) {
      findings.warnings.add(
        'note',
        { row },
        () => `${quote(name)} has no x and y, so it is taken for a note. If it is an item, fill them in.`,
      );
      return [];
    }
    reader.checkUnsplit(row);
    const role = reader.role(row, name);
    const spot = reader.spot(row);
    if (!role || !spot) return [];
    const extra = others.map((column) => tidy(cells[column]));
    return [{ row, role, spot, name, url: tidy(cells[columns.url]), extra }];
  });
  const extraColumns = others.map((column) => tidy(headings[column]));
  return { rows, extraColumns, answeredNames: reader.answeredNames, findings };
}
