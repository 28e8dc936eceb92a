import type { Point } from '../../core/rules/maze/level';
import { canJumpTo } from '../../core/rules/maze/maze';
import { pointerOn } from '../play/painter';
import type { CanvasEvents } from '../play/stage';
import type { MazeMatch, MazePilot } from './maze-pilot';
import type { MazeView } from './maze-view';

/** A click that wobbles less than this, in CSS pixels, is no drag. */
const WOBBLE = 6;
const WHEEL_PER_ZOOM = 50;

/** Click to jump, drag to look around, and the wheel to zoom. */
export function mazePointer(match: MazeMatch, view: MazeView, pilot: MazePilot): CanvasEvents {
  let grip: { at: Point; dragging: boolean } | null = null;
  let wheeled = 0;

  const hover = (canvas: HTMLCanvasElement, cell: Point | null): void => {
    const target = cell && canJumpTo(match.session.state, cell) ? cell : null;
    if (target?.x === view.marks.hover?.x && target?.y === view.marks.hover?.y) return;
    view.marks.hover = target;
    canvas.style.cursor = target ? 'pointer' : '';
    match.painter.request();
  };

  return {
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      grip = { at: pointerOn(event.currentTarget, event), dragging: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => {
      const at = pointerOn(event.currentTarget, event);
      hover(event.currentTarget, grip?.dragging ? null : view.cellUnder(at));
      if (!grip || view.camera.showsAll) return;
      const by = { x: at.x - grip.at.x, y: at.y - grip.at.y };
      if (!grip.dragging && Math.hypot(by.x, by.y) < WOBBLE * devicePixelRatio) return;
      grip = { at, dragging: true };
      view.camera.drag(by);
      match.painter.request();
    },
    onPointerUp: (event) => {
      const cell = grip?.dragging === false && view.cellUnder(pointerOn(event.currentTarget, event));
      grip = null;
      if (cell) pilot.jumpTo(cell);
      hover(event.currentTarget, null);
    },
    onPointerLeave: (event) => hover(event.currentTarget, null),
    onWheel: (event) => {
      wheeled += event.deltaY;
      if (Math.abs(wheeled) < WHEEL_PER_ZOOM) return;
      pilot.zoom(wheeled < 0 ? 'in' : 'out');
      wheeled = 0;
    },
  };
}
