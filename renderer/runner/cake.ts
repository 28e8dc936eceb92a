import type { RunnerState } from '../../core/rules/runner/runner';
import { contextOf } from '../art/sprite';
import { paintSlice, type Slice, sliceAt } from './cake-slice';
import type { Framing } from './framing';

/** The ground. Each column is painted once, as it comes into view, and then costs one blit a frame. */
export class Cake {
  private readonly pictures = new Map<number, OffscreenCanvas>();
  private look = '';

  clear(): void {
    this.pictures.clear();
  }

  /** `state` is the last one whose left edge is at or before `scroll`. */
  draw(pen: CanvasDrawImage, framing: Framing, state: RunnerState, scroll: number, stark: boolean): void {
    const { unit, edge, right, floor, height } = framing;
    const look = `${unit} ${floor} ${height} ${stark}`;
    if (look !== this.look) this.clear();
    this.look = look;

    const { heights } = state.terrain;
    const left = edge - Math.round((scroll - state.ticks) * unit);
    const count = Math.ceil((right - left) / unit);
    for (let index = 0; index < count; index++) {
      const column = state.ticks + index;
      let picture = this.pictures.get(column);
      if (!picture) {
        picture = pictureOf(sliceAt(heights, index, column), framing, stark);
        // The first column's neighbour has gone, so its picture is a guess that a rewind must not find.
        if (index > 0) this.pictures.set(column, picture);
      }
      pen.drawImage(picture, left + index * unit, height - picture.height);
    }
    for (const column of this.pictures.keys()) {
      if (column < state.ticks || column > state.ticks + count) this.pictures.delete(column);
    }
  }
}

function pictureOf(slice: Slice, { unit, floor, height }: Framing, stark: boolean): OffscreenCanvas {
  const above = (slice.height + 1) * unit;
  const below = height - floor;
  const picture = new OffscreenCanvas(unit, above + below);
  const pen = contextOf(picture);
  pen.setTransform(unit, 0, 0, unit, 0, above);
  paintSlice(pen, slice, below / unit, stark);
  return picture;
}
