import { describe, expect, it } from 'vitest';
import { arrange } from './arranger';
import { TUNES } from './tunes';

function barsFor(seconds, tune, seed = 'one') {
  const bars = arrange(tune, seed);
  return Array.from(
    { length: Math.ceil(seconds / ((tune.bass.length * 30) / tune.tempo)) },
    () => bars.next().value,
  );
}

/** What a listener could tell apart, which the strength of a note is not. */
const scoreOf = (bars) =>
  bars.map(({ notes }) => notes.map(({ instrument, pitch, at }) => [instrument, pitch, at])).join('|');

it('reads chords, sharps, flats, ties and swing', () => {
  const section = ['Am Bb,E7 C', 'A-^c. _Bc-- -...'];
  const tune = {
    tempo: 30,
    transpose: 2,
    swing: 0.5,
    leads: ['flute'],
    backing: ['harp', '*.*.'],
    bass: 'r.f.',
    verse: section,
  };
  const [, , first, second] = barsFor(16, tune);
  const part = ({ notes }, name) =>
    notes
      .filter(({ instrument }) => instrument === name)
      .map(({ pitch, at, seconds }) => `${pitch} ${at} ${seconds}`);
  expect(part(first, 'flute')).toEqual(['71 0 2', '75 2 1.5']);
  expect(part(second, 'flute')).toEqual(['72 0 1.5', '74 1.5 4']);
  expect(part(first, 'bass')).toEqual(['47 0 1.5', '42 2 1.5']);
  expect(part(second, 'harp').map((note) => Number.parseInt(note, 10))).toEqual([55, 60, 64, 58, 61, 64]);
});

describe.each(Object.entries(TUNES))('%s', (_name, tune) => {
  it('has eight whole bars in each section', () => {
    const lengths = (line) => line.split(' ').map((bar) => bar.replace(/[_^]/g, '').length);
    for (const [chords, melody] of [tune.verse, tune.bridge]) {
      expect(chords.split(' ')).toHaveLength(8);
      expect(melody).toMatch(/^([_^]?[A-Ga-g]|[-. ])+$/);
      expect(lengths(melody)).toEqual(Array(8).fill(tune.bass.length));
    }
    for (const pattern of [tune.backing[1], tune.woodblock ?? tune.bass])
      expect(pattern).toHaveLength(tune.bass.length);
  });

  it('keeps between a low B and the C above the stave, with few notes in a bar', () => {
    const bars = barsFor(1800, tune);
    const pitches = new Set(bars.flatMap(({ notes }) => notes.map(({ pitch }) => pitch)));
    expect([...pitches].filter((pitch) => !(pitch >= 35 && pitch <= 84))).toEqual([]);
    expect(Math.max(...bars.map(({ notes }) => notes.length))).toBeLessThanOrEqual(24);
  });

  it('plays no two minutes twice in half an hour', () => {
    const bars = barsFor(1800, tune).map((bar) => scoreOf([bar]));
    const span = Math.ceil(bars.length / 15);
    const stretches = bars.slice(span).map((_, index) => bars.slice(index, index + span).join('|'));
    expect(new Set(stretches).size).toBe(stretches.length);
  });
});

it('varies by its seed alone', () => {
  const [one, again, other] = ['one', 'one', 'other'].map((seed) => scoreOf(barsFor(300, TUNES.home, seed)));
  expect(again).toBe(one);
  expect(other).not.toBe(one);
});
