// Records the music and the effects in real Electron, and measures them.
import { build } from 'vite';
import { fromRoot } from '../../build/support/paths.mjs';
import type { Launched, LaunchOptions } from '../support/launch';

export const SAMPLE_RATE = 44_100;
const BLOCK = SAMPLE_RATE * 0.4;
/** Quieter than this, in decibels, is silence. */
export const SILENCE = -70;

const samplesOf = (base64: string) => new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);

export async function openStudio(launch: (options: LaunchOptions) => Promise<Launched>) {
  const lib = { entry: fromRoot('e2e/music/studio-page.ts'), name: 'studio', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  const { page, close } = await launch({ main: fromRoot('e2e/support/plain-window.cjs') });
  await page.addScriptTag({ content: output[0].code });
  return {
    close,
    effects: ((await page.evaluate('studio.recordEffects()')) as string[]).map(samplesOf),
    record: async (name: string, seconds: number) =>
      samplesOf(await page.evaluate(`studio.recordTune('${name}', ${seconds}, ${SAMPLE_RATE})`)),
  };
}

const decibels = (height: number) => 20 * Math.log10(height);
const mean = (values: number[] | Float32Array) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const peakOf = (samples: Float32Array) =>
  samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** Each difference doubles the highest pitches and weakens the low, so that eight leave only clicks and hiss. */
function highsOf(samples: Float32Array) {
  const highs = samples.slice();
  for (let pass = 0; pass < 8; pass++)
    for (let index = highs.length - 1; index > 0; index--)
      highs[index] = (highs[index] - highs[index - 1]) / 2;
  return highs;
}

/** Levels are in decibels, where above 0 clips. */
export function measure(samples: Float32Array, effects: Float32Array[] = []) {
  const powers = Array.from({ length: Math.ceil(samples.length / BLOCK) }, (_, block) =>
    mean(samples.subarray(block * BLOCK, (block + 1) * BLOCK).map((sample) => sample * sample)),
  );
  const isHeard = (power: number) => decibels(Math.sqrt(power)) > SILENCE;
  const silences = powers
    .map((power) => (isHeard(power) ? ' ' : '.'))
    .join('')
    .split(' ');
  const loudestEffects = effects
    .map(peakOf)
    .sort((one, other) => other - one)
    .slice(0, 3);
  return {
    peak: decibels(peakOf(samples)),
    /** The worst that could happen: the peaks of the three loudest fall on the tune's own. */
    peakWithEffects: decibels(loudestEffects.reduce((sum, peak) => sum + peak, peakOf(samples))),
    /** The root mean square, leaving out silence. */
    loudness: decibels(Math.sqrt(mean(powers.filter(isHeard)))),
    click: decibels(peakOf(highsOf(samples))),
    longestSilenceSeconds: (Math.max(...silences.map(({ length }) => length)) * BLOCK) / SAMPLE_RATE,
  };
}
