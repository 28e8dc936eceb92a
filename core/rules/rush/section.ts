// A section is laid out in ticks and then turned into places, so a jump has the same window at any speed.
import type { Dice } from '../random';
import { BODY, BOUNCE_TICKS, heightIn, JUMP_TICKS, type Pace, placeAt } from './motion';
import { HAZARDS, type Hazard, type Pickup, REACH, type Stretch } from './things';

const TRAIL = { y: 450, gap: 900, sweets: 2 } as const;
/** A jump is low enough to take a treat of the trail, or to pass under a whisk, for this many ticks at each end. */
const LOW_TICKS = 2;
/** The share of a jump's window, at one end of it, that takes the star. */
const DARING_SHARE = 0.4;
/** Within reach until this many ticks into a jump. */
const LURE = { y: 3600, lastTick: 23 } as const;
/** A longer window leaves no room for anything as tall as rock candy. */
const TALL_WINDOW = 14;
const TO_TOP = JUMP_TICKS / 2;

/** How many ticks a jump takes to reach a height. */
function riseTo(height: number): number {
  let rise = 1;
  while (heightIn(rise, JUMP_TICKS) < height) rise++;
  return rise;
}

/** Lays one section. Each way of doing so answers with the tick at which Doug is surely running again. */
export class Section {
  readonly stretches: Stretch[] = [];
  readonly pickups: Pickup[] = [];
  /** The first tick at which the jump in hand can be started. */
  private first: number;

  constructor(
    private readonly pace: Pace,
    private readonly dice: Dice,
    private readonly begin: number,
    private window: number,
    private readonly hasStar: boolean,
  ) {
    this.first = begin;
  }

  private get last(): number {
    return this.first + this.window - 1;
  }

  leap(kind: Hazard | 'popper'): number {
    const top = kind === 'popper' ? undefined : HAZARDS[kind].top;
    const rise = riseTo(top ?? 1);
    // As wide as it can be while every jump in the window clears it.
    this.put(kind, this.last + rise - 1, this.first + JUMP_TICKS - rise + 1, top ? BODY.halfWidth : 0);
    this.trail(this.dice.between(0, 2) > 0);
    return this.last + JUMP_TICKS;
  }

  crystals(): number {
    return this.leap(this.window <= TALL_WINDOW ? 'crystals' : 'spikes');
  }

  overhead(kind: Hazard, most = 30): number {
    const to = this.first + this.dice.between(12, most);
    this.put(kind, this.first, to, BODY.halfWidth);
    return to;
  }

  /** Hangs a star before what is laid next. A jump for it must be early enough to land again. */
  lure(): this {
    this.pickups.push({ kind: 'star', x: this.at(this.first + LURE.lastTick) + REACH.x - 1, y: LURE.y });
    this.first = this.last + JUMP_TICKS - LOW_TICKS;
    return this;
  }

  /** A pit too wide to jump, with a jelly in it to bounce on. */
  jelly(pit: Hazard): number {
    const { first, last } = this;
    const flight = JUMP_TICKS + BOUNCE_TICKS;
    this.put(pit, last, first + flight);
    this.put('jelly', first + JUMP_TICKS - 1, last + JUMP_TICKS + 1);
    this.trail(true);
    this.arc(Math.floor((first + last) / 2) + JUMP_TICKS, BOUNCE_TICKS);
    return last + flight;
  }

  /** Jumps with no rest between them. Each window opens while the latest jump before it is still coming down. */
  wafers(): number {
    const { last: bank } = this;
    const wafers: [from: number, to: number][] = [];
    this.trail(true);
    for (let left = this.dice.between(1, 2); left > 0; left--) {
      const landing = this.first + JUMP_TICKS;
      this.first = this.last + JUMP_TICKS - 4;
      wafers.push([landing - 1, this.last + 1]);
      this.arc(this.first + Math.floor(this.window / 2), JUMP_TICKS);
    }
    this.put('vat', bank, this.first + JUMP_TICKS);
    for (const [from, to] of wafers) this.put('wafer', from, to);
    return this.last + JUMP_TICKS;
  }

  /** A popper, and a tub that only its throw can clear. */
  tub(): number {
    const popper = this.first + LOW_TICKS;
    this.put('popper', popper, popper + 7);
    this.put('tub', popper + 19, popper + 31, BODY.halfWidth);
    this.arc(popper + 1, BOUNCE_TICKS);
    return popper + 7 + BOUNCE_TICKS;
  }

