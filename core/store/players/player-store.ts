import { join } from 'node:path';
import * as z from 'zod/mini';
import { cleanPlayerName, findPlayer, type PlayerChange, type Players } from '../../runs/players';
import { DEFAULT_PLAYER } from '../../runs/run';
import { type Change, inTurn } from '../change';
import type { OnNotice } from '../disk';
import { optionalFile, VersionedFile } from '../versioned-file';

const changeSchema = z.object({ from: z.string(), to: z.nullable(z.string()) });

const FIRST_PLAYERS: Players = { current: DEFAULT_PLAYER, names: [DEFAULT_PLAYER] };

export class PlayerStore {
  private readonly file: VersionedFile<Players>;

  /** A rename or removal that an earlier release noted, and a crash cut short. */
  readonly cutShort: VersionedFile<PlayerChange | null>;

  constructor(
    private readonly home: string,
    onNotice?: OnNotice,
  ) {
    this.cutShort = optionalFile(
      join(home, 'player-change.json'),
      'candy-player-change',
      changeSchema,
      onNotice,
    );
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
    // A disk that can't take back a change must not stop the game from starting.
    return inTurn(this.home, () => this.file.read()).catch(() => this.file.read());
  }

  /** Makes a name the current one, and adds it if it is new. */
  choose(typed: string): Promise<Players> {
    return inTurn(this.home, () =>
      this.file.update(({ names }) => {
        const current = findPlayer(names, typed) ?? cleanPlayerName(typed);
        return { current, names: [...new Set([...names, current])] };
      }),
    );
  }

  async add(name: string, change: Change): Promise<void> {
    await this.file.update(
      ({ current, names }) => ({ current, names: [...new Set([...names, name])] }),
      change,
    );
  }

  async replace({ from, to }: PlayerChange, change: Change): Promise<void> {
    await this.file.update((players) => {
      const swap = (name: string): string[] => (name !== from ? [name] : to === null ? [] : [to]);
      const names = [...new Set(players.names.flatMap(swap))];
      return names.length === 0 ? FIRST_PLAYERS : { current: swap(players.current)[0] ?? names[0], names };
    }, change);
    await this.cutShort.remove(change);
  }
}
