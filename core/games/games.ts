import * as z from 'zod/mini';
import { DIFFICULTIES, type Game, type ModeSetup } from '../rules/game';
import { RUSH_VERSIONS } from '../rules/rush/rush';
import { waves } from '../rules/waves/waves';
import { chaseDescriptor } from './chase';
import { type Descriptor, ENDLESS, seedSchema } from './descriptor';
import { mazeDescriptor } from './maze';
import { modeBoards } from './mode-boards';
import type { GameId } from './names';
import { runnerDescriptor } from './runner';

/** An endless game that is set up by a seed and a difficulty. */
function endlessMode<State>(
  game: GameId,
  rules: readonly Game<ModeSetup, State>[],
): Descriptor<ModeSetup, ModeSetup, State> {
  return {
    rules,
    setupSchema: z.object({ seed: seedSchema, difficulty: z.enum(DIFFICULTIES) }),
    ...ENDLESS,
    ...modeBoards(game, rules.length),
  };
}

export const GAMES = {
  maze: mazeDescriptor,
  chase: chaseDescriptor,
  waves: endlessMode('waves', [waves]),
  runner: runnerDescriptor,
  rush: endlessMode('rush', RUSH_VERSIONS),
} satisfies Record<GameId, unknown>;

export type StoredSetup<Id extends GameId> = z.output<(typeof GAMES)[Id]['setupSchema']>;

/** What was played. It names a leaderboard. Without a version, it is played under the newest rules. */
export type Contest = {
  [Id in GameId]: { readonly game: Id; readonly setup: StoredSetup<Id>; readonly rulesVersion?: number };
}[GameId];

export type AnyDescriptor = Descriptor<unknown, unknown, unknown>;

/** For code that treats all games alike. Give it only setups of the same game, which the types can't see. */
export function descriptorOf(game: GameId): AnyDescriptor {
  return GAMES[game] as AnyDescriptor;
}

export function seedOf({ game, setup }: Contest): string | undefined {
  return descriptorOf(game).seed?.(setup);
}
