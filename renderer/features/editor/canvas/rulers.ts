import type { Area } from '../../../../core/editing/area';
import type { Size } from '../../../../core/level/level';
import { columnName } from '../../../../core/sheets/address';
import { cellOfTile, isCellTile, type Placement } from '../../../../core/sheets/placement';
import { FONT_FAMILY, PALETTE } from '../../../kit/art/palette';
import { visibleCells } from '../../../kit/canvas/viewport';
import type { EditorFrame } from './framing';

const LABEL_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const MARKED = '#6b3f72';

/** How many tiles lie between labels that need this much room. */
function stepFor(room: number, unit: number): number {
  return LABEL_STEPS.find((step) => step * unit >= room) ?? Math.max(...LABEL_STEPS);
}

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
    context.fillRect(
      left + marked.x * unit,
      edge.y - 30 * scale,
      Math.max(2, marked.width * unit),
      28 * scale,
    );
    const step = stepFor((String(toX).length * 7 + 3) * scale, unit);
    for (let x = Math.ceil(fromX / step) * step; x < toX; x += step) {
      if (isNamed(x, step))
        label(
          columnName(cellOfTile(placement, { x, y: 0 }).column),
          left + (x + 0.5) * unit,
          edge.y - 22 * scale,
          PALETTE.cream,
        );
      label(x, left + (x + 0.5) * unit, edge.y - 9 * scale, PALETTE.sky);
    }
  });
  const [outer, inner] = [edge.x - inset.x * 0.66, edge.x - inset.x * 0.24];
  strip(edge.x - inset.x, edge.y - overhang.y, inset.x, height, () => {
    context.fillRect(
      edge.x - inset.x * 0.9,
      top + marked.y * unit,
      inset.x * 0.9 - 2 * scale,
      Math.max(2, marked.height * unit),
    );
    const step = stepFor(12 * scale, unit);
    for (let y = Math.ceil(fromY / step) * step; y < toY; y += step) {
      if (isNamed(y, step))
        label(cellOfTile(placement, { x: 0, y }).row + 1, outer, top + (y + 0.5) * unit, PALETTE.cream);
      label(y, inner, top + (y + 0.5) * unit, PALETTE.sky);
    }
  });
  label('cell', outer, edge.y - 22 * scale, PALETTE.cream);
  label('x,y', inner - 2 * scale, edge.y - 11 * scale, PALETTE.sky);
}
