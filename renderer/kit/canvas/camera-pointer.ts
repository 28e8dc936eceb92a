import type { Point } from '../../../core/level/level';
import type { Camera } from './camera';
import { type CanvasEvents, type Painter, pointerOn } from './painter';

/** A click that wobbles less than this, in CSS pixels, is no drag. */
const WOBBLE = { mouse: 6, finger: 12 };
/** A touchpad sends many small turns where a wheel sends one. */
const WHEEL_PER_ZOOM = 50;

/** A drag that a screen has taken for itself. */
export interface Drag {
  move(pixel: Point): void;
  end(pixel: Point): void;
  /** A second finger came down, or the system took the pointer away. */
  cancel(): void;
}

interface PointerHandlers {
  /** Null while the view is moved, and off the canvas. */
  hover?(pixel: Point | null): void;
  click(pixel: Point, byFinger: boolean): void;
  /** Offered each drag, by where it began. One that is not taken moves the view. */
  drag?(from: Point, byFinger: boolean): Drag | null;
}

type PointerGesture =
  | { readonly kind: 'press'; readonly from: Point }
  | { readonly kind: 'drag'; readonly drag: Drag }
  | { readonly kind: 'look' }
  | { readonly kind: 'pinch'; readonly unitPerPixel: number };

const gap = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** Drag to look around, and the wheel or a pinch to zoom. The rest goes to `handlers`. */
export function cameraPointer(camera: Camera, painter: Painter, handlers: PointerHandlers): CanvasEvents {
  const down = new Map<number, Point>();
  let gesture: PointerGesture | null = null;
  let wheeled = 0;

  const spread = (): number => {
    const [one, other] = down.values();
    return Math.max(1, gap(one, other));
  };
  const change = (next: PointerGesture | null): void => {
    if (gesture?.kind === 'drag') gesture.drag.cancel();
    gesture = next;
  };
  const look = (from: Point, to: Point): void => {
    handlers.hover?.(null);
    // Each finger of a pinch moves the middle by its share.
    camera.drag({ x: (to.x - from.x) / down.size, y: (to.y - from.y) / down.size });
    if (gesture?.kind === 'pinch') {
      const [one, other] = down.values();
      camera.zoomTo(gesture.unitPerPixel * spread(), { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
    }
    painter.request();
  };
  const lift = (pointer: number): void => {
    if (down.delete(pointer)) change(down.size > 0 ? { kind: 'look' } : null);
  };

  return {
    onPointerDown: (event) => {
      const at = pointerOn(event);
      if (event.isPrimary) down.clear();
      down.set(event.pointerId, at);
      event.currentTarget.setPointerCapture(event.pointerId);
      if (down.size > 1) change({ kind: 'pinch', unitPerPixel: camera.view.unit / spread() });
      else change(event.button === 0 ? { kind: 'press', from: at } : { kind: 'look' });
    },
    onPointerMove: (event) => {
      const at = pointerOn(event);
      const before = down.get(event.pointerId);
      if (!gesture || !before) return handlers.hover?.(at);
      if (gesture.kind === 'press') {
        const byFinger = event.pointerType === 'touch';
        if (gap(at, gesture.from) < WOBBLE[byFinger ? 'finger' : 'mouse'] * devicePixelRatio) return;
        const drag = handlers.drag?.(gesture.from, byFinger);
        if (!drag && camera.showsAll) return handlers.hover?.(at);
        gesture = drag ? { kind: 'drag', drag } : { kind: 'look' };
      }
      down.set(event.pointerId, at);
      if (gesture.kind === 'drag') gesture.drag.move(at);
      else look(before, at);
    },
    onPointerUp: (event) => {
      const at = pointerOn(event);
      const ended = gesture;
      gesture = null;
      lift(event.pointerId);
      if (ended?.kind === 'press') handlers.click(at, event.pointerType === 'touch');
      else if (ended?.kind === 'drag') ended.drag.end(at);
    },
    onPointerCancel: (event) => lift(event.pointerId),
    onPointerLeave: (event) => {
      if (event.pointerType !== 'touch') handlers.hover?.(null);
    },
    onWheel: (event) => {
      wheeled += event.deltaY;
      if (Math.abs(wheeled) < WHEEL_PER_ZOOM) return;
      camera.zoom(wheeled < 0 ? 'in' : 'out', pointerOn(event));
      wheeled = 0;
      painter.request();
    },
  };
}
