import * as z from 'zod/mini';
import type { Calls, Host, Result } from '../../../core/bridge/bridge';
import { DEFAULT_PREFERENCES } from '../../../core/preferences/preferences';
import { preferencesSchema } from '../../../core/preferences/preferences-schema';
import { cleanPlayerName, type Players } from '../../../core/runs/players';
import { toast } from '../../platform/toasts';
import { keep, recall } from './page-storage';

/** Long enough for a phone that asks before it saves. */
const DOWNLOAD_MS = 300_000;

/** A page has one player at a time, and progress stays when they give their name. */
function thePlayer(): Players {
  const current = cleanPlayerName(recall('player', z.string()) ?? '');
  return { current, names: [current] };
}

const APP_ANSWERS: Partial<Calls> = {
  'app.start': () => ({
    // A page may open on thirty computers at once, so it has no music until asked.
    preferences: recall('preferences', preferencesSchema) ?? { ...DEFAULT_PREFERENCES, music: 0 },
    players: thePlayer(),
    launch: null,
    notices: [],
  }),
  'app.savePreferences': (preferences) => void keep('preferences', preferences),
  'app.choosePlayer': (name) => {
    keep('player', name);
    return thePlayer();
  },
};

/** The surroundings of a page: its own answers, and whatever the browser lets it keep. */
export function browserHost(own: Partial<Calls>): Host {
  const answers = { ...APP_ANSWERS, ...own };
  return {
    async call(name, payload): Promise<Result<never>> {
      const answer = answers[name] as ((payload: unknown) => never) | undefined;
      return answer
        ? { ok: true, value: answer(payload) }
        : { ok: false, message: 'Only the app can do that.' };
    },
    listen: () => {},
    drop: () => {},
  };
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  toast(`Look for “${name}” in your downloads.`);
}
