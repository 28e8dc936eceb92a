import { type Pace, TOP_GEAR } from './motion';
import type { SectionName } from './section';

export const SHIELD_STARS = 3;

/** What one gear's part of the course is made of. */
export interface Room {
  /** A room with a name begins at a door, with time to read its name and its advice. */
  readonly name?: string;
  readonly advice?: string;
  /** Every course teaches these first. */
  readonly opening: readonly SectionName[];
  /** The rest are drawn from these. */
  readonly sections: readonly SectionName[];
}

const ROOMS: readonly Room[] = [
  {
    name: 'Factory Floor',
    advice: 'Jump the candy corn. Stay under the whisks.',
    opening: ['spikes', 'whiskLure', 'spikes', 'whisk', 'spikes', 'spikes'],
    sections: ['spikes', 'spikes', 'spikes', 'whisk', 'whiskLure'],
  },
  {
    name: 'Chocolate River',
    advice: 'Hop from wafer to wafer.',
    opening: ['vat', 'wafers'],
    sections: ['vat', 'wafers', 'wafers', 'whiskLure'],
  },
  {
    name: 'Gumball Alley',
    advice: 'Jump what rolls. Stay under what bounces.',
    opening: ['gumball', 'bouncer'],
    sections: ['gumball', 'gumball', 'gumball', 'bouncer', 'bouncerLure', 'bouncerLure'],
  },
  {
    name: 'Jelly Garden',
    advice: 'Land on the jelly to bounce across.',
    opening: ['trifle'],
    sections: ['trifle', 'trifle', 'spikes', 'whiskLure'],
  },
  {
    name: 'Popcorn Loft',
    advice: 'Ride poppers over tubs. Under lamps, jump them.',
    opening: ['tub', 'lamp'],
    sections: ['tub', 'tubLure', 'lamp', 'lamp'],
  },
  {
    name: 'Crystal Cave',
    advice: 'Wait for the gap in the icicles, then jump.',
    opening: ['cave'],
    sections: ['cave', 'cave', 'icicleLure'],
  },
  {
    name: 'Soda Springs',
    advice: 'Jump again in the bubbles.',
    opening: ['soda'],
    sections: ['soda', 'soda', 'spikes', 'whiskLure'],
  },
  {
    name: 'Liquorice Lines',
    advice: 'Jump to grab the lace. Jump again to let go.',
    opening: ['lace'],
    sections: ['lace', 'lace', 'cogs', 'whiskLure'],
  },
  {
    name: 'Rooftops',
    advice: 'Jump the chimneys. Stay under the gulls.',
    opening: ['chimney', 'gull'],
    sections: [
      'chimney',
      'chimney',
      'gull',
      'gullLure',
      'wafers',
      'trifle',
      'tub',
      'lamp',
      'cave',
      'soda',
      'lace',
    ],
  },
];

/** One version of the rules. Saved runs replay by it, so a released one never changes, nor do its rooms and sections. */
export interface Edition {
  readonly gearTicks: number;
  /** One for each gear. */
  readonly rooms: readonly Room[];
  /** Of so many sections, one has a star beside its jump. */
  readonly starEvery: number;
  /** The most stars that can be kept for shields. */
  readonly mostCharge: number;
}

export type Track = Edition & Pace;

/** In version 1, each gear draws from one more of these than the last. */
const FIRST_SECTIONS: readonly SectionName[] = [
  'spikes',
  'vat',
  'whisk',
  'spikes',
  'whiskLure',
  'jelly',
  'crystals',
  'whisk',
  'crystals',
];

/** From version 1 on. */
export const EDITIONS: readonly Edition[] = [
  {
    gearTicks: 600,
    rooms: Array.from({ length: TOP_GEAR + 1 }, (_, gear) => ({
      opening: gear === 0 ? ['spikes', 'whisk', 'vat'] : [],
      sections: FIRST_SECTIONS.slice(0, 5 + gear),
    })),
    starEvery: 1,
    mostCharge: 0,
  },
  {
    gearTicks: 1250,
    rooms: ROOMS,
    starEvery: 4,
    mostCharge: SHIELD_STARS,
  },
];
