import { type Furniture, type Room, TILE } from '../../../core/rules/waves/room';
import { PALETTE } from '../../kit/art/palette';
import { box, disc } from '../../kit/art/shapes';
import type { Context2D } from '../../kit/art/sprite';
import type { Decor } from '../chase/shop-floor';

/** A floor tile, and the paint of the counters. The waves take them in turn. */
const SCHEMES = [
  ['#dff5e8', '#2fc495'],
  ['#ffe6ee', PALETTE.raspberry],
  ['#fff0c8', '#f08a24'],
  ['#e0f1ff', '#2f9be0'],
  ['#eee4ff', PALETTE.grape],
] as const;

/** Duller than any sweet on the floor, so that none is taken for one. */
const STOCK = ['#d98aa6', '#8fc4ae', '#d9b36c', '#a58fd0', '#86b4cc'];

/** In the arena's units. */
const INSET = 30;
const FRONT = 230;
const OUTLINE = 40;
const CORNER = 90;

/** Standing on `y`. */
function paintJar(pen: Context2D, x: number, y: number, colour: string): void {
  box(pen, '#ffffff38', [x - 170, y - 420, 340, 420], CORNER);
  box(pen, colour, [x - 135, y - 290, 270, 255], 70);
  box(pen, '#fff6e8', [x - 80, y - 215, 160, 100], 25);
  box(pen, '#c9a27e', [x - 125, y - 480, 250, 85], 30);
}

function paintShelf(pen: Context2D, { column, row, width, height }: Furniture): void {
  const [wide, tall] = [width * TILE, height * TILE];
  box(pen, '#a8683f', [INSET, INSET, wide - 2 * INSET, tall - 2 * INSET], CORNER);
  pen.stroke();
  const boards = height === 1 ? 1 : height + 1;
  const pitch = (tall - FRONT - 50) / boards;
  const jars = width * 2;
  for (let board = 1; board <= boards; board++) {
    const y = 50 + board * pitch;
    box(pen, PALETTE.cocoa, [110, y - pitch + 70, wide - 220, pitch - 70], 50);
    for (let jar = 0; jar < jars; jar++) {
      const colour = STOCK[(column + row + 2 * board + jar) % STOCK.length];
      paintJar(pen, 120 + ((jar + 0.5) * (wide - 240)) / jars, y, colour);
    }
  }
  for (let x = TILE / 2; x < wide; x += TILE) box(pen, PALETTE.caramel, [x - 110, tall - 165, 220, 60], 30);
}

/** A glass top over trays of chocolates, and a striped front. */
function paintCounter(pen: Context2D, { width, height }: Furniture, paint: string): void {
  const [wide, tall] = [width * TILE, height * TILE];
  const top = tall - FRONT - 130;
  box(pen, '#fff', [INSET, INSET, wide - 2 * INSET, tall - 2 * INSET], CORNER);
  pen.fillStyle = paint;
  for (let x = 150; x < wide - 150; x += 250) pen.fillRect(x + 35, top, 125, FRONT + 90);
  pen.stroke();
  box(pen, paint, [INSET, INSET, wide - 2 * INSET, top], CORNER);
  pen.stroke();
  box(pen, PALETTE.cocoa, [140, 140, wide - 280, top - 220], 60);
  const [across, down] = [Math.round((wide - 360) / 330), Math.round((top - 280) / 330)];
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const x = 180 + ((column + 0.5) * (wide - 360)) / across;
      const y = 170 + ((row + 0.5) * (top - 280)) / down;
      disc(pen, '#c9a27e', x, y, 135);
      disc(pen, (row + column) % 2 ? PALETTE.chocolate : '#f3dfc4', x, y, 100);
      disc(pen, STOCK[(row + column * 2) % STOCK.length], x, y, 38);
    }
  }
  pen.fillStyle = '#ffffff2e';
  pen.fill(new Path2D(`M700 140H1100L700 ${top - 80}H300`));
}

function paintPiece(pen: Context2D, piece: Furniture, paint: string, highContrast: boolean): void {
  const [wide, tall] = [piece.width * TILE, piece.height * TILE];
  pen.save();
  pen.translate(piece.column * TILE, piece.row * TILE);
  pen.strokeStyle = PALETTE.plum;
  pen.lineWidth = OUTLINE;
  if (highContrast) box(pen, '#000', [0, 0, wide, tall], CORNER);
  else {
    box(pen, '#3a1f3d26', [INSET, 150, wide, tall - 70], 130);
    if (piece.width === 2 || piece.width === 3) paintCounter(pen, piece, paint);
    else paintShelf(pen, piece);
  }
  pen.restore();
}

export function decorOf({ furniture }: Room, wave: number): Decor {
  const [tileColour, paint] = SCHEMES[(wave - 1) % SCHEMES.length];
  return {
    tileColour,
    furnish: (pen, highContrast) => {
      for (const piece of furniture) paintPiece(pen, piece, paint, highContrast);
    },
  };
}
