import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Point } from '../../../core/level/level';
import { useLatest } from '../../platform/use-latest';

/** A canvas measured in device pixels, so that it is sharp at any display scale. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel. */
  readonly ratio: number;
}

export type CanvasEvents = Pick<
  JSX.IntrinsicElements['canvas'],
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel' | 'onPointerLeave' | 'onWheel'
>;

/** The browser's own count is exact. Safari gives none, and an emulated phone counts its host's pixels. */
function pixelsOf({ devicePixelContentBoxSize, contentRect }: ResizeObserverEntry): number[] {
  const reckoned = [contentRect.width, contentRect.height].map((side) => Math.round(side * devicePixelRatio));
  const told = devicePixelContentBoxSize?.[0];
  return told && Math.abs(told.inlineSize - reckoned[0]) <= 1 ? [told.inlineSize, told.blockSize] : reckoned;
}

/** The canvas loop. It draws only when asked, and goes on only while `paint` answers true. */
export class Painter {
  private surface: Surface | null = null;
  private frame: number | null = null;

  constructor(private readonly paint: (surface: Surface, nowMs: number) => boolean | undefined) {}

  /** Returns the way to detach. */
  attach(canvas: HTMLCanvasElement): () => void {
    const context = canvas.getContext('2d', { alpha: false });
    const observer = new ResizeObserver(([entry]) => {
      const [width, height] = pixelsOf(entry);
      this.surface =
        context && width > 0 && height > 0 ? { context, width, height, ratio: devicePixelRatio } : null;
      canvas.width = width;
      canvas.height = height;
      // Resizing wipes a canvas, and waiting for the next frame would show that.
      this.cancel();
      this.draw(performance.now());
    });
    try {
      observer.observe(canvas, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(canvas);
    }
    return () => {
      observer.disconnect();
      this.cancel();
      this.surface = null;
    };
  }

  request(): void {
    if (this.surface) this.frame ??= requestAnimationFrame((nowMs) => this.draw(nowMs));
  }

  private cancel(): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
  }

  private draw(nowMs: number): void {
    this.frame = null;
    if (this.surface && this.paint(this.surface, nowMs)) this.request();
  }
}

/** For a still picture, which is painted again at each render. */
export function usePainter(paint: (surface: Surface) => void): Painter {
  const latest = useLatest(paint);
  const [painter] = useState(() => new Painter((surface) => void latest.current(surface)));
  useLayoutEffect(() => painter.request());
  return painter;
}

/** Where a pointer is on a canvas, in the canvas's own pixels. */
export function pointerOn(event: TargetedMouseEvent<HTMLCanvasElement>): Point {
  const canvas = event.currentTarget;
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) * canvas.width) / box.width,
    y: ((event.clientY - box.top) * canvas.height) / box.height,
  };
}
