// What stands on a course.

interface HazardRule {
  /** It stands on the belt, and catches feet below this height. */
  readonly top?: number;
  /** It hangs, and catches a head above this height. With neither, it is a pit, and takes whoever touches the ground. */
  readonly bottom?: number;
  /** It comes to meet Doug, at half his speed. */
  readonly oncoming?: true;
  /** What the app and the terminal say of a loss to it. */
  readonly headline: string;
  readonly tip: string;
}

/** Clear of a running Doug, and in the way of a jumping one. */
const OVERHEAD = 1900;

const RULES = {
  spikes: { top: 700, headline: 'Spiked!', tip: 'Be at the top of your jump over candy corn.' },
  whisk: { bottom: OVERHEAD, headline: 'Whisked!', tip: 'Be on the ground under a whisk.' },
  vat: { headline: 'Dunked!', tip: 'Jump chocolate from near its edge.' },
  gumball: {
    top: 900,
    oncoming: true,
    headline: 'Bowled over!',
    tip: 'Gumballs roll at you, so jump sooner.',
  },
  bouncer: {
    bottom: OVERHEAD,
    oncoming: true,
    headline: 'Bonked!',
    tip: 'Let a gobstopper bounce over you.',
  },
  custard: { headline: 'Trifled!', tip: 'Jump from the edge, and land on the jelly.' },
  tub: { top: 3000, headline: 'Boxed in!', tip: 'Don’t jump. The popper throws you over a tub.' },
  lamp: { bottom: 4300, headline: 'Toasted!', tip: 'Jump over a popper that has lamps above it.' },
  crystals: { top: 1700, headline: 'Shattered!', tip: 'Jump sooner for tall rock candy.' },
  icicle: { bottom: OVERHEAD, headline: 'Iced!', tip: 'Jump only in the gap between the icicles.' },
  soda: { headline: 'Fizzled out!', tip: 'Jump again when you are in the bubbles.' },
  cogs: { top: 700, headline: 'Minced!', tip: 'Jump to the lace, and hang on until the cogs end.' },
  shears: { bottom: 3500, headline: 'Snipped!', tip: 'Press jump to let go before the shears.' },
  chimney: { top: 1300, headline: 'Sooty!', tip: 'Be at the top of your jump over chimneys.' },
  gull: { bottom: OVERHEAD, oncoming: true, headline: 'Pecked!', tip: 'Stay down under the gulls.' },
} satisfies Record<string, HazardRule>;

export type Hazard = keyof typeof RULES;
export const HAZARDS: Readonly<Record<Hazard, HazardRule>> = RULES;

export interface Stretch {
  /**
   * Besides the hazards: a jelly or a popper throws Doug up, a wafer carries him over a pit,
   * fizz gives him a second jump, and a lace holds him at the top of one.
   */
  readonly kind: Hazard | 'jelly' | 'popper' | 'wafer' | 'fizz' | 'lace';
  readonly from: number;
  readonly to: number;
  /** The tick at which its section begins. */
  readonly section: number;
}

export function isHazard(kind: Stretch['kind']): kind is Hazard {
  return kind in HAZARDS;
}

export function isPit(kind: Hazard): boolean {
  return !HAZARDS[kind].top && !HAZARDS[kind].bottom;
}

/** Where its ends are while Doug is at `x`. The rules keep only the place where he meets it. */
export function endsOf({ kind, from, to }: Stretch, x: number): [from: number, to: number] {
  if (!isHazard(kind) || !HAZARDS[kind].oncoming) return [from, to];
  return [from + (from - x) / 2, to + (to - x) / 2];
}

export interface Pickup {
  readonly kind: 'sweet' | 'star';
  readonly x: number;
  readonly y: number;
}

/** How far from the middle of his body, and from his head or feet, a treat is taken. */
export const REACH = { x: 500, y: 250 } as const;
