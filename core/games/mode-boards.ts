import { DIFFICULTIES, type Difficulty, type ModeSetup } from '../rules/game';
import { normalSeed } from '../rules/random';
import type { Descriptor } from './descriptor';
import { BASE_GAMES, GAME_NAMES, type GameId } from './names';

const DAY = String.raw`\d{4}-\d\d-\d\d`;

/** The seed of a game of the day is its date, such as 2026-03-14. */
function dayOf(seed: string): string | undefined {
  return new RegExp(`^${DAY}$`).exec(normalSeed(seed))?.[0];
}

/** What a seeded run is called, wherever it is played. Classic has no game of the day. */
export function runTitle(game: GameId, seed: string): string {
  return `${GAME_NAMES[game]}${!BASE_GAMES.includes(game) && dayOf(seed) ? ' of the day' : ''}`;
}

export const DAILY_DIFFICULTY: Difficulty = 'normal';

/** A mode's boards: one for each difficulty, and others for each game of the day, on which all runs share a seed. Each version of its rules has a set. */
export function modeBoards(
  game: GameId,
  newest: number,
): Pick<Descriptor<ModeSetup, unknown, unknown>, 'board' | 'boardPattern' | 'boardTitle' | 'hasOldRules'> {
  const prefix = (version: number): string => (version > 1 ? `${game}-v${version}` : game);
  const prefixes = Array.from({ length: newest }, (_, index) => prefix(index + 1));
  return {
    board: ({ seed, difficulty }, _, version = newest) =>
      [prefix(version), difficulty, dayOf(seed) ?? []].flat().join('-'),
    boardPattern: new RegExp(`^(${prefixes.join('|')})-(${DIFFICULTIES.join('|')})(-${DAY})?$`),
    hasOldRules: (board) => !board.startsWith(prefix(newest)),
    boardTitle: ({ seed, difficulty }) => {
      const day = dayOf(seed);
      if (!day) return `${GAME_NAMES[game]}: ${difficulty}`;
      return `${runTitle(game, seed)}, ${day}${difficulty === DAILY_DIFFICULTY ? '' : `, ${difficulty}`}`;
    },
  };
}

/** The day of a board that `modeBoards` named. */
export function dayOfBoard(board: string): string | undefined {
  return new RegExp(`${DAY}$`).exec(board)?.[0];
}
