import type { End } from '../../level/roles';
import type { Colour } from './meanings';

export const HUES = ['red', 'green', 'blue'] as const;
/** The colours of keys and gates. */
export type Hue = (typeof HUES)[number];

const DARK = 0.4;
const ALIKE = 60;
/** The channels of a grey differ by less. */
const GREYISH = 25;
const NAMED: Readonly<Record<Colour, string>> = {
  black: '#000000',
  white: '',
  grey: '#999999',
  red: '#e60000',
  orange: '#ff9900',
  yellow: '#ffff00',
  green: '#30c040',
  blue: '#1070e0',
  purple: '#8030b0',
  pink: '#ff99cc',
  brown: '#804010',
};

/** Red, green and blue from 0 to 255. No fill is white. */
function channelsOf(fill: string): [number, number, number] {
  const number = fill ? Number.parseInt(fill.slice(1), 16) : 0xffffff;
  return [number >> 16, (number >> 8) & 255, number & 255];
}

/** From 0 for black to 1 for white, as the eye has it. */
export function lightnessOf(fill: string): number {
  const [red, green, blue] = channelsOf(fill);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** Any grey but a pale one reads as solid too. */
export function isDark(fill: string): boolean {
  const channels = channelsOf(fill);
  const isGrey = Math.max(...channels) - Math.min(...channels) < GREYISH;
  return lightnessOf(fill) < (isGrey ? 0.72 : DARK);
}

export function distance(one: string, other: string): number {
  const [[red, green, blue], channels] = [channelsOf(one), channelsOf(other)];
  return Math.hypot(red - channels[0], green - channels[1], blue - channels[2]);
}

/** Of some fills, the one that a colour's name most likely means. */
export function fillNamed(name: Colour, fills: readonly string[]): string | undefined {
  const named = fills.filter((fill) => (fill ? colourOfFill(fill) : 'white') === name);
  return named.sort((one, other) => distance(one, NAMED[name]) - distance(other, NAMED[name]))[0];
}

/** Whether someone could pick one while meaning the other. */
export function areAlike(one: string, other: string): boolean {
  return distance(one, other) < ALIKE;
}

/** The key's colour that a fill shows, in any shade. */
export function hueOfFill(fill: string): Hue | undefined {
  const [red, green, blue] = channelsOf(fill);
  if (blue > red + 25 && blue >= green && red <= green + 20) return 'blue';
  const end = endOfColour(fill);
  return end && (end === 'start' ? 'green' : 'red');
}

/** Green for go and red for stop. */
export function endOfColour(fill: string): End | undefined {
  const [red, green, blue] = channelsOf(fill);
  if (green > red + 12 && green > blue + 20) return 'start';
  const lead = red - Math.max(green, blue);
  return lead > 40 && Math.abs(green - blue) * 3 < lead ? 'exit' : undefined;
}

/** A fill's hue at its brightest. Every grey gives black. */
function vivid(fill: string): number[] {
  const channels = channelsOf(fill);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  return channels.map((value) => (most - least < GREYISH ? 0 : (255 * (value - least)) / (most - least)));
}

/** The name that a fill is nearest to. Its hue counts too, or every pastel would be grey. */
export function colourOfFill(fill: string): Colour {
  const names = (Object.keys(NAMED) as Colour[]).filter((name) => name !== 'white');
  const hue = vivid(fill);
  const gapTo = (name: Colour): number =>
    distance(fill, NAMED[name]) + Math.hypot(...vivid(NAMED[name]).map((value, at) => value - hue[at]));
  return names.reduce((best, name) => (gapTo(name) < gapTo(best) ? name : best));
}

/** The nearest of 64 colours. */
export function roughly(fill: string): string {
  return `#${channelsOf(fill)
    .map((value) => ['00', '55', 'aa', 'ff'][Math.round(value / 85)])
    .join('')}`;
}
