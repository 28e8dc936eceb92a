// Turns a tune's sixteen written bars into music that goes on for ever, and differs each time through.
import { Dice, seedRandom } from '../../../core/rules/random';
import type { InstrumentName } from './instruments';
import type { Section, Tune } from './tunes';

export interface Note {
  readonly instrument: InstrumentName;
  /** As in MIDI, where middle C is 60. */
  readonly pitch: number;
  /** In seconds from the start of its bar. */
  readonly at: number;
  readonly seconds: number;
  readonly level: number;
  readonly isLead: boolean;
}

export interface Bar {
  readonly seconds: number;
  readonly notes: readonly Note[];
}

/** A note or chord as written, counted in steps. */
interface Written<Sound> {
  readonly sound: Sound;
  readonly step: number;
  readonly steps: number;
}

type Melody = readonly Written<number>[];
/** Semitones above C, root first. */
type Chord = readonly number[];
type Variation = (melody: Melody, chordAt: (step: number) => Chord, dice: Dice) => Melody;

const SCALE = 'C D EF G A Bc d ef g a b';
const CHORD_SHAPES: Readonly<Record<string, Chord>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};
const MIDDLE_C = 60;
const LOWEST = { bass: 40, backing: 53 };
const WOODBLOCK_PITCH = 79;
const LEVELS = { lead: 1, bass: 0.7, backing: 0.42, woodblock: 0.3 };
const FORMS = ['vvbv', 'vbv', 'vbbv', 'vbvbv'];

function readLine(line: string): Written<string>[] {
  const written: Written<string>[] = [];
  let step = 0;
  for (const [, sound, holds] of line.replace(/ /g, '').matchAll(/([_^]?.)(-*)/g)) {
    if (sound !== '.') written.push({ sound, step, steps: holds.length + 1 });
    step += holds.length + 1;
  }
  return written;
}

function pitchOf(name: string): number {
  return MIDDLE_C + SCALE.indexOf(name.slice(-1)) + Number(name[0] === '^') - Number(name[0] === '_');
}

function readChord(name: string): Chord {
  const root = SCALE.indexOf(name[0]) - Number(name[1] === 'b');
  return CHORD_SHAPES[name.replace(/^.b?/, '')].map((interval) => (root + interval) % 12);
}

const isNatural = (pitch: number): boolean => SCALE[pitch % 12] !== ' ';
const inOctaveFrom = (lowest: number, pitch: number): number => lowest + ((pitch + 120 - lowest) % 12);
const chordNoteBelow = (pitch: number, chord: Chord): number =>
  Math.max(...chord.map((note) => inOctaveFrom(pitch - 14, note)));

/** Fills some leaps of a third, answers some long notes from below, and skips a few short ones. */
const decorated: Variation = (melody, chordAt, dice) =>
  melody.flatMap((note, index) => {
    const { sound, step, steps } = note;
    if (steps === 1) return step % 4 > 0 && dice.between(0, 7) === 0 ? [] : note;
    if (index === melody.length - 1 || dice.between(0, 1) === 0) return note;
    const last = step + steps - 1;
    const next = melody[index + 1].sound;
    const between = [Math.floor, Math.ceil].map((round) => round((sound + next) / 2)).find(isNatural);
    const passes = [3, 4].includes(Math.abs(next - sound)) && chordAt(last).every(isNatural);
    const added = passes ? between : steps > 2 && chordNoteBelow(sound, chordAt(last));
    return added
      ? [
          { ...note, steps: steps - 1 },
          { sound: added, step: last, steps: 1 },
        ]
      : note;
  });

/** Keeps the notes that are on a beat and in the chord. */
const outlined: Variation = (melody, chordAt) =>
  melody.filter(
    ({ sound, step, steps }) => (step % 2 === 0 || steps > 2) && chordAt(step).includes(sound % 12),
  );

/** The second voice of a duet, alone. It ends where the melody does. */
const harmonised: Variation = (melody, chordAt) =>
  melody.map((note, index) =>
    index === melody.length - 1 ? note : { ...note, sound: chordNoteBelow(note.sound, chordAt(note.step)) },
  );

/** Leaves the first half to the others. */
const entersLate: Variation = (melody) =>
  melody.filter(({ step }) => step > melody[melody.length - 1].step / 2);

const asWritten: Variation = (melody) => melody;
const VARIATIONS = [asWritten, decorated, decorated, outlined, harmonised, entersLate];

