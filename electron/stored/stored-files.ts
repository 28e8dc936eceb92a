import { join } from 'node:path';
import type * as z from 'zod/mini';
import { DEFAULT_PREFERENCES } from '../../core/preferences/preferences';
import { preferencesSchema } from '../../core/preferences/preferences-schema';
import { candyHome } from '../../core/store/home';
import { PlayerStore } from '../../core/store/players/player-store';
import { VersionedFile, type VersionedFileOptions } from '../../core/store/versioned-file';
import { swapNoteSchema } from '../../core/store/write-together';
import { notify } from '../page/page';

const opened: Pick<VersionedFile<object>, 'settled'>[] = [];

/** `NAME.json` in the data folder, in format `candy-NAME`. The app waits for its writes before it quits. */
export function storedFile<Value extends object>(
  name: string,
  version: number,
  schema: z.ZodMiniType<Value>,
  fallback: Value,
  migrations?: VersionedFileOptions<Value>['migrations'],
): VersionedFile<Value> {
  const path = join(candyHome(), `${name}.json`);
  const file = new VersionedFile({
    path,
    format: `candy-${name}`,
    version,
    schema,
    fallback,
    migrations,
    onNotice: notify,
  });
  opened.push(file);
  return file;
}

export async function filesSettled(): Promise<void> {
  await Promise.allSettled(opened.map((file) => file.settled()));
}

export const levelSaveNote = storedFile('level-save', 1, swapNoteSchema, { swaps: [] });

export const playerStore = new PlayerStore(candyHome(), notify);

export const preferencesFile = storedFile('preferences', 3, preferencesSchema, DEFAULT_PREFERENCES, {
  1: (data) => data,
  // Someone who turned the sound off or down gets no music until they ask for it.
  2: (data) => {
    const old = preferencesSchema.parse(data);
    const wantsQuiet = old.muted || old.volume < DEFAULT_PREFERENCES.volume;
    return { ...old, music: wantsQuiet ? 0 : DEFAULT_PREFERENCES.music };
  },
});
