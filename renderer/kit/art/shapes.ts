import type { Context2D } from './sprite';

/** The circle stays the pen's path, for `outline`. */
export function disc(pen: Context2D, colour: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A filled rectangle with round corners. It too stays the pen's path. */
export function box(
  pen: Context2D,
  colour: string,
  place: [left: number, top: number, width: number, height: number],
  corners: number | number[] = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...place, corners);
  pen.fill();
}

/** Draws a line along the pen's path. */
export function outline(pen: Context2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
