// A seed names the same puzzle for ever, so nothing here but the clues may change.
import type { Effect } from '../level/items';
import type { Size } from '../level/level';
import type { Difficulty } from '../rules/game';
import { admits, JUMP, type Move, type PuzzleRoom, pickupsOf, stridesOf, type Tile } from './routes';

/** What a puzzle is made of. Each "keys" is one more colour, with its gates. */
export type Kind =
  Extract<Effect, 'refill' | 'heal' | 'trap' | 'portal' | 'toffee' | 'ice'> | 'arrows' | 'keys';

export interface Idea {
  /** The first hint. */
  readonly clue: string;
  /** Picks out the moves without which the puzzle can't be won. */
  readonly trick: (room: PuzzleRoom) => (move: Move) => boolean;
  /** The mixes in which it may come. */
  readonly mixes: Readonly<Partial<Record<Difficulty, readonly (readonly Kind[])[]>>>;
}

const isKey = ({ keyBit }: Tile): boolean => keyBit > 0;

const slideStoppedBy = (isBrake: (tile: Tile) => boolean) => (room: PuzzleRoom) => {
  const strides = stridesOf(room);
  return ({ way, cell, onto }: Move) =>
    way !== JUMP && onto.slides && isBrake(room.tiles[cell + strides[way]]);
};

/** Doug could have taken it with this very move, and went elsewhere. */
const passingUp = (isWanted: (tile: Tile) => boolean) => (room: PuzzleRoom) => {
  const { tiles } = room;
  const pickups = pickupsOf(room);
  const strides = stridesOf(room);
  return ({ from, onto }: Move) =>
    !!from &&
    !isWanted(onto) &&
    strides.some((stride, way) => {
      let to = from.cell + stride;
      while (tiles[to].slides && admits(tiles[to + stride], way, from.keys)) to += stride;
      const canLeave = tiles[from.cell].waysOut & (1 << way);
      return canLeave && isWanted(tiles[to]) && !(from.eaten & (1 << pickups.indexOf(to)));
    });
};