function pitchesOf(symbol: string, chord: Chord): number[] {
  if (symbol === 'x') return [WOODBLOCK_PITCH];
  if (symbol === 'r' || symbol === 'f') return [inOctaveFrom(LOWEST.bass, chord[symbol === 'r' ? 0 : 2])];
  // Kept in one octave, each note moves little from chord to chord. The bass has a seventh's root.
  const close = chord
    .slice(-3)
    .map((note) => inOctaveFrom(LOWEST.backing, note))
    .sort((one, other) => one - other);
  return symbol === '*' ? close : [[...close, close[0] + 12][Number(symbol) - 1]];
}

interface Scoring {
  readonly lead: InstrumentName;
  readonly vary: Variation;
  /** Without the backing and the woodblock. */
  readonly isBare?: boolean;
  /** Its last chord is held. */
  readonly isEnding?: boolean;
}

function barsOf(tune: Tune, [chordLine, melodyLine]: Section, scoring: Scoring, dice: Dice): Bar[] {
  const stepsInBar = tune.bass.length;
  const stepSeconds = 30 / tune.tempo;
  const timeOf = (step: number): number => (step + (step % 2) * (tune.swing ?? 0)) * stepSeconds;
  const chords = chordLine.split(' ').map((bar) => bar.split(',').map(readChord));
  const chordAt = (step: number): Chord => {
    const inBar = chords[Math.floor(step / stepsInBar)];
    return inBar[Math.floor(((step % stepsInBar) / stepsInBar) * inBar.length)];
  };
  const written = readLine(melodyLine).map((note) => ({ ...note, sound: pitchOf(note.sound) }));
  const melody = scoring.vary(written, chordAt, dice);

  return chords.map((inBar, bar) => {
    const first = bar * stepsInBar;
    const play = (
      part: keyof typeof LEVELS,
      instrument: InstrumentName,
      { sound, step, steps }: Written<number[]>,
    ): Note[] =>
      sound.map((pitch) => ({
        instrument,
        pitch: pitch + tune.transpose,
        at: timeOf(step),
        seconds: timeOf(step + steps) - timeOf(step),
        // A player leans on the bar's first beat, and never strikes twice alike.
        level:
          (LEVELS[part] * (step === 0 ? 1 : 0.85) * dice.between(85, 100)) / 100 / Math.sqrt(sound.length),
        isLead: part === 'lead',
      }));
    const follow = (part: keyof typeof LEVELS, instrument: InstrumentName, pattern = ''): Note[] =>
      readLine(pattern).flatMap((note) => {
        // A chord that lasts half a bar has time only for its root.
        const symbol = note.sound === 'f' && inBar.length > 1 ? 'r' : note.sound;
        return play(part, instrument, { ...note, sound: pitchesOf(symbol, chordAt(first + note.step)) });
      });
    const held = scoring.isEnding && bar === chords.length - 1 && '-'.repeat(stepsInBar - 1);
    const [backing, pattern] = tune.backing;
    return {
      seconds: stepsInBar * stepSeconds,
      notes: [
        ...melody
          .filter(({ step }) => Math.floor(step / stepsInBar) === bar)
          .flatMap(({ sound, step, steps }) =>
            play('lead', scoring.lead, { sound: [sound], step: step - first, steps }),
          ),
        ...follow('bass', 'bass', held ? `r${held}` : tune.bass),
        ...(scoring.isBare ? [] : follow('backing', backing, held ? `*${held}` : pattern)),
        ...(scoring.isBare || held ? [] : follow('woodblock', 'woodblock', tune.woodblock)),
      ],
    };
  });
}

/** Each time through has two bars of introduction, verses and bridges in some order, and a rest. */
export function* arrange(tune: Tune, seed: string): Generator<Bar, never> {
  const dice = new Dice(seedRandom(seed));
  for (let round = 0; ; round++) {
    const introduction = barsOf(tune, tune.verse, { lead: tune.leads[0], vary: () => [] }, dice).slice(0, 2);
    yield* introduction;
    const form = [...dice.pick(FORMS)];
    for (const [index, letter] of form.entries()) {
      const isEnding = index === form.length - 1;
      // A listener must know a section before it is varied.
      const isNew = round === 0 && form.indexOf(letter) === index;
      const vary = isNew ? asWritten : index === 0 || isEnding ? decorated : dice.pick(VARIATIONS);
      const isBare = index > 0 && !isEnding && vary === decorated && dice.between(0, 1) === 0;
      const lead = tune.leads[(round + Number(letter === 'b')) % 2];
      yield* barsOf(tune, letter === 'v' ? tune.verse : tune.bridge, { lead, vary, isBare, isEnding }, dice);
    }
    for (let bar = 0; bar < tune.rest; bar++) yield { ...introduction[0], notes: [] };
  }
}
