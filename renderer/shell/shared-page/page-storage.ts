import type * as z from 'zod/mini';

/** A browser may give every file on disk the same storage, so the keys say whose they are and in what form. */
const PREFIX = 'captured-by-candy/1/';

/** What the browser refused to store, which lasts until the page closes. */
const unstored = new Map<string, unknown>();

export function recall<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  try {
    return schema.safeParse(
      unstored.has(key) ? unstored.get(key) : JSON.parse(localStorage.getItem(PREFIX + key) ?? ''),
    ).data;
  } catch {
    return undefined;
  }
}

/** Answers whether it will outlast the page. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    hold(key, value);
  }
  return !unstored.has(key);
}

/** Until the page closes. What is stored stays as it is. */
export function hold(key: string, value: unknown): void {
  unstored.set(key, value);
}

export const holdsUnder = (folder: string): boolean =>
  [...unstored.keys()].some((key) => key.startsWith(folder));

export function forget(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // A browser that stores nothing has nothing to forget.
  }
}

export function keysUnder(folder: string): string[] {
  let stored: string[] = [];
  try {
    stored = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    // Only what is held can be listed.
  }
  return [...new Set([...stored, ...unstored.keys()])].filter((key) => key.startsWith(folder));
}
