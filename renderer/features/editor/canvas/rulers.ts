import { type Area, clamp } from '../../../../core/editing/area';
import type { Grid, Point, Size } from '../../../../core/level/level';
import { rulerStep } from '../../../../core/printing/layout';
import { columnName } from '../../../../core/sheets/address';
import { cellOfTile, isCellTile, type Placement } from '../../../../core/sheets/placement';
import { FONT_FAMILY, PALETTE } from '../../../kit/art/palette';
import type { Framer } from '../../../kit/canvas/camera';
import type { Surface } from '../../../kit/canvas/painter';
import { type Viewport, visibleCells } from '../../../kit/canvas/viewport';

/** In CSS pixels, in a small window. */
const RULERS = { top: 32, left: 26, perDigit: 13, margin: 10 };

interface RulerSpace {
  /** The maze never shows above or to the left of this point: the rulers need the room. */
  readonly inset: Point;
  /** Device pixels for one CSS pixel of the rulers, which grow with the window. */
  readonly scale: number;
}

/** Where the maze and its rulers lie on the canvas, in device pixels. */
export interface EditorFrame extends Viewport, RulerSpace {}

export function rulerSpace(
  { height, ratio }: Omit<Surface, 'context'>,
  grid: Pick<Grid, 'height'>,
): RulerSpace {
  const scale = ratio * clamp(height / ratio / 600, 1, 1.5);
  const x = Math.round((RULERS.left + RULERS.perDigit * String(grid.height).length) * scale);
  return { inset: { x, y: Math.round(RULERS.top * scale) }, scale };
}

export const besideRulers: Framer = (surface, grid) => {
  const { inset, scale } = rulerSpace(surface, grid);
  const spare = Math.round(RULERS.margin * scale);
  return {
    room: { ...inset, width: surface.width - inset.x - spare, height: surface.height - inset.y - spare },
    margin: 0,
    tile: {
      least: 0,
      leastToFit: 9 * surface.ratio,
      usual: 22 * scale,
      mostToFit: 72 * scale,
      most: 120 * scale,
    },
  };
};

const MARKED = '#6b3f72';

/** The spreadsheet's letters and row numbers outside, x and y inside. They stay in view as the maze scrolls. */
export function drawRulers(
  context: CanvasRenderingContext2D,
  grid: Size,
  placement: Placement,
  frame: EditorFrame,
  marked: Area,
): void {
  const { left, top, unit, width, height, inset, scale } = frame;
  const edge = { x: Math.max(inset.x, left), y: Math.max(inset.y, top) };
  const { fromX, fromY, toX, toY } = visibleCells(grid, frame);
  const strip = (x: number, y: number, across: number, down: number, paint: () => void): void => {
    context.save();
    context.beginPath();
    context.rect(x, y, across, down);
    context.clip();
    context.fillStyle = MARKED;
    paint();
    context.restore();
  };
  const label = (text: string | number, x: number, y: number, colour: string): void => {
    context.fillStyle = colour;
    context.fillText(String(text), x, y);
  };
  // Close up, a line of borders between two cells gets no name of its own.
  const isNamed = (tile: number, step: number): boolean =>
    step > 1 || isCellTile(placement, { x: tile, y: tile });
  context.fillStyle = PALETTE.night;
  context.fillRect(0, 0, width, inset.y);
  context.fillRect(0, 0, inset.x, height);
  context.font = `500 ${11 * scale}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';

  // The first label is wider than a tiny tile. Once the maze scrolls, labels slide out under the corner instead.
  const overhang = { x: left < inset.x ? 0 : 4 * scale, y: top < inset.y ? 0 : 5 * scale };
  strip(edge.x - overhang.x, edge.y - inset.y, width, inset.y, () => {
    const across = Math.max(2, marked.width * unit);
    context.fillRect(left + marked.x * unit, edge.y - 30 * scale, across, 28 * scale);
    const step = rulerStep(unit, (String(toX).length * 7 + 3) * scale);
    for (let x = Math.ceil(fromX / step) * step; x < toX; x += step) {
      const [middle, { column }] = [left + (x + 0.5) * unit, cellOfTile(placement, { x, y: 0 })];
      if (isNamed(x, step)) label(columnName(column), middle, edge.y - 22 * scale, PALETTE.cream);
      label(x, middle, edge.y - 9 * scale, PALETTE.sky);
    }
  });
  const [outer, inner] = [edge.x - inset.x * 0.66, edge.x - inset.x * 0.24];
  strip(edge.x - inset.x, edge.y - overhang.y, inset.x, height, () => {
    const down = Math.max(2, marked.height * unit);
    context.fillRect(edge.x - inset.x * 0.9, top + marked.y * unit, inset.x * 0.9 - 2 * scale, down);
    const step = rulerStep(unit, 12 * scale);
    for (let y = Math.ceil(fromY / step) * step; y < toY; y += step) {
      if (isNamed(y, step))
        label(cellOfTile(placement, { x: 0, y }).row + 1, outer, top + (y + 0.5) * unit, PALETTE.cream);
      label(y, inner, top + (y + 0.5) * unit, PALETTE.sky);
    }
  });
  label('cell', outer, edge.y - 22 * scale, PALETTE.cream);
  label('x,y', inner - 2 * scale, edge.y - 11 * scale, PALETTE.sky);
}
