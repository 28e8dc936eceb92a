/** Letters that have no accent to take off, as they are typed without. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};
const LONGEST_NAME = 200;

/** Without case, accents or apostrophes. */
export function wordsOf(name: string): string[] {
  const plain = name
    .slice(0, LONGEST_NAME)
    .replace(/['’‘ʼʻ`´\p{Cf}]/gu, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter]);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Two spellings of a name share one of these, whatever their order, and where words are run together. */
function keysOf(name: string): string[] {
  const words = wordsOf(name);
  const turned = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)]);
  // Numbers stay apart, as pupil 1 of group 12 is not pupil 11 of group 2.
  return [...turned, words.toSorted()]
    .map((order) => order.join(' ').replace(/(?<!\d) | (?!\d)/g, ''))
    .filter(Boolean);
}

/** Gives a search for all the values that have a name, however it is spelt. */
export function byName<Value>(
  values: Iterable<Value>,
  namesOf: (value: Value) => readonly (string | undefined)[],
): (name: string) => Value[] {
  const index = new Map<string, Set<Value>>();
  for (const value of values)
    for (const key of namesOf(value).flatMap((name = '') => keysOf(name)))
      index.set(key, (index.get(key) ?? new Set<Value>()).add(value));
  return (name) => [...new Set(keysOf(name).flatMap((key) => [...(index.get(key) ?? [])]))];
}
