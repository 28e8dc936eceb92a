import type { Point } from '../../../core/level/level';
import { reducedMotion } from '../../platform/preferences';
import { FONT_FAMILY, PALETTE } from './palette';
import { outline } from './shapes';
import { contextOf, RecentPictures, type Sprite } from './sprite';

/** Puts a game's own units on the canvas: `unit` device pixels each, from an origin. */
export interface Projection {
  readonly left: number;
  readonly top: number;
  readonly unit: number;
}

interface Flourish {
  readonly at: Point;
  readonly bornMs: number;
  readonly lifeMs: number;
  /** Draws about 0,0. `age` runs from 0 to 1. */
  draw(context: CanvasRenderingContext2D, unit: number, age: number): void;
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 2;
}

/** Short flourishes that answer events. Sizes are in the game's own units. */
export class Effects {
  private live: Flourish[] = [];

  /** Sprinkles flying out to about `reach`. */
  burst(at: Point, colours: readonly string[], reach: number, count = 12): void {
    if (reducedMotion.peek()) return;
    const sparks = Array.from({ length: count }, (_, index) => {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const far = reach * (0.5 + Math.random() / 2);
      return { x: Math.cos(angle) * far, y: Math.sin(angle) * far, colour: colours[index % colours.length] };
    });
    this.add(at, 380 + count * 6, (context, unit, age) => {
      const flown = easeOut(age) * unit;
      const fallen = age * age * reach * unit * 0.3;
      const side = unit * Math.sqrt((reach * reach) / count) * 0.5 * (1 - age);
      for (const { x, y, colour } of sparks) {
        context.fillStyle = colour;
        context.fillRect(x * flown - side / 2, y * flown + fallen - side / 2, side, side);
      }
    });
  }

  /** A circle that widens to `reach` and fades. */
  ring(at: Point, colour: string, reach: number): void {
    if (reducedMotion.peek()) return;
    this.add(at, 360, (context, unit, age) => {
      context.beginPath();
      context.arc(0, 0, reach * unit * easeOut(age), 0, 2 * Math.PI);
      outline(context, colour, Math.max(0.1, reach * unit * 0.25 * (1 - age)));
    });
  }

  /** A few characters, `size` high, that float up. */
  label(at: Point, text: string, colour: string, size: number): void {
    const rise = reducedMotion.peek() ? 0 : size * 1.2;
    this.add(at, 750, (context, unit, age) => {
      const y = -(size + rise * easeOut(age)) * unit;
      context.globalAlpha = Math.min(1, (1 - age) * 4);
      const pixels = Math.max(1, Math.round(size * unit));
      const words = outlined.get(`${pixels} ${colour} ${text}`, () => letter(text, colour, pixels));
      context.drawImage(words, -Math.round(words.width / 2), Math.round(y - pixels * BASELINE));
    });
  }

  /** A picture that grows to twice its `size` as it fades. */
  swell(at: Point, sprite: Sprite, size: number, lifeMs: number): void {
    if (reducedMotion.peek()) return;
    this.add(at, lifeMs, (context, unit, age) => {
      context.globalAlpha = 1 - age;
      sprite.draw(context, 0, 0, size * unit, 1 + age);
    });
  }

  private add(at: Point, lifeMs: number, draw: Flourish['draw']): void {
    this.live.push({ at, bornMs: performance.now(), lifeMs, draw });
  }

  clear(): void {
    this.live = [];
  }

  /** Answers whether any is left. */
  draw(context: CanvasRenderingContext2D, { left, top, unit }: Projection, nowMs: number): boolean {
    this.live = this.live.filter(({ bornMs, lifeMs }) => nowMs < bornMs + lifeMs);
    for (const { at, bornMs, lifeMs, draw } of this.live) {
      context.save();
      // On a whole pixel, a picture is copied rather than resampled.
      context.translate(Math.round(left + at.x * unit), Math.round(top + at.y * unit));
      draw(context, unit, Math.max(0, (nowMs - bornMs) / lifeMs));
      context.restore();
    }
    return this.live.length > 0;
  }
}

/** Both are shares of the letters' size. */
const OUTLINE = 0.25;
const BASELINE = 1.1;

const WORDS_KEPT = 24;
/** Outlining costs more than a whole scene's sprites, so each label is done once. */
const outlined = new RecentPictures(WORDS_KEPT);

function letter(text: string, colour: string, size: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(1, 1);
  const pen = contextOf(canvas);
  const font = `700 ${size}px ${FONT_FAMILY}`;
  pen.font = font;
  canvas.width = Math.ceil(pen.measureText(text).width + 2 * size * OUTLINE);
  canvas.height = Math.ceil(size * 1.5);
  pen.font = font;
  pen.lineJoin = 'round';
  pen.lineWidth = size * OUTLINE;
  pen.strokeStyle = PALETTE.plum;
  pen.fillStyle = colour;
  pen.strokeText(text, size * OUTLINE, size * BASELINE);
  pen.fillText(text, size * OUTLINE, size * BASELINE);
  return canvas;
}
