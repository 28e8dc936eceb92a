import { type SheetCells, styleIn, textIn } from '../../../../core/asking/sheet-cells';
import { type CellRange, columnName } from '../../../../core/sheets/address';
import { lightnessOf } from '../../../../core/sheets/find/colours';
import { textOf } from '../../../../core/sheets/find/meanings';
import { grown, heightOf, widthOf } from '../../../../core/sheets/find/ranges';
import type { Look } from '../../../../core/sheets/reading';
import { type Border, hasBorder, SIDES } from '../../../../core/sheets/sheet';
import { FONT_FAMILY, PALETTE } from '../../../kit/art/palette';
import type { Surface } from '../../../kit/canvas/painter';
import {
  type CellBounds,
  eachCell,
  type Viewport,
  visibleCells,
  wholeUnit,
} from '../../../kit/canvas/viewport';

/** The room for row numbers and column letters, in CSS pixels. */
export const HEADER = { width: 36, height: 20 };
/** In CSS pixels. In smaller cells a text is only a shade of grey. */
const LEAST_FOR_TEXT = 7;
const LONGEST_SPILL = 20;
const LONGEST_TEXT = 120;
const ENDLESS = { width: Number.POSITIVE_INFINITY, height: Number.POSITIVE_INFINITY };
const CHOSEN = '#5b2fd0';
const LARGEST_SHOWN = 40;
/** Each kind of line's colour, and its thickness in CSS pixels. */
export const LINES: Readonly<Record<Exclude<Border, 'none'>, readonly [string, number]>> = {
  faint: ['#a8a8a8', 1],
  thin: ['#111', 1],
  thick: ['#111', 3],
};

export interface SheetScene {
  readonly sheet: SheetCells;
  /** The maze's cells. The rest is veiled. */
  readonly range?: CellRange;
  /** Its cells in the range are ringed. */
  readonly look?: Look;
  readonly cursor?: CellRange;
}

export const inkOn = (fill: string): string => (lightnessOf(fill) < 0.5 ? '#fff' : '#000');

/** A view with some cells in its middle, as large as they fit with one more all round. */
export function viewToShow({ width, height, ratio }: Surface, cells: CellRange): Viewport {
  const part = grown(cells, 1);
  const [across, down] = [width - HEADER.width * ratio, height - HEADER.height * ratio];
  const unit = wholeUnit(Math.min(across / widthOf(part), down / heightOf(part), LARGEST_SHOWN * ratio));
  const edge = (room: number, first: number, length: number): number =>
    Math.min(0, Math.round((room - length * unit) / 2 - first * unit)) - room;
  const left = width + edge(across, part.left, widthOf(part));
  const top = height + edge(down, part.top, heightOf(part));
  return { left, top, unit, width, height };
}

/** All that one painting of a sheet needs. */
interface Page extends Surface, Viewport, SheetScene {
  readonly seen: CellBounds;
}

function boxOf({ left, top, unit }: Viewport, cells: CellRange): [number, number, number, number] {
  return [left + cells.left * unit, top + cells.top * unit, widthOf(cells) * unit, heightOf(cells) * unit];
}

/** Goes by pixels and not by cells, so that it takes no longer for millions of them. */
function paintFills({ context, sheet, left, top, unit, width, height }: Page, shade: boolean): void {
  const step = Math.max(1, unit);
  const [fromX, fromY] = [left, top].map((edge) => Math.max(0, Math.floor(-edge / step)));
  const stride = Math.round(step / unit);
  // An even stride would meet only the posts of a maze, or only its rooms.
  const cellFor = (at: number): number => at * stride + (stride % 2 === 0 ? at % 2 : 0);
  const image = new ImageData(Math.ceil(width / step) + 1, Math.ceil(height / step) + 1);
  const pixels = new DataView(image.data.buffer);
  const fills = sheet.styles.map(({ fill }) => (fill ? Number.parseInt(`${fill.slice(1)}ff`, 16) : 0));
  for (let y = 0; y < image.height; y++) {
    const row = cellFor(fromY + y);
    const [styles, texts] = [sheet.styleRows[row], sheet.textRows[row]];
    for (let x = 0; x < image.width; x++) {
      const column = cellFor(fromX + x);
      const style = styles?.[column] ?? 0;
      const text = shade && !sheet.styles[style].hidesText ? (texts?.[column] ?? 0) : 0;
      const grey = text === 0 ? 255 : 70 + (((text - 1) * 150) % 170);
      pixels.setUint32(4 * (y * image.width + x), fills[style] || grey * 0x1010100 + 255);
    }
  }
  const small = new OffscreenCanvas(image.width, image.height);
  small.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(small, left + fromX * step, top + fromY * step, image.width * step, image.height * step);
}

