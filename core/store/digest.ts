import { createHash } from 'node:crypto';

export const sha256 = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

/** Twenty hex digits that stand for a value. Saved runs are found by it, so it must never change. */
export function digest(value: string | readonly unknown[]): string {
  return sha256(JSON.stringify(value)).slice(0, 20);
}
