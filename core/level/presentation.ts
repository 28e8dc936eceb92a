/** The campaign's looks, which any level can wear. Sheets and pages store these names. */
export const LEVEL_LOOKS = [
  'window',
  'penny',
  'parlour',
  'liquorice',
  'wrapping',
  'fizz',
  'stockroom',
  'freezer',
  'loft',
  'kitchen',
] as const;
export type LevelLook = (typeof LEVEL_LOOKS)[number];

export const PRESENTATION_NAMES = ['author', 'tip', 'clue', 'look'] as const;

/** In letters. A longer tip or clue may not fit under the maze. */
export const LONGEST_TIP = 200;

/** The settings that change nothing in how a level plays. None is empty. */
export interface Presentation {
  readonly author?: string;
  /** Shown at the start. */
  readonly tip?: string;
  /** The first hint, which may give the idea away. */
  readonly clue?: string;
  readonly look?: LevelLook;
}

/** Just those of them that are set, always in the same order. */
export function presentationOf(given: Presentation): Presentation {
  return Object.fromEntries(PRESENTATION_NAMES.flatMap((name) => (given[name] ? [[name, given[name]]] : [])));
}
