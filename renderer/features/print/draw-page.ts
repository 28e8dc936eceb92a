import { type Design, toLevel } from '../../../core/level/design';
import type { Grid, Level } from '../../../core/level/level';
import { LEGEND_COLUMNS, LEGEND_ROW, type PageLayout, rulerStep } from '../../../core/printing/layout';
import { answerOf, legendOf } from '../../../core/printing/wording';
import { columnName } from '../../../core/sheets/address';
import type { Diagnosis } from '../../../core/solver/diagnose';
import { ITEM_SPRITES } from '../../kit/art/item-sprites';
import { PALETTE } from '../../kit/art/palette';
import { DOUG } from '../../kit/art/sprites';
import { drawMaze } from './draw-maze';
import { Pen, SOFT_INK } from './pen';

export interface PrintedPage {
  readonly design: Design;
  readonly title: string;
  readonly layout: PageLayout;
  /** With it, this is the answer page. */
  readonly answer?: Diagnosis;
}

// All in millimetres.
const PICTURE = 14;
const LEGEND_PICTURE = 9;
const NAME_LINE = 68;
const RULER_GAP = 1.2;

function drawHeading(pen: Pen, { title, answer, layout: { heading } }: PrintedPage): void {
  const { context, scale } = pen;
  const { left, top } = heading;
  const right = left + heading.width;
  const doug = answer ? DOUG[answer.verdict === 'winnable' ? 'cheer' : 'dizzy'] : DOUG.down;
  doug.draw(context, (left + PICTURE / 2) * scale, (top + PICTURE / 2) * scale, PICTURE * scale);
  const textLeft = left + PICTURE + 2;
  const room = right - textLeft - NAME_LINE - 4;
  pen.write('Captured by Candy', textLeft, top + 2.4, { size: 3.2, colour: SOFT_INK });
  const size = Math.max(4.5, Math.min(8, (1.9 * room) / title.length));
  pen.write(title, textLeft, top + 9, { size, bold: true }, room);
  if (answer)
    pen.write('Answer', right, top + 9, { size: 8, bold: true, colour: PALETTE.raspberry, align: 'right' });
  else {
    pen.write('Name', right - NAME_LINE, top + 10, { size: 3.8, bold: true });
    pen.rule(right - NAME_LINE + 11.5, right, top + 11.5, 0.25, SOFT_INK);
  }
  pen.rule(left, right, top + heading.height - 1, 0.9, PALETTE.icing, 2.6);
}

/** The spreadsheet's letters and numbers above and to the left; x and y, as the items sheet has them, opposite. */
function drawRulers(pen: Pen, grid: Grid, { maze, tile }: PageLayout): void {
  const size = Math.max(2.2, Math.min(3.4, tile * 0.45));
  const sheet = { size, bold: true, colour: SOFT_INK };
  const plain = { size: size * 0.9, colour: SOFT_INK };
  const [right, bottom] = [maze.left + maze.width + RULER_GAP, maze.top + maze.height + RULER_GAP + size / 2];
  const columnStep = rulerStep(tile, size * 0.75 * String(grid.width).length);
  // A wide label on the last column would run into the corner.
  for (let x = 0; x < grid.width - Math.floor(columnStep / 3); x += columnStep) {
    const middle = maze.left + (x + 0.5) * tile;
    pen.write(columnName(x), middle, maze.top - RULER_GAP - size / 2, { ...sheet, align: 'center' });
    pen.write(`${x}`, middle, bottom, { ...plain, align: 'center' });
  }
  const rowStep = rulerStep(tile, size * 1.3);
  for (let y = 0; y < grid.height; y += rowStep) {
    const middle = maze.top + (y + 0.5) * tile;
    pen.write(`${y + 1}`, maze.left - RULER_GAP, middle, { ...sheet, align: 'right' });
    pen.write(`${y}`, right, middle, plain);
  }
  pen.write('x', maze.left - RULER_GAP, bottom, { ...sheet, align: 'right' });
  pen.write('y', right, maze.top - RULER_GAP - size / 2, sheet);
}

function drawLegend(pen: Pen, { design, layout: { footing } }: PrintedPage): void {
  const { context, scale } = pen;
  const [width, height] = [footing.width / LEGEND_COLUMNS, LEGEND_ROW];
  for (const [index, { role, name, rule }] of legendOf(design).entries()) {
    const left = footing.left + (index % LEGEND_COLUMNS) * width;
    const top = footing.top + Math.floor(index / LEGEND_COLUMNS) * height;
    ITEM_SPRITES[role].draw(
      context,
      (left + LEGEND_PICTURE / 2) * scale,
      (top + 6.5) * scale,
      LEGEND_PICTURE * scale,
    );
    const text = { left: left + LEGEND_PICTURE + 2, width: width - LEGEND_PICTURE - 5 };
    pen.write(name, text.left, top + 3.2, { size: 3.6, bold: true }, text.width);
    pen.paragraph(rule, { ...text, top: top + 5, height: height - 5 }, { size: 3 });
  }
}

function drawAnswer(pen: Pen, level: Level, { footing }: PageLayout, answer: Diagnosis): void {
  const { verdict, details } = answerOf(level, answer);
  pen.write(verdict, footing.left, footing.top + 3, { size: 4.6, bold: true }, footing.width);
  pen.paragraph(details, { ...footing, top: footing.top + 7, height: footing.height - 7 }, { size: 3.6 });
}

/**
 * The preview, the paper, the PDF and the PNG are all this one drawing. `scale` is the canvas's pixels to the
 * millimetre, and `detail` is that of the sprites, for a canvas that will be printed larger than it is.
 */
export function drawPage(canvas: HTMLCanvasElement, sheet: PrintedPage, scale: number, detail = scale): void {
  const { design, layout, answer } = sheet;
  canvas.width = Math.round(layout.width * scale);
  canvas.height = Math.round(layout.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is not enough memory to draw the page.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale / detail, scale / detail);
  const pen = new Pen(context, detail);
  drawHeading(pen, sheet);
  drawRulers(pen, design, layout);
  const level = toLevel(design);
  drawMaze(pen, level, layout, answer);
  if (answer) drawAnswer(pen, level, layout, answer);
  else drawLegend(pen, sheet);
}
