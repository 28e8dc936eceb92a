// Records tunes to WAV files, and measures them: npm run display -- npx tsx e2e/music/record.ts [TUNE...]
import { mkdirSync, writeFileSync } from 'node:fs';
import { fromRoot } from '../../build/support/paths.mjs';
import { TUNES } from '../../renderer/kit/music/tunes';
import { median } from '../bench/measure';
import { launchApp } from '../support/launch';
import { measure, openStudio, SAMPLE_RATE } from './studio';

const SECONDS = 240;

/** One channel of 32-bit floats, which keep any sample that would clip. */
function wavOf({ buffer, byteLength }: Float32Array) {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const shorts = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
  const chunk = (name: string, ...parts: Buffer[]) =>
    Buffer.concat([Buffer.from(name), words(Buffer.concat(parts).length), ...parts]);
  const format = chunk('fmt ', shorts(3, 1), words(SAMPLE_RATE, SAMPLE_RATE * 4), shorts(4, 32));
  return chunk('RIFF', Buffer.from('WAVE'), format, chunk('data', Buffer.from(buffer, 0, byteLength)));
}

const folder = fromRoot('.dev/music');
mkdirSync(folder, { recursive: true });
const { effects, record, close } = await openStudio(launchApp);
const table = {};
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(TUNES)) {
  const samples = await record(name, SECONDS);
  writeFileSync(`${folder}/${name}.wav`, wavOf(samples));
  table[name] = Object.fromEntries(
    Object.entries(measure(samples, effects)).map(([what, value]) => [what, Number(value.toFixed(1))]),
  );
}
await close();
console.table(table);
console.log(
  `The files are in ${folder}. The median effect's loudness is ${median(effects.map((effect) => measure(effect).loudness)).toFixed(1)} dB.`,
);
