import { type Course, SIGHT } from '../../../core/rules/rush/course';
import { METRE } from '../../../core/rules/rush/motion';
import { endsOf, HAZARDS, type Hazard, type Stretch } from '../../../core/rules/rush/things';
import { FONT_FAMILY, PALETTE } from '../../kit/art/palette';
import { box, disc, outline } from '../../kit/art/shapes';
import type { Context2D, Sprite } from '../../kit/art/sprite';
import type { CourseView } from './framing';
import { polygon } from './room-art';
import { RUSH } from './sprites';

/** Its ends on the canvas, and the run's clock in ticks. */
interface Span {
  readonly from: number;
  readonly to: number;
  readonly ticks: number;
}

type DrawStretch = (pen: Context2D, framing: CourseView, span: Span) => void;

const DANGER = '#ee2b47';
const OVERHEAD = bottomOf('whisk');
export const LACE_METRES = 4.7;
const TREAT_METRES = { sweet: 0.7, star: 1.05 } as const;

function bottomOf(kind: Hazard): number {
  return (HAZARDS[kind].bottom ?? 0) / METRE;
}

/** The middles of things about `gap` apart that fill a span. They overhang it, so a near miss looks like one. */
function placesAlong({ from, to }: Span, gap: number): number[] {
  const length = Math.max(0, to - from - gap * 0.6);
  const gaps = Math.round(length / gap);
  return Array.from(
    { length: gaps + 1 },
    (_, index) => (from + to) / 2 + (gaps && length * (index / gaps - 0.5)),
  );
}

function row(sprite: Sprite, metres: number, gap: number, sunk = 0.04): DrawStretch {
  return (pen, { unit, top }, span) => {
    for (const x of placesAlong(span, gap * unit))
      sprite.draw(pen, x, top - (metres / 2 - sunk) * unit, metres * unit);
  };
}

