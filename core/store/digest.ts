import { createHash } from 'node:crypto';

/** Twenty hex digits that stand for a value. Saved runs are found by it, so it must never change. */
export function digest(value: string | readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 20);
}