export const IDEAS = {
  'run-up': {
    clue: 'Work backwards: from where can Doug slide to the door, and how does he get there?',
    trick: slideStoppedBy(({ name }) => name === 'wall'),
    mixes: { easy: [['ice']], normal: [['ice', 'keys']] },
  },
  'gate-brake': {
    clue: 'A closed gate can stop a slide. Use it before you open it.',
    trick: slideStoppedBy(({ isGate }) => isGate),
    mixes: {
      easy: [['ice', 'keys']],
      normal: [
        ['ice', 'keys'],
        ['ice', 'keys', 'keys'],
      ],
      hard: [
        ['ice', 'keys', 'keys', 'arrows'],
        ['ice', 'keys', 'keys', 'portal'],
      ],
    },
  },
  'arrow-brake': {
    clue: 'An arrow that points at Doug stops his slide, just as a wall would.',
    trick: slideStoppedBy(({ isArrow }) => isArrow),
    mixes: { easy: [['ice', 'arrows']], normal: [['ice', 'arrows']], hard: [['ice', 'arrows', 'keys']] },
  },
  'key-can-wait': {
    clue: 'A key will be one move away before you want it. Leave it for later.',
    trick: passingUp(isKey),
    mixes: { normal: [['ice', 'keys', 'keys']], hard: [['ice', 'arrows', 'keys', 'keys']] },
  },
  'sweet-can-wait': {
    clue: 'Walk past a sweet. It will do more good later.',
    trick: passingUp(({ name }) => name === 'refill' || name === 'heal'),
    mixes: {
      easy: [
        ['refill', 'keys'],
        ['refill', 'heal'],
      ],
      normal: [
        ['refill', 'refill', 'keys'],
        ['refill', 'heal', 'keys'],
        ['refill', 'heal', 'toffee'],
        ['ice', 'refill', 'keys'],
      ],
      hard: [
        ['refill', 'heal', 'keys', 'keys'],
        ['refill', 'refill', 'keys', 'arrows'],
      ],
    },
  },
  'bite-the-twizzler': {
    clue: 'A Twizzler must be eaten. Choose the moment when it does least harm.',
    trick:
      () =>
      ({ onto }) =>
        onto.name === 'trap',
    mixes: {
      easy: [
        ['trap', 'trap', 'heal'],
        ['trap', 'refill'],
      ],
      normal: [
        ['trap', 'refill', 'keys'],
        ['trap', 'refill', 'heal'],
      ],
      hard: [
        ['trap', 'refill', 'heal', 'keys'],
        ['trap', 'refill', 'keys', 'ice'],
      ],
    },
  },
  'wade-in': {
    clue: 'Some toffee is worth wading through, and some is not. Count each way.',
    trick:
      () =>
      ({ onto, way }) =>
        onto.name === 'toffee' && way !== JUMP,
    mixes: {
      easy: [['toffee', 'heal']],
      normal: [
        ['toffee', 'ice', 'heal'],
        ['toffee', 'ice', 'refill'],
      ],
      hard: [['toffee', 'ice', 'refill', 'keys']],
    },
  },
  'soft-landing': {
    clue: 'A jump doesn’t slide. Land on the ice, where no slide could stop.',
    trick:
      () =>
      ({ onto, way }) =>
        way === JUMP && onto.slides,
    mixes: {
      easy: [['ice', 'portal']],
      normal: [
        ['ice', 'portal', 'keys'],
        ['ice', 'portal', 'arrows'],
      ],
      hard: [
        ['ice', 'portal', 'keys', 'arrows'],
        ['ice', 'portal', 'arrows'],
      ],
    },
  },
  'save-the-jump': {
    clue: 'Don’t jump past a gate that you could open. You need the jump afterwards.',
    trick:
      () =>
      ({ onto, portals }) =>
        (isKey(onto) || onto.isGate) && portals > 0,
    mixes: {
      normal: [['portal', 'keys', 'arrows']],
      hard: [
        ['portal', 'keys', 'arrows'],
        ['portal', 'keys', 'ice'],
      ],
    },
  },
  'break-in': {
    clue: 'Spend the jump on getting to a key, not on getting to the door.',
    trick:
      () =>
      ({ way, keys, onto }) =>
        way === JUMP && (keys === 0 || isKey(onto)),
    mixes: {
      easy: [
        ['portal', 'keys'],
        ['portal', 'keys', 'ice'],
      ],
    },
  },
  'side-step': {
    clue: 'An arrow can be entered from the side, and then it turns Doug.',
    trick:
      () =>
      ({ way, onto }) =>
        onto.isArrow && onto.waysOut !== 1 << way,
    mixes: { easy: [['arrows', 'keys']] },
  },
  'two-jumps': {
    clue: 'Don’t spend the first jump until you hold the second.',
    trick:
      () =>
      ({ portals }) =>
        portals > 1,
    mixes: { easy: [['portal', 'portal', 'arrows']] },
  },
} satisfies Record<string, Idea>;

export type IdeaName = keyof typeof IDEAS;

export interface Grade {
  readonly par: readonly [least: number, most: number];
  /** The par that a room is drawn towards lies in here. */
  readonly aim: readonly [least: number, most: number];
  /** With the outer wall. A room with ice is a little wider. */
  readonly sizes: readonly Size[];
  /** How often, at least, the best routes must turn from what each simple player would do. */
  readonly surprises: number;
  /** Whether trial and error must fail too, and so must gathering all that the arrows allow. */
  readonly needsForesight: boolean;
  /** Changes tried on one room. */
  readonly changes: number;
}

const size = (width: number, height: number): Size => ({ width, height });

export const GRADES: Readonly<Record<Difficulty, Grade>> = {
  easy: {
    par: [8, 16],
    aim: [9, 15],
    sizes: [size(7, 6), size(7, 7)],
    surprises: 1,
    needsForesight: false,
    changes: 2000,
  },
  normal: {
    par: [12, 24],
    aim: [15, 22],
    sizes: [size(7, 7), size(8, 7), size(9, 7)],
    surprises: 2,
    needsForesight: true,
    changes: 3000,
  },
  hard: {
    par: [18, 40],
    aim: [21, 28],
    sizes: [size(9, 7), size(9, 8), size(8, 8)],
    surprises: 3,
    needsForesight: true,
    changes: 2800,
  },
};
