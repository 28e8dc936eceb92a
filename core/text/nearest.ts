import { distance } from 'fastest-levenshtein';

/** The word that a text could be a misspelling of. */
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