  /** A popper that must be jumped, or it throws Doug into the lamps. */
  lamp(): number {
    const end = Math.max(this.leap('popper'), this.first + JUMP_TICKS + 12);
    this.put('lamp', this.last + 2, end, BODY.halfWidth);
    return end;
  }

  /** Rock candy, with icicles right up to the jump and right after it. */
  cave(): number {
    this.window = Math.min(this.window, TALL_WINDOW);
    this.first = this.overhead('icicle', 20);
    this.first = this.leap('crystals');
    return this.overhead('icicle', 16);
  }

  /** A pit that takes two jumps, the second of them from the fizz. */
  soda(): number {
    const { first, last } = this;
    const fizz = first + JUMP_TICKS - this.window - 1;
    this.put('soda', last, fizz + JUMP_TICKS);
    this.put('fizz', fizz, last + JUMP_TICKS + 1);
    this.trail(true);
    return last + 2 * JUMP_TICKS;
  }

  /** A lace over a long bed of cogs, with shears at its end. */
  lace(): number {
    const { first, last } = this;
    const firstDrop = last + TO_TOP + this.dice.between(14, 34);
    const lastDrop = firstDrop + this.window + 2;
    this.put('cogs', last + 2, firstDrop + TO_TOP - 2, BODY.halfWidth);
    this.put('lace', first + TO_TOP, lastDrop + 10);
    this.put('shears', lastDrop + 5, lastDrop + 12, BODY.halfWidth);
    this.trail(true);
    for (let tick = last + TO_TOP; tick < firstDrop + this.window / 2; tick += 6)
      this.pickups.push({
        kind: 'sweet',
        x: this.at(tick),
        y: heightIn(TO_TOP, JUMP_TICKS) + BODY.height / 2,
      });
    return lastDrop + 5 + TO_TOP;
  }

  /**
   * Sweets along the ground, with the star nearest the hazard: before it for a late jump, or behind it for an early one.
   * With no star, they show the safest jump.
   */
  private trail(isBefore: boolean): void {
    const { first, last } = this;
    if (!this.hasStar) {
      this.arc(Math.floor((first + last) / 2), JUMP_TICKS);
      return;
    }
    const spare = Math.ceil(this.window * DARING_SHARE) - 1;
    const x = isBefore
      ? this.at(last - spare + LOW_TICKS) + REACH.x - 1
      : this.at(first + spare + JUMP_TICKS - LOW_TICKS) - REACH.x + 1;
    this.pickups.push({ kind: 'star', x, y: TRAIL.y });
    for (let sweet = 1; sweet <= TRAIL.sweets; sweet++)
      this.pickups.push({ kind: 'sweet', x: x + sweet * (isBefore ? -TRAIL.gap : TRAIL.gap), y: TRAIL.y });
  }

  /** Sweets along the top of a flight. */
  private arc(start: number, flight: number): void {
    for (let flown = 10; flown <= flight - 10; flown += 6) {
      const y = heightIn(flown, flight) + BODY.height / 2;
      this.pickups.push({ kind: 'sweet', x: this.at(start + flown), y });
    }
  }

  private put(kind: Stretch['kind'], from: number, to: number, margin = 0): void {
    this.stretches.push({
      kind,
      from: this.at(from) + margin,
      to: this.at(to) - margin,
      section: this.begin,
    });
  }

  private at(ticks: number): number {
    return placeAt(this.pace, ticks);
  }
}

export const SECTIONS = {
  spikes: (section) => section.leap('spikes'),
  vat: (section) => section.leap('vat'),
  gumball: (section) => section.leap('gumball'),
  cogs: (section) => section.leap('cogs'),
  chimney: (section) => section.leap('chimney'),
  crystals: (section) => section.crystals(),
  whisk: (section) => section.overhead('whisk'),
  bouncer: (section) => section.overhead('bouncer', 14),
  gull: (section) => section.overhead('gull', 16),
  whiskLure: (section) => section.lure().overhead('whisk'),
  bouncerLure: (section) => section.lure().overhead('bouncer', 14),
  icicleLure: (section) => section.lure().overhead('icicle'),
  gullLure: (section) => section.lure().overhead('gull', 16),
  tubLure: (section) => section.lure().tub(),
  jelly: (section) => section.jelly('vat'),
  trifle: (section) => section.jelly('custard'),
  wafers: (section) => section.wafers(),
  tub: (section) => section.tub(),
  lamp: (section) => section.lamp(),
  cave: (section) => section.cave(),
  soda: (section) => section.soda(),
  lace: (section) => section.lace(),
} satisfies Record<string, (section: Section) => number>;

export type SectionName = keyof typeof SECTIONS;
