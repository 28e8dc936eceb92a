import type { Level, Point } from '../../../../core/level/level';
import { sketchOf } from '../../../../core/sketch/sketch';
import { PALETTE } from '../../../kit/art/palette';
import { contextOf } from '../../../kit/art/sprite';
import { DOUG } from '../../../kit/art/sprites';
import type { Surface } from '../../../kit/canvas/painter';
import { centreOf, type Viewport } from '../../../kit/canvas/viewport';

/** In CSS pixels. */
const SIDE = 150;
const GAP = 12;
const EDGE = 3;
const DOUG_SIDE = 16;
/** Of a playfield as small as a phone's. */
const MOST_SHARE = 0.4;

function pictureOf(level: Level, side: number): OffscreenCanvas {
  const { viewBox, strokes } = sketchOf({ ...level, items: new Map() }, [], side);
  const [left, top, width, height] = viewBox.split(' ').map(Number);
  // Whole pixels keep the walls even.
  const unit = Math.floor(side / Math.max(width, height));
  const context = contextOf(new OffscreenCanvas(width * unit, height * unit), { alpha: false });
  context.setTransform(unit, 0, 0, unit, -left * unit, -top * unit);
  for (const stroke of strokes) {
    context.strokeStyle = stroke.stroke;
    context.lineWidth = stroke['stroke-width'];
    context.lineCap = stroke['stroke-linecap'];
    context.stroke(new Path2D(stroke.d));
  }
  return context.canvas;
}

/** The whole maze in a corner, with Doug and the part in view. */
export class Minimap {
  private picture: OffscreenCanvas | null = null;
  private side = 0;
  private box = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(private readonly level: Level) {}

  covers({ x, y }: Point): boolean {
    return x >= this.box.left && x < this.box.right && y >= this.box.top && y < this.box.bottom;
  }

  draw({ context, width, height, ratio }: Surface, view: Viewport, doug: Point): void {
    const side = Math.ceil(Math.min(SIDE * ratio, MOST_SHARE * width, MOST_SHARE * height));
    if (!this.picture || side !== this.side) this.picture = pictureOf(this.level, side);
    this.side = side;
    const { picture } = this;
    const [gap, edge] = [Math.round(GAP * ratio), Math.round(EDGE * ratio)];
    // It gets out of the way when Doug comes to its side of the window.
    const dougIsRight = view.left + doug.x * view.unit > width * 0.7;
    const left = dougIsRight ? gap : width - gap - picture.width;
    const top = height - gap - picture.height;
    this.box = { left, top, right: left + picture.width, bottom: top + picture.height };

    context.fillStyle = PALETTE.night;
    context.fillRect(left - edge, top - edge, picture.width + 2 * edge, picture.height + 2 * edge);
    context.drawImage(picture, left, top);

    const perCell = picture.width / this.level.width;
    const scale = perCell / view.unit;
    context.strokeStyle = PALETTE.raspberry;
    context.lineWidth = 2 * ratio;
    // On whole pixels, the frame needs no smoothing.
    context.strokeRect(
      left + Math.round(Math.max(0, -view.left * scale)),
      top + Math.round(Math.max(0, -view.top * scale)),
      Math.round(Math.min(picture.width, width * scale)),
      Math.round(Math.min(picture.height, height * scale)),
    );
    const { x, y } = centreOf({ left, top, unit: perCell }, doug);
    DOUG.down.draw(context, x, y, DOUG_SIDE * ratio);
  }
}
