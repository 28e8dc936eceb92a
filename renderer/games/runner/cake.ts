import type { RunnerState } from '../../../core/rules/runner/runner';
import { contextOf, RecentPictures } from '../../kit/art/sprite';
import { paintSlice, type Slice, sliceAt } from './cake-slice';
import type { FieldView } from './framing';

/** Crumbs and drips repeat after this many columns. */
const PATTERNS = 7;
const MOST_PICTURES = 200;

/** The ground. Columns that look alike share one picture, so most cost only a blit, even after a restart. */
export class Cake {
  private readonly pictures = new RecentPictures(MOST_PICTURES);

  /** `state` is the last one whose left edge is at or before `scroll`. */
  draw(
    pen: CanvasDrawImage,
    framing: FieldView,
    state: RunnerState,
    scroll: number,
    highContrast: boolean,
  ): void {
    const { unit, edge, right, floor, height } = framing;
    const look = [unit, floor, height, highContrast];

    const left = edge - Math.round((scroll - state.ticks) * unit);
    for (let index = 0; left + index * unit < right; index++) {
      const slice = sliceAt(state.terrain.heights, index, (state.ticks + index) % PATTERNS);
      const key = [...look, ...Object.values(slice)].join();
      const picture = this.pictures.get(key, () => pictureOf(slice, framing, highContrast));
      pen.drawImage(picture, left + index * unit, height - picture.height);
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
