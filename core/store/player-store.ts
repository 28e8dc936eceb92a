import { join } from 'node:path';
import * as z from 'zod/mini';
import { cleanPlayerName, type Players } from '../runs/players';
import { DEFAULT_PLAYER } from '../runs/run';
import type { OnNotice } from './disk';
import { VersionedFile } from './versioned-file';

const FIRST_PLAYERS: Players = { current: DEFAULT_PLAYER, names: [DEFAULT_PLAYER] };

export class PlayerStore {
  private readonly file: VersionedFile<Players>;

  constructor(home: string, onNotice?: OnNotice) {
    this.file = new VersionedFile<Players>({
      path: join(home, 'players.json'),
      format: 'candy-players',
      version: 1,
      schema: z.object({ current: z.string(), names: z.array(z.string()) }),
      fallback: FIRST_PLAYERS,
      onNotice,
    });
  }

  read(): Promise<Players> {
    return this.file.read();
  }

  /** Makes a name the current one, and adds it if it is new. */
  choose(name: string): Promise<Players> {
    const current = cleanPlayerName(name);
    return this.file.update(({ names }) => ({ current, names: [...new Set([...names, current])] }));
  }

  /** Takes a name off the list. Its runs stay. */
  forget(name: string): Promise<Players> {
    return this.file.update((players) => {
      const names = players.names.filter((other) => other !== name);
      if (names.length === 0) return FIRST_PLAYERS;
      return { current: names.includes(players.current) ? players.current : names[0], names };
    });
  }

  settled(): Promise<void> {
    return this.file.settled();
  }
}