function drawWhisks(pen: Context2D, { unit, top }: CourseView, span: Span): void {
  const size = 2.4 * unit;
  const middle = top - OVERHEAD * unit - size / 2;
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

/** A row that hangs from the ceiling, each on a cord so many metres thick. */
function hanging(sprite: Sprite, metres: number, gap: number, bottom: number, cord: number): DrawStretch {
  return (pen, { unit, top }, span) => {
    const middle = top - (bottom + metres / 2) * unit;
    for (const x of placesAlong(span, gap * unit)) {
      box(pen, PALETTE.night, [x - (cord / 2) * unit, 0, cord * unit, middle - 0.4 * metres * unit]);
      sprite.draw(pen, x, middle, metres * unit);
    }
  };
}

/** A row in which each has a height and a tilt of its own, by its metres from Doug. */
function lively(
  sprite: Sprite,
  metres: number,
  gap: number,
  pose: (away: number, ticks: number) => [raised: number, tilt: number],
): DrawStretch {
  return (pen, { unit, top }, span) => {
    for (const x of placesAlong(span, gap * unit)) {
      const [raised, tilt] = pose(x / unit - SIGHT.behind / METRE, span.ticks);
      pen.save();
      pen.translate(x, top - (raised + metres / 2) * unit);
      pen.rotate(tilt);
      sprite.draw(pen, 0, 0, metres * unit);
      pen.restore();
    }
  };
}

function drawIcicles(pen: Context2D, { unit, top }: CourseView, span: Span): void {
  const places = placesAlong(span, 1.1 * unit);
  const [left, right] = [places[0] - 0.75 * unit, places[places.length - 1] + 0.75 * unit];
  const roots = top - (OVERHEAD + 2.4) * unit;
  for (const x of places) RUSH.icicle.draw(pen, x, roots + 1.2 * unit, 2.4 * unit);
  const rock = [left - unit, left - 0.2 * unit, left, right, right + 0.4 * unit, right + unit];
  polygon(pen, '#4a4196', rock, [0, roots / 2, roots, roots, roots / 3, 0]);
  box(pen, '#e6f8ff', [left - 0.1 * unit, roots - 0.2 * unit, right - left + 0.2 * unit, 0.35 * unit], unit);
}

function pit(liquid: string, froth: string): DrawStretch {
  return (pen, { unit, top, height }, { from, to, ticks }) => {
    const surface = top + 0.45 * unit;
    box(pen, PALETTE.night, [from, top, to - from, surface - top]);
    box(pen, liquid, [from, surface, to - from, height - surface]);
    box(pen, froth, [from, surface, to - from, 0.2 * unit]);
    for (let index = 0, x = from + 0.6 * unit; x < to - 0.5 * unit; index++, x += 0.8 * unit) {
      const age = (ticks / 50 + index * 0.38) % 1;
      disc(pen, froth, x, surface + (1 - age) * 1.1 * unit, (0.06 + age * 0.2) * unit);
    }
    for (let y = top, index = 0; y < height; y += 0.4 * unit, index++) {
      pen.fillStyle = index % 2 ? PALETTE.cream : DANGER;
      for (const x of [from - 0.22 * unit, to]) pen.fillRect(x, y, 0.22 * unit, 0.4 * unit);
    }
  };
}

function drawWafer(pen: Context2D, { unit, top }: CourseView, span: Span): void {
  const { from, to } = span;
  const rim = 0.06 * unit;
  box(pen, PALETTE.plum, [from - rim, top - 0.04 * unit, to - from + 2 * rim, 0.9 * unit], 0.16 * unit);
  box(pen, '#ffd27f', [from, top + 0.02 * unit, to - from, 0.78 * unit], 0.12 * unit);
  box(pen, PALETTE.icing, [from, top + 0.48 * unit, to - from, 0.16 * unit]);
  for (const x of placesAlong({ ...span, from: from + 0.2 * unit, to: to - 0.2 * unit }, 0.45 * unit))
    box(pen, '#d9902f', [x - 0.14 * unit, top + 0.13 * unit, 0.28 * unit, 0.24 * unit]);
}

function drawFizz(pen: Context2D, { unit, top }: CourseView, span: Span): void {
  box(pen, '#d6f6ff30', [span.from, top - 4.4 * unit, span.to - span.from, 4.85 * unit], [unit, unit, 0, 0]);
  placesAlong({ ...span, from: span.from + 0.4 * unit, to: span.to - 0.4 * unit }, 0.7 * unit).forEach(
    (x, index) => {
      const age = (span.ticks / 70 + index * 0.38) % 1;
      RUSH.fizz.draw(pen, x, top - (0.1 + age * 3.6) * unit, unit, 0.5 + age / 2);
    },
  );
}

function drawLace(pen: Context2D, { unit, top }: CourseView, { from, to }: Span): void {
  const y = top - LACE_METRES * unit;
  for (const x of [from, to]) box(pen, PALETTE.night, [x - 0.07 * unit, 0, 0.14 * unit, y]);
  box(pen, PALETTE.night, [from - 0.2 * unit, y - 0.15 * unit, to - from + 0.4 * unit, 0.3 * unit], unit);
  const [high, low] = [y - 0.09 * unit, y + 0.09 * unit];
  for (let x = from; x < to - 0.3 * unit; x += 0.5 * unit)
    polygon(pen, '#7ee85a', [x, x + 0.12 * unit, x + 0.44 * unit, x + 0.32 * unit], [low, high, high, low]);
}

const PAINTERS: Readonly<Record<Stretch['kind'], DrawStretch>> = {
  spikes: row(RUSH.spikes, 1, 0.66),
  whisk: drawWhisks,
  vat: pit('#a85a32', '#e0925a'),
  wafer: drawWafer,
  gumball: lively(RUSH.gumball, 1.1, 1.05, (away, ticks) => [0, ticks && 0.35 * Math.sin(away * 1.5)]),
  // The top of each bounce is over Doug.
  bouncer: lively(RUSH.bouncer, 1.6, 1.6, (away, ticks) => [
    OVERHEAD * Math.abs(Math.cos(away / 3.2)),
    0.3 * Math.sin(ticks / 5),
  ]),
  custard: pit('#f2bd45', PALETTE.lemon),
  jelly: row(RUSH.jelly, 1.4, 1.1, 0.9),
  popper: row(RUSH.popper, 1.1, 1.05, 0.35),
  tub: row(RUSH.tub, 3.2, 1.9),
  lamp: hanging(RUSH.lamp, 1.5, 1.6, bottomOf('lamp'), 0.1),
  crystals: row(RUSH.crystals, 2.05, 0.85),
  icicle: drawIcicles,
  soda: pit('#f0662e', '#ffc49a'),
  fizz: drawFizz,
  cogs: lively(RUSH.cog, 1, 0.9, (_, ticks) => [-0.15, -ticks / 10]),
  lace: drawLace,
  shears: hanging(RUSH.shears, 2.2, 4, bottomOf('shears'), 0),
  chimney: row(RUSH.chimney, 1.6, 1),
  gull: lively(RUSH.gull, 1.5, 1.5, (away, ticks) => [OVERHEAD + 0.1, ticks && 0.15 * Math.sin(away)]),
};

/** With Doug so many metres along. */
export function drawCourse(
  pen: Context2D,
  framing: CourseView,
  { stretches, pickups }: Course,
  metres: number,
  ticks: number,
): void {
  const { left, top, unit, width } = framing;
  const onCanvas = (x: number): number => Math.round(left + (x / METRE) * unit);
  for (const stretch of stretches) {
    const [from, to] = endsOf(stretch, metres * METRE).map(onCanvas);
    if (from < width + 2 * unit && to > -2 * unit) PAINTERS[stretch.kind](pen, framing, { from, to, ticks });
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

/** It hangs at the very top, above all that Doug can meet. `shown` runs from 0 to 1 as it is let down. */
export function drawSign(
  pen: Context2D,
  { unit, width }: CourseView,
  name: string,
  advice: string,
  shown: number,
): void {
  const [middle, y] = [width / 2, (2.1 * shown - 1.9) * unit];
  const font = (metres: number): string => `600 ${Math.round(unit * metres)}px ${FONT_FAMILY}`;
  pen.font = font(0.46);
  const wide = pen.measureText(advice).width + 1.2 * unit;
  box(pen, PALETTE.plum, [middle - wide / 2, y, wide, 1.75 * unit], 0.35 * unit);
  outline(pen, PALETTE.lemon, 0.05 * unit);
  pen.textAlign = 'center';
  pen.fillStyle = PALETTE.cream;
  pen.fillText(advice, middle, y + 1.45 * unit);
  pen.font = font(0.7);
  pen.fillStyle = PALETTE.lemon;
  pen.fillText(name, middle, y + 0.8 * unit);
}
