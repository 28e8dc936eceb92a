// The wall and the belt. Each is one picture that repeats, so a frame costs only a few opaque blits.

import { PALETTE } from '../../kit/art/palette';
import { box, disc } from '../../kit/art/shapes';
import { type Context2D, contextOf } from '../../kit/art/sprite';
import type { CourseView } from './framing';

/** Through the windows, from top to bottom. Each gear is later in the night, and the top one is dawn. */
const SKIES = [
  ['#8fb8f0', '#b9c6f2', '#f2cfd0'],
  ['#a99be0', '#e8a4c0', '#ffc49a'],
  ['#8a6cc4', '#d97fae', '#ff9f86'],
  ['#5f54ae', '#9862b0', '#dc709c'],
  ['#3b3d8c', '#574a9f', '#8458a8'],
  ['#232862', '#2d3478', '#3e4490'],
  ['#171a45', '#1c2a5a', '#22506e'],
  ['#22306c', '#35608c', '#62a89f'],
  ['#6a6fc0', '#e293ac', '#ffd58a'],
] as const;
const WALL = {
  face: '#5d3f8f',
  trim: '#6f50a3',
  low: '#4b3078',
  machine: '#573a87',
  dark: '#412868',
} as const;
const WALL_METRES = 18;
const WALL_PACE = 0.22;
const BELT_METRES = 6;

function paintWindow(pen: Context2D, x: number, top: number, gear: number): void {
  const [width, sill] = [3.4, -4.3];
  const height = sill - top;
  box(pen, WALL.trim, [x - 0.22, top - 0.22, width + 0.44, height + 0.44], [1.92, 1.92, 0, 0]);
  box(pen, SKIES[gear][0], [x, top, width, height], [1.7, 1.7, 0, 0]);
  pen.save();
  pen.clip();
  for (const band of [1, 2])
    box(pen, SKIES[gear][band], [x, top + height * (0.2 + band * 0.27), width, height]);
  for (let star = 0; star < 2 * gear - 4 && gear < SKIES.length - 1; star++)
    disc(
      pen,
      PALETTE.cream,
      x + ((star * 1.37 + x) % width),
      top + ((star * 0.83 + 0.5) % (height * 0.7)),
      0.04,
    );
  for (let roof = 0; roof < 4; roof++)
    box(pen, WALL.dark, [x + roof * 0.9, sill - 0.25 - ((roof * 0.37 + x * 0.11) % 0.6), 0.8, 1], 0.2);
  pen.restore();
  box(pen, WALL.trim, [x + width / 2 - 0.06, top, 0.12, height]);
  box(pen, WALL.trim, [x, top + height * 0.47 - 0.06, width, 0.12]);
  box(pen, WALL.trim, [x - 0.45, sill, width + 0.9, 0.26], 0.1);
}

/** Dim and low in contrast, so that nothing behind the course looks like a part of it. */
function paintMachines(pen: Context2D): void {
  box(pen, WALL.machine, [0, -1.5, WALL_METRES, 0.3]);
  for (const x of [1, 10.5]) {
    box(pen, WALL.machine, [x, -2.7, 2.6, 2.7], [1.1, 1.1, 0, 0]);
    box(pen, WALL.machine, [x + 1.1, -3.4, 0.4, 1]);
    disc(pen, WALL.dark, x + 1.3, -1.5, 0.5);
    box(pen, WALL.machine, [x + 1.25, -1.85, 0.1, 0.4]);
  }
  for (const [x, y, radius] of [
    [6.2, -1.2, 1.1],
    [7.9, -2.2, 0.7],
    [15.6, -1.4, 0.9],
  ]) {
    for (let tooth = 0; tooth < 10; tooth++) {
      const angle = (tooth * Math.PI) / 5;
      disc(pen, WALL.machine, x + radius * Math.cos(angle), y + radius * Math.sin(angle), radius * 0.2);
    }
    disc(pen, WALL.machine, x, y, radius);
    disc(pen, WALL.dark, x, y, radius * 0.3);
  }
}

function paintWall(pen: Context2D, metresHigh: number, gear: number): void {
  box(pen, WALL.face, [0, -metresHigh, WALL_METRES, metresHigh]);
  box(pen, WALL.low, [0, -3.4, WALL_METRES, 3.4]);
  box(pen, WALL.dark, [0, -3.5, WALL_METRES, 0.14]);
  const top = -Math.min(10, Math.max(7.2, metresHigh - 1.2));
  for (const bay of [0, 1, 2]) paintWindow(pen, 1.3 + bay * 6, top, gear);
  paintMachines(pen);
}

function paintBelt(pen: Context2D, metresDeep: number): void {
  box(pen, PALETTE.night, [0, 0, BELT_METRES, metresDeep]);
  box(pen, PALETTE.plum, [2.7, 1, 0.6, metresDeep]);
  box(pen, WALL.dark, [0, 0.36, BELT_METRES, 0.9]);
  box(pen, PALETTE.sky, [0, 0.05, BELT_METRES, 0.26]);
  for (const x of [0, 3]) box(pen, '#b5ecff', [x, 0.05, 1.5, 0.26]);
  for (let roller = 0.75; roller < BELT_METRES; roller += 1.5) {
    disc(pen, WALL.trim, roller, 0.81, 0.33);
    disc(pen, WALL.dark, roller, 0.81, 0.11);
  }
}

function pictureOf(
  unit: number,
  metres: number,
  height: number,
  top: number,
  paint: (pen: Context2D) => void,
): OffscreenCanvas {
  const picture = new OffscreenCanvas(metres * unit, Math.max(1, height));
  const pen = contextOf(picture, { alpha: false });
  pen.setTransform(unit, 0, 0, unit, 0, top);
  paint(pen);
  return picture;
}

function repeat(
  pen: CanvasDrawImage,
  picture: OffscreenCanvas,
  left: number,
  y: number,
  width: number,
): void {
  for (let x = (left % picture.width) - picture.width; x < width; x += picture.width)
    pen.drawImage(picture, x, y);
}

export class Factory {
  private kept?: { readonly look: string; readonly wall: OffscreenCanvas; readonly belt: OffscreenCanvas };

  draw(
    pen: CanvasDrawImage,
    framing: CourseView,
    gear: number,
    wanted: { plain: boolean; still: boolean },
  ): void {
    const { unit, left, top, width, height } = framing;
    const look = [unit, top, height, gear, wanted.plain].join();
    if (this.kept?.look !== look) {
      this.kept = {
        look,
        // A picture that is left unpainted is black.
        wall: pictureOf(
          unit,
          WALL_METRES,
          top,
          top,
          (wall) => wanted.plain || paintWall(wall, top / unit, gear),
        ),
        belt: pictureOf(unit, BELT_METRES, height - top, 0, (belt) => paintBelt(belt, (height - top) / unit)),
      };
    }
    repeat(pen, this.kept.wall, wanted.still ? 0 : Math.round(left * WALL_PACE), 0, width);
    repeat(pen, this.kept.belt, left, top, width);
  }
}
