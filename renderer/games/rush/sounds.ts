import { type Sound, tune } from '../../kit/sound/sound';

export const OLLIE: Sound = {
  caption: 'Hop',
  notes: [
    { pitch: 180, length: 0.03, noise: 0.8, volume: 0.4 },
    { pitch: 392, length: 0.11, slide: 7, volume: 0.55 },
  ],
};
export const CLACK: Sound = { notes: tune([210, 160], 0.035, { length: 0.03, noise: 0.6, volume: 0.4 }) };
export const WOBBLE: Sound = {
  caption: 'Boing: a bounce',
  notes: tune([131, 196, 165, 294], 0.05, { length: 0.14, slide: 6, wave: 'triangle', volume: 0.7 }),
};
export const MINT: Sound = { notes: [{ pitch: 1319, length: 0.04, volume: 0.3 }] };
/** One for each length of streak, up a pentatonic scale. */
export const STARS: readonly Sound[] = [659, 784, 880, 1047, 1175].map((pitch) => ({
  caption: 'Chime: a star',
  notes: tune([pitch, pitch * 1.5], 0.05, { length: 0.16, wave: 'triangle', volume: 0.6 }),
}));
export const FIZZLE: Sound = {
  caption: 'Fizzle: the streak is over',
  notes: [{ pitch: 330, length: 0.18, slide: -5, wave: 'saw', volume: 0.2 }],
};
export const WHISTLE: Sound = {
  caption: 'Whistle: faster',
  notes: [587, 740, 880].map((pitch) => ({ pitch, length: 0.4, slide: 0.6, noise: 0.05, volume: 0.25 })),
};
export const BELL: Sound = {
  caption: 'Bell: past your best run',
  notes: tune([1047, 1319, 1568, 2093], 0.06, { length: 0.25, volume: 0.45 }),
};
export const BLOW: Sound = {
  caption: 'Bubble: a shield',
  notes: [{ pitch: 262, at: 0.15, length: 0.35, slide: 4, wave: 'triangle', volume: 0.6 }],
};
export const POP: Sound = {
  caption: 'Pop: the shield saved you',
  notes: [
    { pitch: 700, length: 0.05, noise: 0.9, volume: 0.7 },
    { pitch: 523, length: 0.25, slide: -6, volume: 0.5 },
  ],
};
export const CRASH: Sound = {
  caption: 'Crash',
  notes: [{ pitch: 110, length: 0.22, slide: -3, noise: 1, volume: 0.8 }],
};

export const RUSH_SOUNDS = [OLLIE, CLACK, WOBBLE, MINT, ...STARS, FIZZLE, WHISTLE, BELL, BLOW, POP, CRASH];
