import { type Grid, MAX_SIDE, type Point, type Size } from '../level/level';
import type { End } from '../level/roles';
import { areAlike, endOfColour, isDark, lightnessOf } from '../sheets/find/colours';
import { type CellLook, LookGrid } from '../sheets/find/looks';
import { DIGIT_ENDS, isBit, isEnd } from '../sheets/find/meanings';
import { span } from '../sheets/find/ranges';
import type { Copied } from '../sheets/formats/copied-cells';
import { sheetsOf } from '../sheets/formats/sheets-of';
import { MAZE_LIMIT } from '../sheets/limits';
import type { Role } from '../sheets/reading';
import type { Sheet } from '../sheets/sheet';
import { quote } from '../text/words';
import type { Clip } from './clip';
import { EditRefused } from './items';

export type WallDigit = '0' | '1';

const [WALL, FLOOR, TAB, LINE_END] = new TextEncoder().encode('xo\t\n');

/** Cells as a spreadsheet puts them on the clipboard. */
export function clipText({ width, walls }: Grid): string {
  const bytes = new Uint8Array(walls.length * 2);
  for (let cell = 0; cell < walls.length; cell++) {
    bytes[2 * cell] = walls[cell] ? WALL : FLOOR;
    bytes[2 * cell + 1] = (cell + 1) % width === 0 ? LINE_END : TAB;
  }
  return new TextDecoder().decode(bytes);
}

async function sheetIn(content: string): Promise<Sheet | undefined> {
  const sheets = await sheetsOf({ name: '', bytes: new TextEncoder().encode(content) }).catch(() => []);
  return sheets[0];
}

/** Only a spreadsheet's table has the fills, but it ends with its last one. The text has the full size. */
async function copiedTiles({ text, html }: Copied): Promise<Size & { looks: LookGrid }> {
  // The declared separator keeps a leading blank cell, and a comma within a cell, as they are.
  const plain = await sheetIn(`${text.includes('\t') ? 'sep=\t\n' : ''}${text.replace(/\r?\n$/, '')}`);
  const table = html ? await sheetIn(`<html>${html}`) : undefined;
  const sheet = table?.styles.some(({ fill }) => fill) ? table : plain;
  if (!sheet)
    throw new EditRefused(`What was copied is not cells of x and o, or is more than ${MAZE_LIMIT}.`);
  if (sheet === plain && text === '') throw new EditRefused('There are no cells to paste. Copy some first.');
  const looks = new LookGrid(sheet);
  return {
    looks,
    width: Math.max(1, looks.range.right + 1, plain?.rows[0]?.length ?? 0),
    height: Math.max(sheet.rows.length, plain?.rows.length ?? 0),
  };
}

/**
 * Gives each look its role. A blank cell goes by its fill: a lone green or red one is an end, and walls have the
 * fill of the typed walls. If none is typed, they have the dark fills, or else the darkest.
 */
function rolesIn(looks: LookGrid, wall?: WallDigit): (look: CellLook) => Role | undefined {
  const { extents } = looks;
  const typedRole = ({ text }: CellLook): Role | undefined =>
    text.key === wall ? 'wall' : isBit(text) ? 'floor' : (text.role ?? DIGIT_ENDS.get(text.key));
  const fillsOf = (role?: Role): Set<string> =>
    new Set([...extents.keys()].filter((look) => typedRole(look) === role).map(({ fill }) => fill));
  const [typedWalls, typedFloor] = [fillsOf('wall'), fillsOf('floor')];
  const roles = new Map<string, Role>();
  const free = [...fillsOf(undefined)].filter((fill) => fill && !typedFloor.has(fill));
  for (const end of ['start', 'exit'] as const) {
    const isEndColour = (fill: string): boolean => endOfColour(fill) === end;
    const coloured = [...extents].filter(([{ fill }]) => isEndColour(fill));
    const isLone = coloured.reduce((cells, [, { count }]) => cells + count, 0) === 1;
    if (isLone && fillsOf(end).size === 0) for (const fill of free.filter(isEndColour)) roles.set(fill, end);
  }
  const ground = free
    .filter((fill) => !roles.has(fill))
    .sort((one, other) => lightnessOf(one) - lightnessOf(other));
  for (const fill of ground) {
    if (typedWalls.size > 0 ? typedWalls.has(fill) : isDark(fill) || areAlike(fill, ground[0]))
      roles.set(fill, 'wall');
  }
  return (look) => (look.text.kind === 'blank' ? (roles.get(look.fill) ?? 'floor') : typedRole(look));
}

/** Reads copied cells by their symbols and fills. Zeros and ones need `wall`, and without it give 'which-digit'. */
export async function readClip(copied: Copied, wall?: WallDigit): Promise<Clip | 'which-digit'> {
  const { looks, width, height } = await copiedTiles(copied);
  if (Math.max(width, height) > MAX_SIDE)
    throw new EditRefused(`The copied cells are more than the limit of ${MAZE_LIMIT}.`);
  const roleOf = rolesIn(looks, wall);
  const isWall = looks.all.map((look) => Number(roleOf(look) === 'wall'));
  const walls = new Uint8Array(
    looks.crossing(span(0, height - 1), span(0, width - 1)).map((id) => isWall[id]),
  );
  const ends: Partial<Record<End, Point>> = {};
  const isMark = (look: CellLook): boolean => roleOf(look) !== 'wall' && roleOf(look) !== 'floor';
  for (const cell of looks.find(isMark, 3)) {
    const [role, { typed }] = [roleOf(looks.at(cell)), looks.at(cell).text];
    const place = `${quote(typed)}, in row ${cell.row + 1} and column ${cell.column + 1} of the copied cells,`;
    if (!isEnd(role)) throw new EditRefused(`${place} is not a tile. Use x for a wall and o for floor.`);
    if (ends[role]) throw new EditRefused(`${place} is a second ${role}. A maze has only one.`);
    ends[role] = { x: cell.column, y: cell.row };
  }
  const hasDigits = looks.all.some((look) => isBit(look.text));
  return hasDigits && !wall ? 'which-digit' : { width, height, walls, items: [], extraColumns: [], ...ends };
}
