import { ZZFX } from 'zzfx';
import type { Sound, Tone } from './sound';

const WAVES = { sine: 0, triangle: 1, saw: 2 };
export const HEADROOM = 0.4;

export const { audioContext, sampleRate } = ZZFX;
const output = audioContext.createGain();
output.connect(audioContext.destination);

const buffers = new WeakMap<Sound, AudioBuffer>();

function samplesOf({ pitch, length, wave = 'sine', slide = 0, noise = 0, volume = 1 }: Tone): number[] {
  return ZZFX.buildSamples(
    volume,
    0,
    pitch,
    0.004,
    length * 0.2,
    length * 0.8,
    WAVES[wave],
    1,
    slide,
    0,
    0,
    0,
    0,
    noise,
  );
}

function mix({ notes }: Sound): AudioBuffer {
  const voices = notes.map((note) => ({
    start: Math.round((note.at ?? 0) * sampleRate),
    samples: samplesOf(note),
  }));
  const buffer = audioContext.createBuffer(
    1,
    Math.max(...voices.map(({ start, samples }) => start + samples.length)),
    sampleRate,
  );
  const channel = buffer.getChannelData(0);
  for (const { start, samples } of voices) {
    for (let index = 0; index < samples.length; index++) channel[start + index] += samples[index];
  }
  return buffer;
}

export function bufferOf(sound: Sound): AudioBuffer {
  const buffer = buffers.get(sound) ?? mix(sound);
  buffers.set(sound, buffer);
  return buffer;
}

export function play(sound: Sound, loudness: number): void {
  // A browser keeps a page silent until it is played with.
  if (audioContext.state !== 'running') void audioContext.resume();
  output.gain.value = loudness * HEADROOM;
  const source = new AudioBufferSourceNode(audioContext, { buffer: bufferOf(sound) });
  source.connect(output);
  source.start();
}
