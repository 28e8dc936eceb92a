import type { CellPlace } from '../../address';
import { counted } from '../../counting';
import { isBit, isGround, type Text } from '../../find/meanings';
import { thicknessOf } from '../../find/ranges';
import { countsAlong } from '../../find/rulers';
import { hasBorder, type Side, styleAt } from '../../sheet';
import type { Drawing } from './drawing';

/** The rows or columns that run along one side of a drawing. `depth` counts outward from the outermost. */
export interface SideLines {
  readonly side: Side;
  readonly along: readonly number[];
  readonly cellAt: (depth: number, at: number) => CellPlace;
  /** Empty if the line is hidden. */
  readonly lineAt: (depth: number) => CellPlace[];
}

/** Whether a line in or beside a drawing only numbers its rows or columns. */
export function isRulerAt({ looks, range }: Drawing, lines: SideLines, depth: number): boolean {
  const { side, along, cellAt, lineAt } = lines;
  const textsAt = (line: number): Text[] =>
    lineAt(line)
      .map((cell) => looks.at(cell).text)
      .filter(({ key }) => key);
  const texts = textsAt(depth);
  const hasRulerBeside = (): boolean =>
    side === 'top' &&
    countsAlong([1, 2, 3].map((y) => looks.at({ row: range.top + y, column: range.left - 1 }).text.typed));
  // `0 1` could be tiles, unless the tiles are letters.
  const mayBeTiles =
    texts.every(isBit) &&
    textsAt(depth - 1).every((text) => isBit(text) || !isGround(text)) &&
    !hasRulerBeside();
  const least = Math.max(mayBeTiles ? 3 : 2, Math.min(5, along.length - 1), along.length / 6);
  if (texts.length < least || !countsAlong(texts.map(({ typed }) => typed))) return false;

  const numberAt = (line: number, at: number): number => Number(looks.at(cellAt(line, at)).text.key);
  const stepFrom = (line: number, inward: number, onward: number): number => {
    const [[step, cells]] = counted(
      along.map((at) => numberAt(line - inward, at + onward) - numberAt(line, at)),
    );
    return cells * 2 > along.length ? step : Number.NaN;
  };
  const [own, next, after] = [0, 1, 2].map((by) => stepFrom(depth - by, 1, 0));
  // Where cells are numbered row by row, a ruler is the line that is out of step.
  if (next === after && Math.abs(next * stepFrom(depth - 1, 0, 1)) > 2) return own !== next;

  const paperAt = (cell: CellPlace): string =>
    `${looks.at(cell).fill} ${hasBorder(styleAt(looks.sheet, cell.row, cell.column))}`;
  const onSamePaper = along.filter((at) => paperAt(cellAt(depth, at)) === paperAt(cellAt(depth - 1, at)));
  const turnsInward = (at: number): boolean => {
    const [from, to] = [numberAt(depth, at), numberAt(depth - 1, at)];
    // A low or common number may be a tile.
    return (
      Math.abs(from - to) === 1 &&
      Math.min(from, to) > 3 &&
      looks.countOf(looks.at(cellAt(depth - 1, at))) < 4
    );
  };
  // The numbered steps of a route leave the line at one or both of its ends, as a ruler never does.
  if ([1, 2].includes(onSamePaper.filter(turnsInward).length)) return false;

  const isNumbered = (line: number): boolean =>
    new Set(textsAt(line).filter(({ key }) => /\d/.test(key))).size > Math.max(2, 0.4 * along.length);
  const meetsRuler = (at: number): boolean =>
    looks.at(cellAt(depth, at)).id === 0 &&
    ['number', 'sign'].includes(looks.at(cellAt(depth - 1, at)).text.kind);
  const [first, last] = [along[0], along[along.length - 1]];
  // Where every cell is numbered, every line counts along, so a ruler must stand apart in some other way.
  return (
    thicknessOf(range) < 3 ||
    !isNumbered(depth) ||
    !(isNumbered(depth - 2) || isNumbered(depth - 3)) ||
    ([texts[0], texts[texts.length - 1]].some(isBit) &&
      [first - 1, first, last, last + 1].some(meetsRuler)) ||
    textsAt(depth - 1).length === 0 ||
    onSamePaper.length === 0
  );
}
