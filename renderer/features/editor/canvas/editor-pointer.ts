import { isInside, type Point } from '../../../../core/level/level';
import { type CanvasEvents, pointerOn } from '../../../kit/canvas/painter';
import { cellAt } from '../../../kit/canvas/viewport';
import type { Editor } from '../state/editor';
import type { EditorView } from './editor-view';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A pinch sends many small turns of the wheel, and a mouse one of about 100. */
const WHEEL_PER_ZOOM = 40;

const isSecondFinger = ({ pointerType, isPrimary }: PointerEvent): boolean =>
  pointerType === 'touch' && !isPrimary;

/** The left button uses the tool and the right one erases. Dragging anything but the maze, scrolls it, and two fingers scroll and zoom. */
export function editorPointer(editor: Editor, view: EditorView): CanvasEvents {
  let drag: 'tool' | Point | null = null;
  let first: Point = { x: 0, y: 0 };
  let pinch: { second: Point; readonly unitPerPixel: number } | null = null;
  let wheelTurned = 0;
  const tileAt = (pixel: Point): Point | undefined => {
    const { frame } = view;
    const cell = cellAt(frame, pixel);
    const underRulers = pixel.x < frame.inset.x || pixel.y < frame.inset.y;
    return !underRulers && isInside(editor.design.value, cell) ? cell : undefined;
  };
  const letGo = (): void => {
    if (drag === 'tool') editor.release();
    drag = null;
    pinch = null;
  };
  const spread = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - first.x, y - first.y));
  return {
    onPointerDown: (event) => {
      const pixel = pointerOn(event);
      if (isSecondFinger(event)) {
        if (drag === 'tool') editor.cancel();
        // A third finger ends the pinch, and one whose first is not on the maze begins none.
        pinch = drag && { second: pixel, unitPerPixel: view.frame.unit / spread(pixel) };
        drag = null;
        return;
      }
      first = pixel;
      const tile = event.button === MIDDLE_BUTTON ? undefined : tileAt(pixel);
      event.currentTarget.setPointerCapture(event.pointerId);
      drag = tile ? 'tool' : pixel;
      if (!tile) return;
      editor.release();
      editor.moveTo(tile);
      editor.press(event.button === RIGHT_BUTTON ? 'eraser' : undefined);
    },
    onPointerMove: (event) => {
      const pixel = pointerOn(event);
      if (pinch) {
        const before = event.isPrimary ? first : pinch.second;
        const middle = { x: (first.x + pinch.second.x) / 2, y: (first.y + pinch.second.y) / 2 };
        if (event.isPrimary) first = pixel;
        else pinch.second = pixel;
        const unit = pinch.unitPerPixel * spread(pinch.second);
        return view.moveCamera((camera) => {
          camera.zoomTo(unit, middle);
          camera.drag({ x: (pixel.x - before.x) / 2, y: (pixel.y - before.y) / 2 });
        });
      }
      if (isSecondFinger(event)) return;
      first = pixel;
      const tile = tileAt(pixel);
      const from = drag;
      if (from === 'tool') {
        editor.moveTo(cellAt(view.frame, pixel));
        const { width, height } = view.frame;
        if (!tile || pixel.x >= width || pixel.y >= height) view.reveal();
      } else if (from) {
        view.moveCamera((camera) => camera.drag({ x: pixel.x - from.x, y: pixel.y - from.y }));
        drag = pixel;
      } else if (tile && !editor.inGesture.value) editor.moveTo(tile);
    },
    onPointerUp: letGo,
    // A captured pointer leaves only when the system takes it away.
    onPointerLeave: letGo,
    onWheel: (event) => {
      event.preventDefault();
      if (!event.ctrlKey && !event.metaKey) {
        const [x, y] = [-event.deltaX * devicePixelRatio, -event.deltaY * devicePixelRatio];
        view.moveCamera((camera) => camera.drag(event.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y }));
        return;
      }
      wheelTurned += event.deltaY;
      if (Math.abs(wheelTurned) < WHEEL_PER_ZOOM) return;
      const about = pointerOn(event);
      view.moveCamera((camera) => camera.zoom(wheelTurned < 0 ? 'in' : 'out', about));
      wheelTurned = 0;
    },
  };
}
