import { isInside, type Point, samePoint } from '../../../../core/level/level';
import type { MazeState } from '../../../../core/rules/maze/maze';
import { cameraPointer, type Drag } from '../../../kit/canvas/camera-pointer';
import type { CanvasEvents, Painter } from '../../../kit/canvas/painter';
import type { MazeView } from '../view/maze-view';
import type { Pointing } from './pointing';

/** A mouse hovers and clicks. A finger taps once to see a walk and again to take it. Both can drag a path. */
export function mazePointer(
  view: MazeView,
  painter: Painter,
  pointing: Pointing,
  position: () => MazeState,
): CanvasEvents {
  const click = (pixel: Point, byFinger: boolean): void => {
    const cell = view.cellUnder(pixel);
    if (cell && samePoint(cell, position())) pointing.setJumping(!pointing.jumping.peek());
    else if (cell && pointing.isAt(cell)) pointing.go();
    else {
      pointing.pointAt(cell, byFinger ? 'finger' : 'mouse');
      if (!byFinger) pointing.go();
    }
  };

  const drag = (from: Point, byFinger: boolean): Drag | null => {
    const first = view.cellUnder(from);
    // In a maze that scrolls, a drag from anywhere but Doug looks around.
    if (!first || !(view.camera.showsAll || samePoint(first, position()))) return null;
    if (pointing.jumping.peek() || position().status !== 'playing') return null;
    const by = byFinger ? 'finger' : 'mouse';
    let last = first;
    let drawing = false;
    return {
      move: (pixel) => {
        const cell = view.cellUnder(pixel);
        if (!cell || samePoint(cell, last)) return;
        if (!drawing) pointing.pointAt(first, by);
        const plan = pointing.aim.peek()?.plan;
        // A path begins at Doug or at the end of a walk: never at a wall, and never with a jump.
        drawing ||= samePoint(first, position()) || plan?.legs[0]?.type === 'stepped';
        last = cell;
        if (drawing) pointing.drawTo(cell, by);
      },
      end: (pixel) => {
        const cell = view.cellUnder(pixel);
        if (last === first) click(from, byFinger);
        else if (drawing && cell && isInside(position().level, cell) && pointing.go()) return;
        else pointing.cancel();
      },
      cancel: () => pointing.cancel(),
    };
  };

  return cameraPointer(view.camera, painter, {
    hover: (pixel) => {
      // The view follows the keys' cursor, so a nudged mouse must not take it over.
      if (pointing.aim.peek()?.by !== 'keys') pointing.pointAt(pixel && view.cellUnder(pixel), 'mouse');
    },
    click,
    drag,
  });
}
