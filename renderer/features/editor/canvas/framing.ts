import { clamp } from '../../../../core/editing/area';
import type { Grid, Point } from '../../../../core/level/level';
import type { Framer } from '../../../kit/canvas/camera';
import type { Surface } from '../../../kit/canvas/painter';
import type { Viewport } from '../../../kit/canvas/viewport';

/** In CSS pixels, in a small window. */
const RULERS = { top: 32, left: 26, perDigit: 13, margin: 10 };

interface RulerSpace {
  /** The maze never shows above or to the left of this point: the rulers need the room. */
  readonly inset: Point;
  /** Device pixels for one CSS pixel of the rulers, which grow with the window. */
  readonly scale: number;
}

/** Where the maze and its rulers lie on the canvas, in device pixels. */
export interface EditorFrame extends Viewport, RulerSpace {}

export function rulerSpace(
  { height, ratio }: Omit<Surface, 'context'>,
  grid: Pick<Grid, 'height'>,
): RulerSpace {
  const scale = ratio * clamp(height / ratio / 600, 1, 1.5);
  const x = Math.round((RULERS.left + RULERS.perDigit * String(grid.height).length) * scale);
  return { inset: { x, y: Math.round(RULERS.top * scale) }, scale };
}

export const besideRulers: Framer = (surface, grid) => {
  const { inset, scale } = rulerSpace(surface, grid);
  const spare = Math.round(RULERS.margin * scale);
  return {
    room: { ...inset, width: surface.width - inset.x - spare, height: surface.height - inset.y - spare },
    margin: 0,
    tile: {
      least: 0,
      leastToFit: 9 * surface.ratio,
      usual: 22 * scale,
      mostToFit: 72 * scale,
      most: 120 * scale,
    },
  };
};
