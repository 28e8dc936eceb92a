import type { CellPlace } from '../../address';
import { counted } from '../../counting';
import { hasLineAbove, hasLineBefore } from '../../find/borders';
import type { CellLook } from '../../find/looks';
import { isAcross, lineBeyond } from '../../find/ranges';
import { countsAlong } from '../../find/rulers';
import { onceEach } from '../../once-each';
import { type Row, SIDES, type Side } from '../../sheet';
import type { Drawing, LookGroup } from './drawing';
import { isRulerAt } from './edge-rulers';

/** A look just outside a drawing, with the groups inside that share its text and its fill. */
export interface Neighbour extends CellLook {
  readonly byText?: LookGroup;
  readonly byFill?: LookGroup;
}

/** What lies along one side of a drawing, whatever roles its looks are given. */
export interface Edge {
  readonly side: Side;
  readonly length: number;
  /** How many cells of each kind the outermost line has, and the line within that. */
  readonly outermost: ReadonlyMap<number, number>;
  readonly within: ReadonlyMap<number, number>;
  /** The cells just beyond it. */
  readonly beyond: readonly CellPlace[];
  readonly beyondLooks: ReadonlyMap<Neighbour, number>;
  /** How many of the lines that could be walls go on past it. */
  readonly linesBeyond: number;
  readonly isRuler: boolean;
  readonly hasRuler: boolean;
  /** Whether a ruler along another side ends here, or goes on. */
  readonly isMeasured: boolean;
  readonly cutsRuler: boolean;
  /** Every row ends here with a typed space, which may be floor or only padding. */
  readonly isSpaced: boolean;
  /** A ruled box or grid ends here. */
  readonly isFramed: boolean;
  /** A painted page, which goes on past other sides too, shows where its bare cells end. */
  readonly isOnPage: boolean;
}

export function neighbourOf(drawing: Drawing, { id, text, fill }: CellLook): Neighbour {
  const byText = text.key ? drawing.groupOf({ text: text.key }) : undefined;
  return { id, text, fill, byText, byFill: fill ? drawing.groupOf({ fill }) : undefined };
}

/** A line of nothing but spaces stays one cell. */
const endsInSpace = (cells: Row = [], column: number): boolean =>
  cells.slice(column).join() === ' ' || cells[0] === ' '.repeat(column + 1);

function edgeOf(drawing: Drawing, side: Side): Omit<Edge, 'isMeasured' | 'cutsRuler' | 'isOnPage'> {
  const { looks, range, sheetRows, sheetColumns, cells, clues, lines } = drawing;
  const [along, across] = isAcross(side) ? [sheetColumns, sheetRows] : [sheetRows, sheetColumns];
  const hidden = (isAcross(side) ? looks.sheet.hiddenRows : looks.sheet.hiddenColumns) ?? [];
  const isFirst = side === 'top' || side === 'left';
  /** `depth` counts outward from the outermost line. */
  const lineOf = (depth: number): number => lineBeyond(range, side, depth);
  const cellAt = (depth: number, at: number): CellPlace =>
    isAcross(side) ? { row: lineOf(depth), column: at } : { row: at, column: lineOf(depth) };
  const lineAt = (depth: number, places = along): CellPlace[] =>
    depth > 0 && !clues.answers.hidden && hidden.includes(lineOf(depth))
      ? []
      : places.map((at) => cellAt(depth, at));
  const kindsAt = (inward: number): number[] => {
    const line = Math.max(0, Math.min(across.length - 1, isFirst ? inward : across.length - 1 - inward));
    return along.map((_, at) => cells[isAcross(side) ? line * along.length + at : at * across.length + line]);
  };
  const hasLine = isAcross(side) ? hasLineAbove : hasLineBefore;
  const isRuled = (depth: number): boolean => {
    const line = lineAt(depth + (isFirst ? 0 : 1));
    return line.length > 0 && line.every(({ row, column }) => hasLine(looks.sheet, row, column, 'faint'));
  };
  const [isRuler, hasRuler] = [0, 1].map((depth) =>
    isRulerAt(drawing, { side, along, cellAt, lineAt }, depth),
  );
  const beyond = lineAt(1);
  return {
    side,
    length: along.length,
    outermost: new Map(counted(kindsAt(0))),
    within: new Map(counted(kindsAt(1))),
    beyond,
    beyondLooks: new Map(
      counted(beyond.map((cell) => looks.at(cell))).map(([look, count]) => [
        neighbourOf(drawing, look),
        count,
      ]),
    ),
    linesBeyond: lines
      ? lineAt(1, [...along, along[along.length - 1] + 1]).filter(({ row, column }) =>
          (isAcross(side) ? hasLineBefore : hasLineAbove)(looks.sheet, row, column, lines),
        ).length
      : 0,
    isRuler,
    hasRuler,
    isSpaced: side === 'right' && along.every((row) => endsInSpace(looks.sheet.rows[row], range.right)),
    isFramed: looks.sheet.styles.length > 1 && isRuled(0) && !isRuled(1),
  };
}

/** In the order of `SIDES`. */
export const edgesOf = onceEach((drawing: Drawing): readonly Edge[] => {
  const edges = SIDES.map((side) => edgeOf(drawing, side));
  const besidePaint = edges.filter(
    ({ beyond }) => beyond.length > 0 && beyond.every((cell) => drawing.looks.at(cell).fill),
  );
  return edges.map((edge) => {
    const isFirst = edge.side === 'top' || edge.side === 'left';
    const [down, across] = isAcross(edge.side) ? [isFirst ? -1 : 1, 0] : [0, isFirst ? -1 : 1];
    const rulers = edges.filter(({ side, hasRuler }) => hasRuler && isAcross(side) !== isAcross(edge.side));
    const goOn = rulers.map(({ beyond }) => {
      const { row, column } = beyond[isFirst ? 0 : beyond.length - 1];
      const labels = [-1, 0, 1].map(
        (by) => drawing.looks.at({ row: row + by * down, column: column + by * across }).text.typed,
      );
      return labels[1] ? countsAlong(isFirst ? labels.reverse() : labels) : undefined;
    });
    // A corner's label may seem to go on with a ruler.
    const cutsRuler = goOn.includes(true) && !edge.hasRuler;
    const hasBareCells = [...edge.outermost.keys()].some((kind) => !drawing.kinds[kind].paint);
    const isOnPage = besidePaint.length > 1 && besidePaint.includes(edge) && hasBareCells;
    return {
      ...edge,
      isMeasured: goOn.includes(false),
      cutsRuler,
      isOnPage,
    };
  });
});
