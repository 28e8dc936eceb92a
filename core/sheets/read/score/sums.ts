export function sum<Value>(values: Iterable<Value>, amountOf: (value: Value) => number): number {
  let total = 0;
  for (const value of values) total += amountOf(value);
  return total;
}

export const howMany = <Value>(values: Iterable<Value>, test: (value: Value) => unknown): number =>
  sum(values, (value) => (test(value) ? 1 : 0));

/** From 0 toward 1. The first few count most, so that one misread cell shows in a large maze too. */
export const few = (count: number): number => count / (count + 3);
