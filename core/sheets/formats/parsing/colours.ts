import type { Border, CellStyle, Side } from '../../sheet';

export const BLACK = '#000000';
export const WHITE = '#ffffff';

/** What Excel's colour numbers mean unless a workbook says otherwise. The last two are the system's ink and paper. */
export const PALETTE: readonly string[] = `000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff
  000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff 800000 008000 000080 808000 800080 008080 c0c0c0 808080
  9999ff 993366 ffffcc ccffff 660066 ff8080 0066cc ccccff 000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff
  00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99 3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696
  003366 339966 003300 333300 993300 993366 333399 333333 000000 ffffff`
  .split(/\s+/)
  .map((digits) => `#${digits}`);

/** The names that spreadsheets use on the clipboard. */
const NAMED = new Map(
  Object.entries({
    black: 0,
    windowtext: 0,
    white: 1,
    red: 2,
    lime: 3,
    blue: 4,
    yellow: 5,
    fuchsia: 6,
    aqua: 7,
    maroon: 16,
    green: 17,
    navy: 18,
    olive: 19,
    purple: 20,
    teal: 21,
    silver: 22,
    gray: 23,
    grey: 23,
  }),
);

export function fromChannels(channels: readonly number[]): string {
  const byte = (value: number): number => Math.max(0, Math.min(255, Math.round(value) || 0));
  return `#${channels.map((value) => byte(value).toString(16).padStart(2, '0')).join('')}`;
}

function channelsOf(colour: string): number[] {
  const bits = Number.parseInt(colour.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 0xff, bits & 0xff];
}

/** How much of each channel the eye takes for lightness. */
const CHANNEL_WEIGHTS = [0.3, 0.59, 0.11];
/** Of 255. White on Excel's palest grey is nearer, and black on its darkest blue is further. */
const LEAST_SEEN_DISTANCE = 24;
/** Of 255: just below mid grey. */
const FAINT_LIGHTNESS = 120;

const weighed = (channels: readonly number[]): number =>
  channels.reduce((sum, value, at) => sum + value * CHANNEL_WEIGHTS[at], 0);

/** Whether a text in one colour is lost against the other. */
export function areTooNear(one: string, other: string): boolean {
  const others = channelsOf(other);
  return weighed(channelsOf(one).map((value, at) => (value - others[at]) ** 2)) < LEAST_SEEN_DISTANCE ** 2;
}

/** How a pattern looks from afar, when `share` of it is ink. */
export function mixed(ink: string, paper: string, share: number): string {
  if (share === 1) return ink;
  const under = channelsOf(paper);
  return fromChannels(channelsOf(ink).map((value, at) => value * share + under[at] * (1 - share)));
}

/** Moves a colour's lightness toward white (up to 1) or black (down to -1), keeping its hue and saturation. */
export function tinted(colour: string, tint: number): string {
  if (!tint) return colour;
  const channels = channelsOf(colour);
  const before = (Math.max(...channels) + Math.min(...channels)) / 2;
  const after = tint < 0 ? before * (1 + tint) : before + (255 - before) * tint;
  const roomAt = (lightness: number): number => Math.min(lightness, 255 - lightness);
  const scale = roomAt(before) === 0 ? 0 : roomAt(after) / roomAt(before);
  return fromChannels(channels.map((value) => after + (value - before) * scale));
}

/** The first colour in a CSS value, such as `1px solid rgb(0, 0, 0)`. */
export function cssColour(value: string): string | undefined {
  for (const [word, inner] of value.toLowerCase().matchAll(/rgba?\(([^()]*)\)|#?\w+/g)) {
    if (inner) {
      const [red, green, blue, opacity] = inner
        .trim()
        .split(/[\s,/]+/)
        .map(Number);
      return opacity === 0 ? undefined : fromChannels([red, green, blue]);
    }
    if (/^#[\da-f]{6}$/.test(word)) return word;
    if (/^#[\da-f]{3}$/.test(word)) return word.replace(/\w/g, '$&$&');
    const number = NAMED.get(word);
    if (number !== undefined) return PALETTE[number];
  }
  return undefined;
}

const POINTS: Readonly<Record<string, number>> = { pt: 1, px: 0.75, in: 72, cm: 28.35, mm: 2.835 };
/** Excel copies its medium line as one point, and its thin line as half of that. */
const THICK_POINTS = 1;

/** A white line can't be seen, and a thin pale grey one only stands in for the spreadsheet's own grid. */
export function seenLine(weight: Border, colour: string = BLACK): Border {
  if (colour === WHITE) return 'none';
  if (weight === 'none' || weight === 'thick') return weight;
  if (/^#(bf|[c-f].)\1\1$/.test(colour)) return 'none';
  return weighed(channelsOf(colour)) < FAINT_LIGHTNESS ? weight : 'faint';
}

/** A border as HTML and OpenDocument write it, such as `0.74pt solid #000000`. */
export function cssBorder(value = ''): Border {
  const isDrawn = /solid|double|dash|dot|hairline|groove|ridge|inset|outset/.test(value);
  if (!isDrawn || value.includes('transparent')) return 'none';
  const [, amount, unit] = /([\d.]{1,12})(pt|px|in|cm|mm)/.exec(value) ?? [];
  const points = unit ? Number(amount) * POINTS[unit] : undefined;
  if (points === 0) return 'none';
  const isThick = /double|medium|thick/.test(value) || (points ?? 0) >= THICK_POINTS;
  const thin = /dash|dot|hairline/.test(value) ? 'faint' : 'thin';
  return seenLine(isThick ? 'thick' : thin, cssColour(value));
}

/** A style from a fill, and the border on each side. */
export function styleOf(fill: string | undefined, border: (side: Side) => Border): CellStyle {
  const lines = {
    top: border('top'),
    right: border('right'),
    bottom: border('bottom'),
    left: border('left'),
  };
  return fill && fill !== WHITE ? Object.assign(lines, { fill }) : lines;
}

/** Excel's patterns in the order of their numbers, with how much of each is ink. */
export const PATTERNS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    none: 0,
    solid: 1,
    mediumGray: 0.5,
    darkGray: 0.75,
    lightGray: 0.25,
    darkHorizontal: 0.5,
    darkVertical: 0.5,
    darkDown: 0.5,
    darkUp: 0.5,
    darkGrid: 0.5,
    darkTrellis: 0.75,
    lightHorizontal: 0.25,
    lightVertical: 0.25,
    lightDown: 0.25,
    lightUp: 0.25,
    lightGrid: 0.4375,
    lightTrellis: 0.375,
    gray125: 0.125,
    gray0625: 0.0625,
  }),
);