function paintLines({ context, sheet, seen, left, top, unit, width, height, ratio }: Page): void {
  context.fillStyle = '#0000001c';
  for (let x = seen.fromX; x <= seen.toX; x++) context.fillRect(left + x * unit, 0, 1, height);
  for (let y = seen.fromY; y <= seen.toY; y++) context.fillRect(0, top + y * unit, width, 1);
  if (!sheet.styles.some(hasBorder)) return;
  eachCell(seen, (column, row) => {
    const style = styleIn(sheet, { row, column });
    for (const side of SIDES) {
      if (style[side] === 'none') continue;
      const [colour, weight] = LINES[style[side]];
      const thickness = Math.round(Math.min(weight * ratio, unit / 3));
      context.fillStyle = colour;
      const x = left + (column + Number(side === 'right')) * unit - (thickness >> 1);
      const y = top + (row + Number(side === 'bottom')) * unit - (thickness >> 1);
      if (side === 'top' || side === 'bottom') context.fillRect(x, y, unit + thickness, thickness);
      else context.fillRect(x, y, thickness, unit + thickness);
    }
  });
}

function paintTexts({ context, sheet, seen, left, top, unit, ratio }: Page): void {
  context.font = `500 ${Math.min(unit * 0.78, unit * 0.25 + 7 * ratio)}px ${FONT_FAMILY}`;
  const inks = sheet.styles.map(({ fill = '' }) => inkOn(fill));
  const widths = new Map<string, number>();
  eachCell({ ...seen, fromX: Math.max(0, seen.fromX - LONGEST_SPILL) }, (column, row) => {
    const text = textIn(sheet, { row, column }).slice(0, LONGEST_TEXT);
    if (text === '') return;
    const width = widths.get(text) ?? context.measureText(text).width;
    widths.set(text, width);
    const [x, y] = [left + column * unit, top + row * unit];
    context.fillStyle = inks[sheet.styleRows[row]?.[column] ?? 0];
    if (width <= unit * 1.5) {
      context.fillText(text, x + Math.max(1, (unit - width) / 2), y + unit * 0.54, unit - 1);
      return;
    }
    // As in a spreadsheet, a long text runs on over empty cells.
    let cells = 1;
    while (cells < LONGEST_SPILL && textIn(sheet, { row, column: column + cells }) === '') cells++;
    context.save();
    context.beginPath();
    context.rect(x, y, cells * unit - 1, unit);
    context.clip();
    // Edged with its own cell's colour, it can be read over a wall.
    context.strokeStyle = styleIn(sheet, { row, column }).fill ?? '#fff';
    context.lineWidth = 3 * ratio;
    context.lineJoin = 'round';
    context.strokeText(text, x + 2, y + unit * 0.54);
    context.fillText(text, x + 2, y + unit * 0.54);
    context.restore();
  });
}

function ringLook(page: Page): void {
  const { context, sheet, range, look, left, top, unit } = page;
  if (!range || !look) return;
  const seen = visibleCells({ width: range.right + 1, height: range.bottom + 1 }, page);
  const keys = new Map<string, string>();
  const keyOf = (text: string): string => keys.get(text) ?? keys.set(text, textOf(text).key).get(text) ?? '';
  context.strokeStyle = PALETTE.caramel;
  context.fillStyle = `${PALETTE.caramel}40`;
  context.lineWidth = Math.max(1, Math.round(unit / 12));
  const inset = 1 + context.lineWidth / 2;
  const side = unit + 1 - 2 * inset;
  const within = { ...seen, fromX: Math.max(seen.fromX, range.left), fromY: Math.max(seen.fromY, range.top) };
  eachCell(within, (column, row) => {
    const cell = { row, column };
    const has =
      'text' in look
        ? keyOf(textIn(sheet, cell)) === look.text
        : (styleIn(sheet, cell).fill ?? '') === look.fill;
    if (!has) return;
    const box = [left + column * unit + inset, top + row * unit + inset, side, side] as const;
    context.fillRect(...box);
    context.strokeRect(...box);
  });
}

