// The wall and the belt. Each is one picture that repeats, so a frame costs only a few opaque blits.
import { gearAt, METRE, placeAt } from '../../../core/rules/rush/motion';
import type { RushState } from '../../../core/rules/rush/rush';
import { PALETTE } from '../../kit/art/palette';
import { box, disc } from '../../kit/art/shapes';
import { type Context2D, contextOf, RecentPictures } from '../../kit/art/sprite';
import type { CourseView } from './framing';
import { factoryIn, ROOM_LOOKS, type RoomLook, WALL_METRES } from './room-art';

const WALL_PACE = 0.22;
const BELT_METRES = 6;

function paintBelt(
  pen: Context2D,
  metresDeep: number,
  [band, stripe, frame, roller]: RoomLook['belt'],
): void {
  box(pen, PALETTE.night, [0, 0, BELT_METRES, metresDeep]);
  box(pen, PALETTE.plum, [2.7, 1, 0.6, metresDeep]);
  box(pen, frame, [0, 0.36, BELT_METRES, 0.9]);
  box(pen, band, [0, 0.05, BELT_METRES, 0.26]);
  for (const x of [0, 3]) box(pen, stripe, [x, 0.05, 1.5, 0.26]);
  for (let x = 0.75; x < BELT_METRES; x += 1.5) {
    disc(pen, roller, x, 0.81, 0.33);
    disc(pen, frame, x, 0.81, 0.11);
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

/** Fills the canvas with copies of a picture, from one x to another. */
function repeat(
  pen: CanvasDrawImage,
  picture: OffscreenCanvas,
  left: number,
  y: number,
  [from, to]: readonly number[],
): void {
  const { width, height } = picture;
  for (let x = (left % width) - width; x < to; x += width) {
    const [start, end] = [Math.max(x, from), Math.min(x + width, to)];
    if (start < end) pen.drawImage(picture, start - x, 0, end - start, height, start, y, end - start, height);
  }
}

/** The end of the wall between two rooms, over a doorway of light, which can't be taken for a hazard. */
function drawDoor(pen: Context2D, { top, unit }: CourseView, x: number): void {
  pen.save();
  pen.setTransform(unit, 0, 0, unit, x, top);
  for (const half of [0.55, 0.3, 0.08]) box(pen, '#fff6e83a', [-half, -6, 2 * half, 6]);
  box(pen, PALETTE.plum, [-0.7, -top / unit, 1.4, top / unit - 5.4], [0, 0, 0.7, 0.7]);
  disc(pen, PALETTE.lemon, 0, -6.1, 0.3);
  pen.restore();
}

export class Scenery {
  /** A wall and a belt for each side of a door. */
  private readonly pictures = new RecentPictures(4);

  draw(
    pen: Context2D,
    framing: CourseView,
    { track, ticks }: RushState,
    wanted: { plain: boolean; still: boolean },
  ): void {
    const { unit, left, top, width, height } = framing;
    const drawRoom = (gear: number, span: readonly number[]): void => {
      const { belt, paint } = track.rooms[gear].name ? ROOM_LOOKS[gear] : factoryIn(gear);
      const key = [unit, top, height, gear, track.rooms[gear].name, wanted.plain].join();
      // A picture that is left unpainted is black.
      const wall = this.pictures.get(`wall ${key}`, () =>
        pictureOf(unit, WALL_METRES, top, top, (on) => wanted.plain || paint(on, top / unit)),
      );
      const floor = this.pictures.get(`belt ${key}`, () =>
        pictureOf(unit, BELT_METRES, height - top, 0, (on) => paintBelt(on, (height - top) / unit, belt)),
      );
      repeat(pen, wall, wanted.still ? 0 : Math.round(left * WALL_PACE), 0, span);
      repeat(pen, floor, left, top, span);
    };
    // The nearest door, ahead or behind.
    const beyond = gearAt(track, ticks + track.gearTicks / 2);
    const door = Math.round(left + (placeAt(track, beyond * track.gearTicks) / METRE) * unit);
    if (beyond === 0 || !track.rooms[beyond].name || door < -unit || door > width + unit) {
      drawRoom(gearAt(track, ticks), [0, width]);
      return;
    }
    drawRoom(beyond - 1, [0, Math.min(door, width)]);
    drawRoom(beyond, [Math.max(0, door), width]);
    drawDoor(pen, framing, door);
  }
}
