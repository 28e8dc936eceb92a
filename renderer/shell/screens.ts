import type { JSX } from 'preact';
import { GAME_IDS } from '../../core/games/names';
import { GAME_ENTRIES, type GameScreens } from '../games/list';
import { HomeScreen } from './home-screen';

type Loader<Props> = () => Promise<(props: Props) => JSX.Element>;

function scored<Props extends object>(load: Loader<Props>): Loader<Props> {
  return async () => {
    const [screen, { keepingScores }] = await Promise.all([load(), import('../features/scores/keep-scores')]);
    return keepingScores(screen);
  };
}

const GAME_SCREENS = Object.fromEntries(
  GAME_IDS.map((game) => [game, scored<never>(GAME_ENTRIES[game].screen)]),
) as GameScreens;

/** Every screen but the first loads when it is first shown. */
export const SCREENS = {
  home: async () => HomeScreen,
  ...GAME_SCREENS,
  level: scored(async () => (await import('../features/opening/level-screen')).LevelScreen),
  editor: async () => (await import('../features/editor/editor-screen')).EditorScreen,
  classFolder: async () => (await import('../features/class/class-list')).ClassList,
  markedClass: async () => (await import('../features/class/class-screen')).ClassScreen,
  shelf: async () => (await import('../features/shelf/shelf-screen')).ShelfScreen,
  pack: async () => (await import('../features/shelf/pack-screen')).PackScreen,
  campaign: async () => (await import('../features/campaign/map-screen')).MapScreen,
  leaderboards: async () => (await import('../features/scores/leaderboards-screen')).LeaderboardsScreen,
  replay: async () => (await import('../features/scores/replay-screen')).ReplayScreen,
  settings: async () => (await import('../features/settings/settings-screen')).SettingsScreen,
  help: async () => (await import('../features/help/help-screen')).HelpScreen,
};

type AllScreens = typeof SCREENS;

declare module '../platform/navigation' {
  interface Screens extends AllScreens {}
}
