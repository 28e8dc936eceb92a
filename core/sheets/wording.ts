import { distance } from 'fastest-levenshtein';
import type { Point } from '../rules/maze/level';

const LONGEST_QUOTE = 40;

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** A cell's text within a message: short, and on one line. */
export function quote(text: string): string {
  return `"${shorten(text, LONGEST_QUOTE).replace(/\s/g, ' ')}"`;
}

/** Written out here because the first use of `Intl` takes longer than reading a level. */
export function withCommas(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(number: number, noun: string): string {
  return `${withCommas(number)} ${noun}${number === 1 ? '' : 's'}`;
}

export function listOf(words: readonly string[], last: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

export function pointName({ x, y }: Point): string {
  return `x ${x}, y ${y}`;
}

/** The word that a text could be a slip for. */
export function nearest(text: string, words: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewestEdits = text.length < 4 ? 2 : 3;
  for (const word of words) {
    if (Math.abs(word.length - text.length) >= fewestEdits) continue;
    const edits = distance(text, word);
    const swapped = edits === 2 && [...text].sort().join() === [...word].sort().join();
    if (edits < fewestEdits && (swapped || edits * 3 < word.length)) [best, fewestEdits] = [word, edits];
  }
  return best;
}
