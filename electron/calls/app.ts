import * as z from 'zod/mini';
import { type AppCalls, COMMANDS } from '../../core/bridge/app-calls';
import type { Preferences } from '../../core/preferences/preferences';
import { preferencesSchema } from '../../core/preferences/preferences-schema';
import type { PlayerChange, Players } from '../../core/runs/players';
import { describeDiskError } from '../../core/store/disk';
import { takeBackSwaps } from '../../core/store/write-together';
import { type Handlers, handler, noPayload } from '../page/handler';
import { notify, page, takeEarlyNotices } from '../page/page';
import { levelSaveNote, playerStore, preferencesFile } from '../stored/stored-files';
import { takeWaitingLaunch } from '../window/launch';
import { offerCommands } from '../window/menu';
import { closeWithoutAsking, toggleFullScreen } from '../window/window';

async function changePlayer(change: PlayerChange): Promise<Players> {
  return (await import('../stored/records')).records.changePlayer(change);
}

/** First finishes a change that a crash cut short, so that nobody sees their stars split. */
async function readPlayers(): Promise<Players> {
  const [players, cutShort] = await Promise.all([playerStore.read(), playerStore.cutShort.read()]);
  if (!cutShort) return players;
  return changePlayer(cutShort).catch((error) => {
    notify(`The change to the player “${cutShort.from}” could not be finished. ${describeDiskError(error)}`);
    return players;
  });
}

function readStored(): Promise<[Preferences, Players]> {
  return Promise.all([preferencesFile.read(), readPlayers()]);
}

let readAhead: ReturnType<typeof readStored> | null = null;

/** Reads what the page will first ask for while Chromium starts. A page that is reloaded gets it afresh. */
export function prepareStart(): void {
  const levelIsWhole = takeBackSwaps(levelSaveNote).catch((error) =>
    notify(`A level was left half saved, and could not be put back. ${describeDiskError(error)}`),
  );
  readAhead = levelIsWhole.then(readStored);
}

const playerName = z.string().check(z.maxLength(200));

export const handlers: Handlers<AppCalls> = {
  'app.start': handler(noPayload, async () => {
    const [preferences, players] = await (readAhead ?? readStored());
    readAhead = null;
    page.listening = true;
    return { preferences, players, launch: takeWaitingLaunch(), notices: takeEarlyNotices() };
  }),
  'app.savePreferences': handler(preferencesSchema, async (preferences) => {
    await preferencesFile.update(() => preferences);
  }),
  'app.choosePlayer': handler(playerName, (name) => playerStore.choose(name)),
  'app.changePlayer': handler(z.object({ from: playerName, to: z.nullable(playerName) }), changePlayer),
  'app.offerCommands': handler(z.array(z.enum(COMMANDS)), offerCommands),
  'app.toggleFullScreen': handler(noPayload, toggleFullScreen),
  'app.close': handler(noPayload, closeWithoutAsking),
};
