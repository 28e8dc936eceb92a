import { count } from '../text/words';
import type { Settings } from './settings';

/** How an item or an end is known, in a sheet and on screen. */
export interface Identity {
  readonly name: string;
  /** For where a picture would be too small. */
  readonly colour: string;
  /** What it does, in a few words and no numbers. */
  readonly summary: string;
  /** The key that chooses it in the editor. A family shares one. */
  readonly editorKey: string;
  /**
   * Stands for it in a new file. But for the ends and arrows, none may mean anything by itself,
   * so that a lost key gives a question and no wrong maze.
   */
  readonly letter: string;
}

export type Family = 'Arrows' | 'Keys' | 'Gates';

interface Item extends Identity {
  /** Items that differ only in way or colour are one family, which lists and legends show as one. */
  readonly family?: Family;
  /** It counts where an assignment asks for sweets. */
  readonly isSweet: boolean;
  /** It acts on stamina alone, so a level that has it has stamina, unless its settings say "off". */
  readonly turnsStaminaOn: boolean;
  /** Its line in the game's help. */
  readonly help: (settings: Settings) => string;
  /** Its line on a printed page, whose reader keeps the count with a pencil. */
  readonly helpOnPaper: (settings: Settings) => string;
}

export const TOFFEE_COST = 3;

const TILE = { isSweet: false, turnsStaminaOn: false } as const;

function arrow(way: string, letter: string): Item {
  return {
    ...TILE,
    name: `Arrow ${way}`,
    family: 'Arrows',
    colour: '#d9ab2e',
    summary: 'Goes one way',
    editorKey: '9',
    letter,
    help: () => "You leave it only the way it points, and can't enter against it.",
    helpOnPaper: () => 'Leave it only the way it points. Never enter against it.',
  };
}

function key(hue: string, colour: string): Item {
  return {
    ...TILE,
    name: `${hue} Key`,
    family: 'Keys',
    colour,
    summary: 'Opens its gates',
    editorKey: 'Y',
    letter: `${hue[0]}K`,
    help: () => 'Opens every gate of its colour and shape. You keep it.',
    helpOnPaper: () => 'Opens every gate that has its shape.',
  };
}

function gate(hue: string, colour: string): Item {
  return {
    ...TILE,
    name: `${hue} Gate`,
    family: 'Gates',
    colour,
    summary: 'Needs its key',
    editorKey: 'G',
    letter: `${hue[0]}G`,
    help: () => 'A wall until you hold the key of its colour and shape.',
    helpOnPaper: () => 'A wall until you have the key with its shape.',
  };
}

// The keys are written in sheets, runs, drafts and answers, so none may ever change.
const TABLE = {
  refill: {
    name: 'Snickers',
    colour: '#f59a0b',
    summary: 'Fills stamina up',
    editorKey: '1',
    letter: 'N',
    isSweet: true,
    turnsStaminaOn: true,
    help: () => 'Fills your stamina right up.',
    helpOnPaper: ({ stamina }) => `A free step that fills your stamina to ${stamina}.`,
  },
  heal: {
    name: 'Candy Cane',
    colour: '#ff6fa5',
    summary: 'Gives some stamina',
    editorKey: '2',
    letter: 'C',
    isSweet: true,
    turnsStaminaOn: true,
    help: ({ heal }) => `Gives back ${heal} stamina.`,
    helpOnPaper: ({ heal, stamina }) => `A free step that adds ${heal} stamina, up to ${stamina}.`,
  },
  trap: {
    name: 'Twizzler',
    colour: '#b3123a',
    summary: 'Takes stamina away',
    editorKey: '3',
    letter: 'T',
    isSweet: true,
    turnsStaminaOn: true,
    help: ({ trap }) => `Drops your stamina to ${trap}. With less than that, it catches you.`,
    helpOnPaper: ({ trap }) => `Sets your stamina to ${trap}, or to 0 if it was lower.`,
  },
  portal: {
    name: 'Pop Rocks',
    colour: '#9b6bff',
    summary: 'Gives one jump',
    editorKey: '4',
    letter: 'R',
    isSweet: true,
    turnsStaminaOn: false,
    help: ({ range }) => `Gives one jump of up to ${count(range, 'tile')}, even over walls.`,
    helpOnPaper: ({ range }) =>
      `Gives one free jump over walls, up to ${count(range, 'tile')} as the crow flies.`,
  },
  toffee: {
    ...TILE,
    name: 'Toffee',
    colour: '#c9781e',
    summary: 'Is tiring to cross',
    editorKey: '7',
    letter: '~',
    turnsStaminaOn: true,
    help: () => `A step onto it costs ${TOFFEE_COST} stamina, every time.`,
    helpOnPaper: () => `A step onto it costs ${TOFFEE_COST} stamina, every time.`,
  },
  ice: {
    ...TILE,
    name: 'Ice',
    colour: '#8fdcf5',
    summary: 'Makes Doug slide',
    editorKey: '8',
    letter: 'I',
    help: () => 'You slide until you are off it or blocked, all as one step.',
    helpOnPaper: () => 'Slide on until you are off it or blocked, all as one step.',
  },
  'arrow-up': arrow('Up', '↑'),
  'arrow-down': arrow('Down', '↓'),
  'arrow-left': arrow('Left', '←'),
  'arrow-right': arrow('Right', '→'),
  'red-key': key('Red', '#f0443c'),
  'green-key': key('Green', '#55bd3a'),
  'blue-key': key('Blue', '#3d6ff0'),
  'red-gate': gate('Red', '#9c1f1a'),
  'green-gate': gate('Green', '#2c701b'),
  'blue-gate': gate('Blue', '#1f3c94'),
} satisfies Record<string, Item>;

/** A kind of item. An author may give it any name and picture, so it goes by what it does. */
export type Effect = keyof typeof TABLE;

/** All that can lie on a floor cell. What each does in play is in `core/rules/maze`. */
export const ITEMS: Readonly<Record<Effect, Item>> = TABLE;
export const EFFECTS = Object.keys(ITEMS) as readonly Effect[];
