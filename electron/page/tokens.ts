import * as z from 'zod/mini';

/** The page never sees or names a path: it gets a token for what the user chose. */
const chosen = new Map<string, readonly string[]>();
const tokens = new Map<string, string>();

export const tokenSchema = z.uuid();

/** The same paths always get the same token. */
export function tokenFor(paths: readonly string[]): string {
  const key = paths.join('\0');
  const token = tokens.get(key) ?? crypto.randomUUID();
  tokens.set(key, token);
  chosen.set(token, paths);
  return token;
}

export function pathsOf(token: string): readonly string[] {
  const paths = chosen.get(token);
  if (!paths) throw new Error('That file was not chosen in this window.');
  return paths;
}