/** Hidden rows and columns keep their room, so that they can be asked about, and are hatched over. */
function hatchHidden({ context, sheet, seen, left, top, unit, width, height, ratio }: Page): void {
  const { fromX, fromY, toX, toY } = seen;
  context.save();
  context.beginPath();
  for (const y of sheet.hiddenRows ?? [])
    if (y >= fromY && y < toY) context.rect(0, top + y * unit, width, unit);
  for (const x of sheet.hiddenColumns ?? [])
    if (x >= fromX && x < toX) context.rect(left + x * unit, 0, unit, height);
  context.clip();
  context.fillStyle = '#e4dce8e0';
  context.fillRect(0, 0, width, height);
  context.beginPath();
  for (let x = 0; x < width + height; x += 7 * ratio) {
    context.moveTo(x, 0);
    context.lineTo(x - height, height);
  }
  context.strokeStyle = '#9a86a3';
  context.lineWidth = ratio;
  context.stroke();
  context.restore();
}

function paintHeaders(page: Page): void {
  const { context, range, seen, left, top, unit, width, height, ratio } = page;
  const [across, down] = [HEADER.width * ratio, HEADER.height * ratio];
  const [x, y, wide, high] = range ? boxOf(page, range) : [0, 0, 0, 0];
  context.fillStyle = '#fbe8cb';
  context.fillRect(0, 0, width, down);
  context.fillRect(0, 0, across, height);
  context.fillStyle = '#ddd0ff';
  context.fillRect(x, 0, wide, down);
  context.fillRect(0, y, across, high);
  context.font = `500 ${11 * ratio}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  context.fillStyle = PALETTE.plum;
  const everyColumn = Math.ceil(((columnName(seen.toX).length * 10 - 1) * ratio) / unit);
  for (let column = seen.fromX - (seen.fromX % everyColumn); column < seen.toX; column += everyColumn)
    context.fillText(columnName(column), left + (column + 0.5) * unit, down * 0.55);
  const everyRow = Math.ceil((11 * ratio) / unit);
  for (let row = seen.fromY - (seen.fromY % everyRow); row < seen.toY; row += everyRow)
    context.fillText(String(row + 1), across / 2, top + (row + 0.54) * unit, across - 2);
  context.fillStyle = '#fbe8cb';
  context.fillRect(0, 0, across, down);
}

/** A sheet as a spreadsheet shows it, but with square cells, as the maze has. */
export function paintSheet(surface: Surface, scene: SheetScene, view: Viewport): void {
  const { context, width, height, ratio } = surface;
  const { sheet, range, cursor } = scene;
  const page = { ...surface, ...scene, ...view, seen: visibleCells(ENDLESS, view) };
  const isLegible = view.unit >= LEAST_FOR_TEXT * ratio;
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  paintFills(page, !isLegible);
  if (view.unit >= 4 * ratio) paintLines(page);
  if (isLegible) {
    ringLook(page);
    paintTexts(page);
  }
  if (sheet.hiddenRows || sheet.hiddenColumns) hatchHidden(page);
  if (range) {
    context.beginPath();
    context.rect(0, 0, width, height);
    context.rect(...boxOf(view, range));
    context.fillStyle = '#f3ecf566';
    context.fill('evenodd');
  }
  for (const [cells, colour, gap] of [
    [range, CHOSEN, 3],
    [cursor, PALETTE.raspberry, 0],
  ] as const) {
    if (!cells) continue;
    // The maze's frame stands clear of its cells, whose borders may be its walls.
    const [x, y, wide, high] = boxOf(view, cells);
    const out = gap * ratio;
    context.strokeStyle = colour;
    context.lineWidth = 2 * ratio;
    context.strokeRect(x - out, y - out, wide + 2 * out, high + 2 * out);
  }
  paintHeaders(page);
}
