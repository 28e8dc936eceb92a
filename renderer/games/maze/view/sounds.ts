import { EFFECTS, type Effect } from '../../../../core/level/items';
import { type Sound, tune } from '../../../kit/sound/sound';

export const FOOTSTEPS: readonly Sound[] = [260, 300].map((pitch) => ({
  notes: [{ pitch, length: 0.035, slide: -8, volume: 0.35 }],
}));
export const BUMP: Sound = { caption: 'Bump', notes: [{ pitch: 110, length: 0.07, slide: -3, volume: 0.7 }] };
/** A gate or an arrow refuses a step. */
export const RATTLE: Sound = {
  caption: 'Rattle',
  notes: tune([196, 165, 196], 0.045, { length: 0.04, wave: 'saw', volume: 0.3 }),
};
export const JUMP: Sound = {
  caption: 'Whoosh',
  notes: [{ pitch: 220, length: 0.24, slide: 7, wave: 'triangle' }],
};
export const HEARTBEAT: Sound = {
  caption: 'Heartbeat: stamina is low',
  notes: tune([75, 62], 0.11, { length: 0.09 }),
};

const arrow = (pitches: readonly number[]): Sound => ({
  caption: 'Click',
  notes: tune(pitches, 0.035, { length: 0.04, wave: 'triangle', volume: 0.5 }),
});
/** A key and its gate share a pitch. */
const key = (pitch: number): Sound => ({
  caption: 'Jingle',
  notes: tune([pitch * 2, pitch * 3, pitch * 2.5, pitch * 4], 0.05, { length: 0.18, volume: 0.55 }),
});
const gate = (pitch: number): Sound => ({
  caption: 'Creak',
  notes: [{ pitch: pitch / 2, length: 0.16, slide: 1.2, wave: 'saw', volume: 0.22 }],
});

const CHIME: Sound = { caption: 'Chime', notes: tune([659, 880], 0.05, { length: 0.1, volume: 0.5 }) };

const ITEM_SOUNDS: Readonly<Partial<Record<Effect, Sound>>> = {
  refill: { caption: 'Munch', notes: tune([392, 523, 659, 784], 0.055, { length: 0.14, wave: 'triangle' }) },
  heal: { caption: 'Crunch', notes: tune([784, 1047], 0.07, { length: 0.16, volume: 0.8 }) },
  trap: { caption: 'Twang', notes: [{ pitch: 330, length: 0.3, slide: -1.6, wave: 'saw', volume: 0.45 }] },
  portal: {
    caption: 'Fizz',
    notes: tune([1319, 1760, 1480, 2093, 1568], 0.04, { length: 0.05, noise: 0.3, volume: 0.5 }),
  },
  toffee: {
    caption: 'Squelch',
    notes: tune([170, 120], 0.08, { length: 0.13, slide: 2.5, noise: 0.5, volume: 0.7 }),
  },
  ice: { caption: 'Swish', notes: [{ pitch: 1500, length: 0.22, slide: -2.5, noise: 0.2, volume: 0.3 }] },
  'arrow-up': arrow([660, 990]),
  'arrow-down': arrow([660, 440]),
  'arrow-left': arrow([660, 555]),
  'arrow-right': arrow([660, 785]),
  'red-key': key(440),
  'green-key': key(523),
  'blue-key': key(587),
  'red-gate': gate(440),
  'green-gate': gate(523),
  'blue-gate': gate(587),
};

export function soundOf(effect: Effect): Sound {
  return ITEM_SOUNDS[effect] ?? CHIME;
}

export const MAZE_SOUNDS: readonly Sound[] = [
  ...FOOTSTEPS,
  BUMP,
  RATTLE,
  JUMP,
  HEARTBEAT,
  ...EFFECTS.map(soundOf),
];
