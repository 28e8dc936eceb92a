import type { Size } from '../../../core/level/level';
import { ARENA } from '../../../core/rules/chase/arena';
import type { Projection } from '../../kit/art/effects';
import { PALETTE, SPRINKLES } from '../../kit/art/palette';
import { box, outline } from '../../kit/art/shapes';
import { type Context2D, contextOf } from '../../kit/art/sprite';
import type { Surface } from '../../kit/canvas/painter';

/** How one room differs from the next. */
export interface Decor {
  /** Of every other tile. */
  readonly tileColour: string;
  /** Paints what stands on the floor, in the arena's units. */
  furnish?(pen: Context2D, highContrast: boolean): void;
}

const BARE: Decor = { tileColour: '#dff5e8' };

/** In the arena's units. */
const RAIL = 170;
const MARGIN = RAIL + 90;
const TILE = 1000;
const JAR = { width: 620, height: 760, gap: 170 };
const SHELF_HEIGHT = 1125;

/** The whole arena, as large as fits, in the middle. */
export function fitArena({ width, height }: Size): Projection {
  const unit = Math.min(width / (ARENA.width + 2 * MARGIN), height / (ARENA.height + 2 * MARGIN));
  return {
    unit,
    left: Math.round((width - ARENA.width * unit) / 2),
    top: Math.round((height - ARENA.height * unit) / 2),
  };
}

function paintJar(pen: Context2D, x: number, y: number, colour: string): void {
  box(pen, '#ffffff30', [x, y - JAR.height, JAR.width, JAR.height], 150);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x + 90, y - JAR.height - 90, JAR.width - 180, 120, 40);
  for (let row = 0; row < 3; row++) {
    for (let place = 0; place < 3 - (row % 2); place++) {
      const [across, down] = [x + 135 + 175 * (place + (row % 2) / 2), y - 125 - 155 * row];
      pen.moveTo(across, down);
      pen.arc(across, down, 80, 0, 2 * Math.PI);
    }
  }
  pen.fill();
}

/** Dim shelves of jars fill whatever the window has to spare round the arena. */
function paintShelves(pen: Context2D, { left, top, unit }: Projection): void {
  const pitch = JAR.width + JAR.gap;
  const spareJars = Math.ceil(left / unit / pitch);
  const spareShelves = Math.ceil(top / unit / SHELF_HEIGHT);
  const jars = Math.round(ARENA.width / pitch);
  const shelves = ARENA.height / SHELF_HEIGHT;
  pen.globalAlpha = 0.4;
  for (let shelf = -spareShelves; shelf <= shelves + spareShelves; shelf++) {
    const y = shelf * SHELF_HEIGHT;
    pen.fillStyle = PALETTE.chocolate;
    pen.fillRect(-left / unit, y, ARENA.width + (2 * left) / unit, 110);
    for (let jar = -spareJars - 1; jar <= jars + spareJars; jar++) {
      const hidden = shelf > 0 && shelf <= shelves && jar >= 0 && jar < jars;
      const x = (ARENA.width - jars * pitch + JAR.gap) / 2 + jar * pitch;
      if (!hidden) paintJar(pen, x, y, SPRINKLES[Math.abs(jar + shelf * 5) % SPRINKLES.length]);
    }
  }
  pen.globalAlpha = 1;
}

function paintTiles(pen: Context2D, colour: string): void {
  pen.fillStyle = colour;
  for (let y = 0; y < ARENA.height; y += TILE) {
    for (let x = y % (2 * TILE); x < ARENA.width; x += 2 * TILE) pen.fillRect(x, y, TILE, TILE);
  }
  pen.fillStyle = '#3a1f3d14';
  pen.fillRect(0, 0, ARENA.width, 130);
}

function paintRail(pen: Context2D): void {
  pen.beginPath();
  pen.roundRect(-RAIL / 2, -RAIL / 2, ARENA.width + RAIL, ARENA.height + RAIL, RAIL);
  outline(pen, PALETTE.plum, RAIL + 70);
  outline(pen, '#fff', RAIL);
  pen.setLineDash([300, 300]);
  outline(pen, PALETTE.raspberry, RAIL);
  pen.setLineDash([]);
}

/** Everything in Chase that never moves, painted once for a size of window and a room. */
export class ShopFloor {
  private readonly pen = contextOf(new OffscreenCanvas(1, 1), { alpha: false });
  private highContrast = false;
  private decor: Decor | null = null;

  /** High contrast is plain white on black. */
  draw(surface: Surface, highContrast: boolean, decor = BARE): void {
    const { canvas } = this.pen;
    const isResized = canvas.width !== surface.width || canvas.height !== surface.height;
    if (isResized || highContrast !== this.highContrast) this.paintSurround(surface, highContrast);
    if (decor !== this.decor) this.paintRoom(decor);
    surface.context.drawImage(canvas, 0, 0);
  }

  private paintSurround(surface: Surface, highContrast: boolean): void {
    const { pen } = this;
    const view = fitArena(surface);
    this.highContrast = highContrast;
    this.decor = null;
    pen.canvas.width = surface.width;
    pen.canvas.height = surface.height;
    pen.fillStyle = highContrast ? '#000' : PALETTE.night;
    pen.fillRect(0, 0, surface.width, surface.height);
    pen.setTransform(view.unit, 0, 0, view.unit, view.left, view.top);
    if (!highContrast) paintShelves(pen, view);
  }

  private paintRoom(decor: Decor): void {
    const { pen, highContrast } = this;
    this.decor = decor;
    pen.fillStyle = highContrast ? '#fff' : '#fffaf0';
    pen.fillRect(0, 0, ARENA.width, ARENA.height);
    if (!highContrast) {
      paintTiles(pen, decor.tileColour);
      paintRail(pen);
    }
    decor.furnish?.(pen, highContrast);
  }
}
