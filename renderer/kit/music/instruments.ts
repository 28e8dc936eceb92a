/** A multiple of the pitch, its strength, and the seconds in which it falls to about a third. */
type Overtone = readonly [ratio: number, level: number, decay: number];

export interface Instrument {
  readonly overtones: readonly Overtone[];
  /** The MIDI pitch at which the times hold. Higher notes are quicker, as on a real instrument. */
  readonly pitch: number;
  /** In seconds, as is `release`. */
  readonly attack: number;
  readonly release: number;
}

const struck = (pitch: number, release: number, ...overtones: Overtone[]): Instrument => ({
  overtones,
  pitch,
  attack: 0.006,
  release,
});
const blown = (...overtones: Overtone[]): Instrument => ({
  overtones,
  pitch: 76,
  attack: 0.05,
  release: 0.06,
});

/** Each is a few sine waves, and the higher ones are weak and brief, so that nothing is shrill. */
export const INSTRUMENTS = {
  musicBox: struck(72, 0.4, [1, 0.9, 0.55], [2, 0.14, 0.3], [4.1, 0.07, 0.05]),
  marimba: struck(72, 0.25, [1, 1.3, 0.2], [4, 0.2, 0.035]),
  // Two close pitches beat, which gives the shimmer.
  vibes: struck(72, 0.3, [1, 0.62, 0.9], [1.008, 0.16, 0.9], [4, 0.06, 0.15]),
  harp: struck(67, 0.3, [1, 0.9, 0.45], [2, 0.32, 0.28], [3, 0.13, 0.16], [4, 0.05, 0.09]),
  piano: struck(67, 0.09, [1, 0.85, 0.8], [2, 0.28, 0.45], [3, 0.07, 0.2]),
  flute: blown([1, 0.62, 2.5], [2, 0.09, 2], [3, 0.04, 1]),
  reed: blown([1, 0.68, 2], [3, 0.17, 1], [5, 0.02, 0.4]),
  organ: { ...blown([1, 0.5, 4], [1.004, 0.14, 4], [2, 0.12, 3]), pitch: 62, attack: 0.4, release: 0.25 },
  // A laptop's speakers play only its overtones.
  bass: { ...struck(45, 0.07, [1, 0.8, 0.7], [2, 0.4, 0.4], [3, 0.15, 0.22]), attack: 0.012 },
  woodblock: { ...struck(81, 0.03, [1, 1, 0.014], [1.6, 0.5, 0.008]), attack: 0.003 },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

/** Enough for sounds with no highs, at half the usual memory. */
const SAMPLE_RATE = 22_050;
const LONGEST_SECONDS = 4;

/** One note, which is played faster or slower for the others. */
export function sampleOf({ overtones, pitch, attack }: Instrument): AudioBuffer {
  const seconds = Math.min(LONGEST_SECONDS, overtones[0][2] * 4);
  const radiansPerSecond = 2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12);
  const buffer = new AudioBuffer({ length: Math.round(seconds * SAMPLE_RATE), sampleRate: SAMPLE_RATE });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    let sum = 0;
    for (const [ratio, level, decay] of overtones)
      sum += level * Math.exp(-time / decay) * Math.sin(radiansPerSecond * ratio * time);
    // It rises from nothing and falls to nothing, or it would click.
    const edge = Math.min(1, time / attack, 4 * (1 - time / seconds));
    samples[index] = sum * Math.sin((edge * Math.PI) / 2) ** 2;
  }
  return buffer;
}
