import { basename } from 'node:path';
import * as z from 'zod/mini';
import { storedFile } from './stored-files';

const MOST_RECENT = 8;

const schema = z.object({
  levels: z.array(z.object({ paths: z.array(z.string()).check(z.minLength(1)), title: z.string() })),
});
const file = storedFile('recent', 1, schema, { levels: [] });

export type RecentEntry = z.infer<typeof schema>['levels'][number];

let onChange = (): void => {};

export function onRecentChange(listener: () => void): void {
  onChange = listener;
}

export async function recentLevels(): Promise<readonly RecentEntry[]> {
  return (await file.read()).levels;
}

async function change(edit: (levels: RecentEntry[]) => RecentEntry[]): Promise<void> {
  // A level still opens where the list can't be written.
  await file.update(({ levels }) => ({ levels: edit(levels) })).catch(() => {});
  onChange();
}

/** The maze's own file comes first in `paths`. */
export function addRecent(paths: readonly string[], title: string = basename(paths[0])): Promise<void> {
  const isOther = (level: RecentEntry): boolean => level.paths[0] !== paths[0];
  return change((levels) => [{ paths: [...paths], title }, ...levels.filter(isOther)].slice(0, MOST_RECENT));
}

export function forgetRecent(path: string): Promise<void> {
  return change((levels) => levels.filter(({ paths }) => paths[0] !== path));
}

export function clearRecent(): Promise<void> {
  return change(() => []);
}
