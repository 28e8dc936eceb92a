// docs/engineering/music.md explains the notation.
import type { GameId } from '../../../core/games/names';
import type { LevelLook } from '../../../core/level/presentation';
import type { InstrumentName } from './instruments';

export type TuneName = 'home' | GameId | LevelLook;

/** Eight bars, parted by spaces. */
export type Section = readonly [chords: string, melody: string];

export interface Tune {
  /** Crotchets a minute. A step of the notation is a quaver. */
  readonly tempo: number;
  /** Semitones above what is written. */
  readonly transpose: number;
  /** How late every second step comes, as a share of a step. */
  readonly swing?: number;
  /** They take turns at the melody. */
  readonly leads: readonly [InstrumentName, InstrumentName];
  readonly backing: readonly [InstrumentName, pattern: string];
  readonly bass: string;
  readonly woodblock?: string;
  /** Bars of silence after each time through. */
  readonly rest: number;
  /** In decibels, to make it as loud as the others. */
  readonly trim: number;
  readonly verse: Section;
  readonly bridge: Section;
}

export const TUNES: Readonly<Record<TuneName, Tune>> = {
  // A waltz for the shop's door.
  home: {
    tempo: 108,
    transpose: -2,
    leads: ['musicBox', 'flute'],
    backing: ['harp', '..*.*.'],
    bass: 'r---..',
    rest: 3,
    trim: -1,
    verse: ['C Em F Fm C Am G7 C', 'e-Gcde B--GB- f-Acef c--_Ac- e-Gceg a--ec- d-FABd c---..'],
    bridge: ['Am Em F C Dm Am D7 G', 'a--ge- g---B- A-c-fe e---.. f--ed- e---A- ^F-A-dc B---..'],
  },
  // For mazes with no look of their own, which may take all lesson: the slowest to change, with the most silence.
  maze: {
    tempo: 72,
    transpose: -2,
    leads: ['vibes', 'piano'],
    backing: ['harp', '1-3-2---'],
    bass: 'r-------',
    rest: 4,
    trim: 1.5,
    verse: [
      'Fmaj7 G Fmaj7 G Am Em Dm7 F',
      '..A-e--- d-B-.... ..A-e-g- d---.... ..c-a--- g-e-B--- ..d-c-A- A-----..',
    ],
    bridge: [
      'Dm7 Em7 Am Am Dm7 Em7 C G',
      'f--ec--- ....B-d- e--cA--- ........ f--ea--- ....g-d- e--Gc--- B---....',
    ],
  },
  // A stroll.
  window: {
    tempo: 92,
    transpose: 0,
    swing: 0.25,
    leads: ['marimba', 'musicBox'],
    backing: ['piano', '..*...*.'],
    bass: 'r--.f--.',
    rest: 3,
    trim: 0,
    verse: [
      'C Am Dm G C F Dm,G C',
      'e.eG-.cd e-c-A-.. f.fA-.de d-B-G-.. e.eG-.eg a-f-c-.. d.fAB.d. c---....',
    ],
    bridge: [
      'F F Em Am Dm G Em,Am Dm,G',
      '.Aca-gf- c---.... .GBg-fe- c---.... .FAf-ed- B-d-g--- e-B-c-A- A-F-G-..',
    ],
  },
  // A skipping jig.
  penny: {
    tempo: 120,
    transpose: -5,
    leads: ['flute', 'musicBox'],
    backing: ['harp', '1.32.3'],
    bass: 'r-.f-.',
    rest: 5,
    trim: -2,
    verse: ['C F C G Am F G C', 'g-ec-e a-fc-- e-cGce d--... e-cA-c f-aa-f dgdB-d c--...'],
    bridge: ['Am Em Am Em F C Dm G', 'A-ce-a g--e-- A-cedc B--... A-cf-a g-ec-e fedA-d B--G--'],
  },
  // A bossa nova.
  parlour: {
    tempo: 108,
    transpose: 1,
    leads: ['vibes', 'flute'],
    backing: ['piano', '*-.*-.*.'],
    bass: 'r--ff--.',
    rest: 3,
    trim: -0.5,
    verse: [
      'Cmaj7 Cmaj7 Dm7 G7 Em7 A7 Dm7,G7 C',
      'B--G-e-- --.dB-G- c--A-f-- --.fd-B- d--B-g-- --.e^c-A- f--dB-d- c-----..',
    ],
    bridge: [
      'Fmaj7 Fm Em7 Am7 Dm7 Em7 Fmaj7 G7',
      'a--e--c- _a---..f- g--d--B- e---.... .A-c-d-f e--B---- .c-e-f-a g--d--..',
    ],
  },
  // On tiptoe.
  liquorice: {
    tempo: 96,
    transpose: -4,
    swing: 0.3,
    leads: ['reed', 'vibes'],
    backing: ['marimba', '..*...*.'],
    bass: 'r...f...',
    rest: 3,
    trim: 1,
    verse: [
      'Am Am Dm E7 Am F E7 Am',
      'A..ce.^de c.A..... d..fa.^ga e-d.B... A..ce.^de f.c.A.c. B.e.^G.B. A-......',
    ],
    bridge: [
      'Dm Am E7 Am Dm Am B7 E',
      'f--ed.A. e--dc.A. B.^G.E.^G. A.c.e... f--ga.f. e--cA.c. B.^d.^f.^d. e---....',
    ],
  },
  // Clockwork, for the conveyors.
  wrapping: {
    tempo: 102,
    transpose: 0,
    leads: ['harp', 'musicBox'],
    backing: ['marimba', '1.3.2.3.'],
    bass: 'r-....f.',
    woodblock: '..x...x.',
    rest: 3,
    trim: -0.5,
    verse: ['G G F C G Em F G', 'dBd.g.d. BGB.d-.. cAc.f.c. e-c-G-.. dBd.g.a. g.e.B-.. AcfcA.c. G---....'],
    bridge: ['C C Dm Dm Em C F F', 'e---g-e- c-----.. f---a-f- d-----.. g-e-B-e- g---e-c- A.A.c.c. f-e-c-..'],
  },
  // Bubbles that rise and pop.
  fizz: {
    tempo: 114,
    transpose: 2,
    leads: ['marimba', 'musicBox'],
    backing: ['harp', '...*..*.'],
    bass: 'r-..r.f.',
    rest: 4,
    trim: 0,
    verse: [
      'C D F C C D F,G C',
      'Gceg..e. Ad^fa..^f. a.f.c.A. G-e-.... Gceg..a. ^f.d.A-d- cfa.g.d. e-c-....',
    ],
    bridge: [
      'Am Am Em Em F C D G',
      '..ea..ec A---.... ..Bg..eB G---.... ..Ac..fa g-e-..c- d.^f.a.^f. g---d-..',
    ],
  },
  // Low and dusty, in the Dorian mode.
  stockroom: {
    tempo: 80,
    transpose: 0,
    swing: 0.3,
    leads: ['piano', 'reed'],
    backing: ['vibes', '...*----'],
    bass: 'r---f-.f',
    rest: 3,
    trim: 0,
    verse: [
      'Dm7 G Dm7 G F Em7 Am7 Dm',
      'D-FA--c- B--G-... D-FA--d- B---.... c-Ac--f- e--B-.G- A-c-G-E- D-----..',
    ],
    bridge: ['F C G Dm F C Em Am', '..f-e-c- e---G--- ..d-B-G- A-----.. ..f-g-a- g---e-c- B--eB-G- A-----..'],
  },
  // Icicles over held chords.
  freezer: {
    tempo: 66,
    transpose: 1,
    leads: ['musicBox', 'vibes'],
    backing: ['organ', '*-----'],
    bass: 'r-----',
    rest: 3,
    trim: 1.5,
    verse: ['Am Fmaj7 Am Em Dm Fmaj7 Em Am', 'e-b-a- e----. c-e-A- B----. d-a-f- e---c- B-G-B- A----.'],
    bridge: ['C G Dm Am F C Dm Em', 'g---e- d--Bd- f---A- c----. a---f- g--ec- d-f-A- B----.'],
  },
  // A lullaby.
  loft: {
    tempo: 84,
    transpose: 3,
    leads: ['flute', 'vibes'],
    backing: ['harp', '123432'],
    bass: 'r-----',
    rest: 4,
    trim: -0.5,
    verse: ['C Bb F C Am Bb G C', 'G--e-g f--d-- c-Ac-f e----. A--e-a f-d_B-d d-GB-d c----.'],
    bridge: ['F G Em Am Dm Bb F G', 'a--f-c d--g-- g--e-B c--e-- f-ed-A _B--d-f c--A-c d----.'],
  },
  // Kathi's tango.
  kitchen: {
    tempo: 100,
    transpose: -2,
    leads: ['reed', 'piano'],
    backing: ['piano', '...**.*.'],
    bass: 'r--.f.r.',
    rest: 3,
    trim: -1.5,
    verse: [
      'Am E7 E7 Am A7 Dm E7 Am',
      'e--Acde- d-B-^G-.. d--^GBcd- c-A-E-.. e--A^ceg- f-d-a--- ^g--ed-B- A---....',
    ],
    bridge: [
      'C G G7 C F C Dm E7',
      'g--ec-G- B-d-g--- f--dB-G- c-e-g--- a--fc-f- e--cG-c- d-f-A-d- B-^G-E-..',
    ],
  },
  // The arcade's tunes never rest, and keep near C major, as its effects do.
  chase: {
    tempo: 120,
    transpose: 0,
    swing: 0.2,
    leads: ['marimba', 'reed'],
    backing: ['piano', '..*...*.'],
    bass: 'r.r.f.r.',
    woodblock: '..x...x.',
    rest: 0,
    trim: -1,
    verse: [
      'Dm Dm C Dm Dm F G Dm',
      'd.A.dfe. d.A..... c.G.ced. A-..F.A. d.A.dfg. a.f.c-.. B.d.g.e. d-......',
    ],
    bridge: [
      'Bb F Bb F Gm Dm A7 A7',
      'f--d_B-.. c.A.c-.. f--d_B-d- c---.... g--d_B-.. A.d.f-.. e.^c.A.^c. e-g-e-..',
    ],
  },
  waves: {
    tempo: 126,
    transpose: 0,
    leads: ['harp', 'vibes'],
    backing: ['marimba', '1.23.2.3'],
    bass: 'r-.r-.f.',
    woodblock: '..x...xx',
    rest: 0,
    trim: -1,
    verse: [
      'Am Am F G Am C Dm,Em Am',
      'A.ce.ae. g-e..... F.Ac.fc. d-B..... A.ce.ae. g-e-c.e. f.d.e.B. A-......',
    ],
    bridge: ['F G C Am F G Em Em', 'a--f--c- d--g--d- e--g--c- e---.... a--f--c- B--d--g- e.eB.G.B e---....'],
  },
  runner: {
    tempo: 164,
    transpose: 0,
    leads: ['flute', 'marimba'],
    backing: ['harp', '..*..*'],
    bass: 'r-.f-.',
    woodblock: 'x.xx..',
    rest: 0,
    trim: -2,
    verse: ['C C F C Am Dm G C', 'c.Gc.e g-e... a.fc.f e-c... c.Ac.e f-dA.d gfdB.d c--...'],
    bridge: ['F G Em Am F C D7 G', 'A--c-f d--B-- B--e-g e--c-- fgaf-c efge-c d.^fa.^f g--...'],
  },
  rush: {
    tempo: 134,
    transpose: 0,
    leads: ['piano', 'marimba'],
    backing: ['vibes', '.*..*...'],
    bass: 'r.rr.fr.',
    woodblock: '..x..xx.',
    rest: 0,
    trim: -1,
    verse: ['G G F C G G F,C G', 'g.dg.a.g -.d.B-.. f.cf.g.f e-c-.... g.dg.a.b -.g.d-.. c.f.e.c. d-G-....'],
    bridge: [
      'Em C Dm Am Em C F F',
      'B--e--g- e--c--G- A--d--f- e---.... B--e--g- a--g--e- f.fc.A.c f-g-a-..',
    ],
  },
};
