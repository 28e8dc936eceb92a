export function sum<Value>(values: Iterable<Value>, amountOf: (value: Value) => number): number {
  let total = 0;
  for (const value of values) total += amountOf(value);
  return total;
}

export const howMany = <Value>(values: Iterable<Value>, test: (value: Value) => unknown): number =>
  sum(values, (value) => (test(value) ? 1 : 0));

/** Adds up the amounts of each key. The largest is first. */
export function tally<Key>(amounts: Iterable<readonly [Key, number]>): [Key, number][] {
  const totals = new Map<Key, number>();
  for (const [key, amount] of amounts) totals.set(key, (totals.get(key) ?? 0) + amount);
  return [...totals].sort((one, other) => other[1] - one[1]);
}

export const counted = <Value>(values: readonly Value[]): [Value, number][] =>
  tally(values.map((value) => [value, 1]));

export const commonest = <Value>(values: readonly Value[]): Value | undefined => counted(values)[0]?.[0];
