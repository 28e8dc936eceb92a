import type { Grid } from '../../../core/level/level';
import { disc } from '../art/shapes';
import { type Context2D, contextOf } from '../art/sprite';
import type { Theme, Topping, WallLayer } from './themes';

/** Clockwise from the right: even ones share a side, odd ones a corner. */
const AROUND = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
] as const;

const WALL_BIT = 1 << 8;
const ODD_BIT = 1 << 9;
/** Four bits, one for each side that lies on the maze's rim. */
const RIM_SHIFT = 10;

/** A number that is equal for cells that look the same. */
export function shapeAt({ width, height, walls }: Grid, x: number, y: number): number {
  const odd = (x + y) % 2 === 1 ? ODD_BIT : 0;
  if (walls[y * width + x] === 0) return odd;
  let joined = 0;
  let rim = 0;
  for (let side = 0; side < 8; side++) {
    const nextX = x + AROUND[side][0];
    const nextY = y + AROUND[side][1];
    if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height)
      rim |= side % 2 === 0 ? 1 << (side / 2) : 0;
    else if (walls[nextY * width + nextX]) joined |= 1 << side;
  }
  // A corner shows only between two joined sides.
  const sides = joined & 0x55;
  const corners = joined & (sides << 1) & ((sides >> 1) | (sides << 7));
  return (rim << RIM_SHIFT) | WALL_BIT | odd | sides | corners;
}

function paintLayer(context: Context2D, shape: number, [colour, thickness, drop]: WallLayer): void {
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  disc(context, colour, 0, drop, thickness / 2);
  AROUND.forEach(([x, y], side) => {
    if ((shape & (1 << side)) === 0) return;
    if (side % 2 === 1) context.fillRect(0, drop, x, y);
    else context.stroke(new Path2D(`M0 ${drop}l${x} ${y}`));
  });
}

function paintOutside(context: Context2D, shape: number, colour: string): void {
  context.fillStyle = colour;
  AROUND.forEach(([x, y], side) => {
    if (side % 2 === 0 && shape & (1 << (RIM_SHIFT + side / 2))) context.fillRect(x - 1, y - 1, 2, 2);
  });
}

function paintTopping(context: Context2D, shape: number, topping: Topping): void {
  context.lineCap = 'round';
  const [thickness, reach] = topping.shape === 'sprinkles' ? [0.06, 0.05] : [0.1, 0.001];
  context.lineWidth = thickness;
  AROUND.forEach(([x, y], side) => {
    if ((shape & (1 << side)) === 0) return;
    const scatter = (shape >> 6) * 5 + side * 7 + (shape % 13);
    const angle = scatter * 1.1;
    const aside = ((scatter % 3) - 1) * 0.06;
    const [alongX, alongY] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    context.strokeStyle = topping.colours[scatter % topping.colours.length];
    const [atX, atY] = [x * 0.25 + y * aside, y * 0.25 + x * aside - 0.1];
    context.stroke(new Path2D(`M${atX - alongX} ${atY - alongY}l${alongX * 2} ${alongY * 2}`));
  });
}

/** Each shape of tile at one size, painted when it is first needed. */
export class TileSet {
  private readonly tiles = new Map<number, OffscreenCanvas>();

  constructor(
    readonly size: number,
    readonly theme: Theme,
  ) {}

  tile(shape: number): OffscreenCanvas {
    const tile = this.tiles.get(shape) ?? this.paint(shape);
    this.tiles.set(shape, tile);
    return tile;
  }

  private paint(shape: number): OffscreenCanvas {
    const { size, theme } = this;
    const tile = new OffscreenCanvas(size, size);
    const context = contextOf(tile, { alpha: false });
    context.fillStyle = theme.floors[shape & ODD_BIT ? 1 : 0];
    context.fillRect(0, 0, size, size);
    if ((shape & WALL_BIT) === 0) return tile;
    context.setTransform(size, 0, 0, size, size / 2, size / 2);
    paintOutside(context, shape, theme.outside);
    for (const layer of theme.layers) paintLayer(context, shape, layer);
    if (theme.topping && size >= 18) paintTopping(context, shape, theme.topping);
    return tile;
  }
}
