import { type Course, type Stretch, WHISK_BOTTOM } from '../../../core/rules/rush/course';
import { METRE } from '../../../core/rules/rush/motion';
import { FONT_FAMILY, PALETTE } from '../../kit/art/palette';
import { disc } from '../../kit/art/shapes';
import type { Context2D, Sprite } from '../../kit/art/sprite';
import type { CourseView } from './framing';
import { RUSH } from './sprites';

/** Its ends on the canvas, and the run's clock in ticks. */
interface Span {
  readonly from: number;
  readonly to: number;
  readonly ticks: number;
}

type DrawStretch = (pen: Context2D, framing: CourseView, span: Span) => void;

const DANGER = '#ee2b47';
const FROTH = '#e0925a';
const TREAT_METRES = { sweet: 0.7, star: 1.05 } as const;

/** The middles of things about `gap` apart that fill a span. They overhang it, so a near miss looks like one. */
function placesAlong({ from, to }: Span, gap: number): number[] {
  const length = Math.max(0, to - from - gap * 0.6);
  const gaps = Math.round(length / gap);
  return Array.from(
    { length: gaps + 1 },
    (_, index) => (from + to) / 2 + (gaps && length * (index / gaps - 0.5)),
  );
}

function row(sprite: Sprite, metres: number, gap: number): DrawStretch {
  return (pen, { unit, top }, span) => {
    for (const x of placesAlong(span, gap * unit))
      sprite.draw(pen, x, top - (metres / 2 - 0.04) * unit, metres * unit);
  };
}

function drawWhisks(pen: Context2D, { unit, top }: CourseView, span: Span): void {
  const size = 2.4 * unit;
  const middle = top - (WHISK_BOTTOM / METRE) * unit - size / 2;
  const places = placesAlong(span, 1.15 * unit);
  const [left, right] = [places[0] - 0.55 * unit, places[places.length - 1] + 0.55 * unit];
  const bar = middle - size / 2 - 0.5 * unit;
  pen.fillStyle = PALETTE.night;
  for (const x of [left + 0.3 * unit, right - 0.46 * unit]) pen.fillRect(x, 0, 0.16 * unit, bar);
  places.forEach((x, index) => {
    (Math.floor(span.ticks / 4 + index) % 2 ? RUSH.whisk : RUSH.whiskTurned).draw(pen, x, middle, size);
  });
  pen.fillRect(left, bar, right - left, 0.7 * unit);
  const stripes = 2 * places.length + 1;
  const stripe = (right - left - 0.16 * unit) / stripes;
  for (let index = 0; index < stripes; index++) {
    pen.fillStyle = index % 2 ? PALETTE.cream : DANGER;
    pen.fillRect(left + 0.08 * unit + index * stripe, bar + 0.08 * unit, stripe, 0.54 * unit);
  }
}

function drawVat(pen: Context2D, { unit, top, height }: CourseView, { from, to, ticks }: Span): void {
  const surface = top + 0.45 * unit;
  pen.fillStyle = PALETTE.night;
  pen.fillRect(from, top, to - from, surface - top);
  pen.fillStyle = '#a85a32';
  pen.fillRect(from, surface, to - from, height - surface);
  pen.fillStyle = FROTH;
  pen.fillRect(from, surface, to - from, 0.2 * unit);
  for (let index = 0, x = from + 0.6 * unit; x < to - 0.5 * unit; index++, x += 0.8 * unit) {
    const age = (ticks / 50 + index * 0.38) % 1;
    disc(pen, FROTH, x, surface + (1 - age) * 1.1 * unit, (0.06 + age * 0.2) * unit);
  }
  for (let y = top, index = 0; y < height; y += 0.4 * unit, index++) {
    pen.fillStyle = index % 2 ? PALETTE.cream : DANGER;
    for (const x of [from - 0.22 * unit, to]) pen.fillRect(x, y, 0.22 * unit, 0.4 * unit);
  }
}

const PAINTERS: Readonly<Record<Stretch['kind'], DrawStretch>> = {
  spikes: row(RUSH.spikes, 1, 0.66),
  crystals: row(RUSH.crystals, 2.05, 0.85),
  whisk: drawWhisks,
  vat: drawVat,
  jelly: (pen, { unit, top }, span) => {
    for (const x of placesAlong(span, 1.1 * unit)) RUSH.jelly.draw(pen, x, top + 0.2 * unit, 1.4 * unit);
  },
};

export function drawCourse(
  pen: Context2D,
  framing: CourseView,
  { stretches, pickups }: Course,
  ticks: number,
): void {
  const { left, top, unit, width } = framing;
  const onCanvas = (x: number): number => Math.round(left + (x / METRE) * unit);
  for (const stretch of stretches) {
    const [from, to] = [onCanvas(stretch.from), onCanvas(stretch.to)];
    if (from < width + unit && to > -unit) PAINTERS[stretch.kind](pen, framing, { from, to, ticks });
  }
  for (const { kind, x, y } of pickups) {
    const bob = 0.06 * Math.sin(ticks / 6 + x / METRE);
    RUSH[kind].draw(pen, onCanvas(x), top - (y / METRE + 0.1 + bob) * unit, TREAT_METRES[kind] * unit);
  }
}

export function drawFlag(
  pen: Context2D,
  { left, top, unit, width }: CourseView,
  metres: number,
  text: string,
): void {
  const x = Math.round(left + metres * unit);
  if (x > width || x < -6 * unit) return;
  pen.font = `700 ${Math.round(unit * 0.55)}px ${FONT_FAMILY}`;
  pen.textAlign = 'left';
  const [long, y] = [pen.measureText(text).width + unit, top - 6.2 * unit];
  pen.fillStyle = PALETTE.lemon;
  pen.fillRect(x - 0.05 * unit, y, 0.1 * unit, top - y);
  pen.beginPath();
  for (const [along, down] of [
    [0, 0],
    [long, 0],
    [long - 0.35 * unit, 0.5],
    [long, 1],
    [0, 1],
  ])
    pen.lineTo(x + along, y + down * unit);
  pen.fill();
  pen.fillStyle = PALETTE.plum;
  pen.fillText(text, x + 0.3 * unit, y + 0.7 * unit);
}
