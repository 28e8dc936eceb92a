import type { RunnerState } from '../../../core/rules/runner/runner';
import { contextOf } from '../../kit/art/sprite';
import { paintSlice, type Slice, sliceAt } from './cake-slice';
import type { FieldView } from './framing';

/** Crumbs and drips repeat after this many columns. */
const PATTERNS = 7;
const MOST_PICTURES = 200;

/** The ground. Columns that look alike share one picture, so most cost only a blit, even after a restart. */
export class Cake {
  private readonly pictures = new Map<string, OffscreenCanvas>();
  private paintedFor = '';

  /** `state` is the last one whose left edge is at or before `scroll`. */
  draw(
    pen: CanvasDrawImage,
    framing: FieldView,
    state: RunnerState,
    scroll: number,
    highContrast: boolean,
  ): void {
    const { unit, edge, right, floor, height } = framing;
    const wanted = `${unit} ${floor} ${height} ${highContrast}`;
    if (wanted !== this.paintedFor) this.pictures.clear();
    this.paintedFor = wanted;

    const left = edge - Math.round((scroll - state.ticks) * unit);
    for (let index = 0; left + index * unit < right; index++) {
      const slice = sliceAt(state.terrain.heights, index, (state.ticks + index) % PATTERNS);
      const key = Object.values(slice).join();
      const picture = this.pictures.get(key) ?? pictureOf(slice, framing, highContrast);
      // Putting it back last keeps the map in the order of use.
      this.pictures.delete(key);
      this.pictures.set(key, picture);
      pen.drawImage(picture, left + index * unit, height - picture.height);
    }
    for (const key of this.pictures.keys()) {
      if (this.pictures.size <= MOST_PICTURES) break;
      this.pictures.delete(key);
    }
  }
}

function pictureOf(slice: Slice, { unit, floor, height }: FieldView, highContrast: boolean): OffscreenCanvas {
  const above = (slice.height + 1) * unit;
  const below = height - floor;
  const picture = new OffscreenCanvas(unit, above + below);
  const pen = contextOf(picture);
  pen.setTransform(unit, 0, 0, unit, 0, above);
  paintSlice(pen, slice, below / unit, highContrast);
  return picture;
}
