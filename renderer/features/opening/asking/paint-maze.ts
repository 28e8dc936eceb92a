import type { Point } from '../../../../core/level/level';
import type { MazePreview } from '../../../../core/sheets/read/inspect';
import { PALETTE } from '../../../kit/art/palette';
import { DOUG, ITEM_SPRITES } from '../../../kit/art/sprites';
import { Camera } from '../../../kit/canvas/camera';
import type { Surface } from '../../../kit/canvas/painter';
import { centreOf } from '../../../kit/canvas/viewport';
import { Backdrop } from '../../../kit/maze-art/backdrop';
import { drawMarker } from '../../../kit/maze-art/overlays';
import { highContrast } from '../../../platform/preferences';

const ENDS = [
  { end: 'start', sprite: DOUG.down, colour: PALETTE.sky },
  { end: 'exit', sprite: ITEM_SPRITES.exit, colour: PALETTE.mint },
] as const;
/** In CSS pixels, so that the ends can be found among tiny tiles. */
const LEAST_END = 20;

/** Paints a maze that may be only a guess, in the game's own art. */
export class MazePainting {
  readonly camera: Camera;
  private readonly backdrop = new Backdrop();

  /** A maze whose tiles would be under `leastTile` CSS pixels is shown only in part. */
  constructor(leastTile: number) {
    this.camera = new Camera(({ width, height, ratio }) => {
      const [least, most] = [leastTile * ratio, 64 * ratio];
      return {
        room: { x: 0, y: 0, width, height },
        margin: 6 * ratio,
        tile: { least, leastToFit: least, usual: 8 * ratio, mostToFit: most, most },
      };
    });
  }

  /** Rings the `marked` tiles, and keeps the first in view. */
  paint(surface: Surface, maze: MazePreview | undefined, marked: readonly Point[], colour: string): void {
    const { context, width, height, ratio } = surface;
    context.fillStyle = PALETTE.night;
    context.fillRect(0, 0, width, height);
    if (!maze) return;
    const view = this.camera.frame(surface, maze, marked[0] ?? maze.start);
    this.backdrop.draw(context, maze, view, highContrast.peek());
    for (const item of maze.items) {
      const { x, y } = centreOf(view, item);
      if (x > 0 && y > 0 && x < width && y < height) ITEM_SPRITES[item.effect].draw(context, x, y, view.unit);
    }
    for (const tile of marked) drawMarker(context, view, tile, colour);
    for (const { end, sprite, colour } of ENDS) {
      const at = maze[end];
      if (!at) continue;
      const { x, y } = centreOf(view, at);
      drawMarker(context, view, at, colour);
      sprite.draw(context, x, y, Math.max(view.unit, LEAST_END * ratio));
    }
  }
}
