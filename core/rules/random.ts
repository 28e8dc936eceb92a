import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A generator at rest: plain data that can sit in an immutable state. */
export type RandomState = readonly number[];

export const MAX_SEED_LENGTH = 60;

/** Seeds are passed on by word of mouth, so case, outer spaces and Unicode form don't matter. */
export function normalSeed(word: string): string {
  return word.trim().toLowerCase().normalize('NFC');
}

export function seedRandom(word: string): RandomState {
  let hash = 0x811c9dc5;
  for (const letter of normalSeed(word)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  const generator = xoroshiro128plus(hash);
  // Close seeds begin with close numbers; a jump parts them.
  generator.jump();
  return generator.getState();
}

/** Draws from a copy of a state, which stays as it was. */
export class Dice {
  private readonly generator: RandomGenerator;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** A whole number; both bounds are included. */
  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.between(0, choices.length - 1)];
  }
}
