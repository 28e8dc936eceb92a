import type { JSX } from 'preact';
import mazeCard from '../../assets/cards/maze.svg';
import rushCard from '../../assets/cards/rush.svg';
import wavesCard from '../../assets/cards/waves.svg';
import type { GameId } from '../../core/games/names';
import type { GameEvent } from '../../core/rules/game';
import type { openScreen } from '../platform/navigation';
import type { GameEntry, GameHelp, GameKit, GameStart } from '../play/game-kit';
import type { MazeScreenProps } from './maze/maze-screen';

/** What the screen's file of an arcade game exports. */
interface ArcadeGame {
  readonly kit: GameKit<unknown, unknown, GameEvent>;
  readonly HELP: GameHelp;
  Screen(props: GameStart): JSX.Element;
}

function arcade(load: () => Promise<ArcadeGame>, about: string, picture?: string): GameEntry<GameStart> {
  return {
    about,
    picture,
    screen: async () => (await load()).Screen,
    propsFor: async (start) => start,
    kit: async () => (await load()).kit,
    help: async () => (await load()).HELP,
  };
}

const maze: GameEntry<MazeScreenProps> = {
  about: 'The original: one big maze, with every sweet.',
  picture: mazeCard,
  screen: async () => (await import('./maze/maze-screen')).MazeScreen,
  propsFor: async (start) => (await import('./maze/built-in-mazes')).mazeFor(start),
  kit: async (contest) =>
    (await import('./maze/maze-kit')).mazeKitIn(
      await (await import('./maze/chapter-themes')).chapterThemeOf(contest),
    ),
  help: async () => (await import('./maze/help')).HELP,
};

export const GAME_ENTRIES = {
  maze,
  chase: arcade(() => import('./chase/chase-screen'), 'The original: one room, and one life.'),
  waves: arcade(() => import('./waves/waves-screen'), 'Grab the sweets, and run!', wavesCard),
  runner: arcade(() => import('./runner/runner-screen'), 'The original: set your own speed, and jump.'),
  rush: arcade(() => import('./rush/rush-screen'), 'Skate the sweet factory.', rushCard),
} satisfies Record<GameId, Omit<GameEntry<unknown>, 'screen'>>;

/** Each game's screen goes by the game's id. */
export type GameScreens = { [Id in GameId]: (typeof GAME_ENTRIES)[Id]['screen'] };

/** `open` is one of the ways to show a screen. */
export function openGame(open: typeof openScreen, game: GameId, start: GameStart): Promise<void> {
  // The screen and its props come from one entry, which the types can't see through a union.
  return open(game, GAME_ENTRIES[game].propsFor(start) as Promise<never>);
}
