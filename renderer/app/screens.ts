import { HomeScreen } from '../home/home-screen';

/** Every screen but the first loads when it is first shown. */
export const SCREENS = {
  home: async () => HomeScreen,
  maze: async () => (await import('../maze/maze-screen')).MazeScreen,
  chase: async () => (await import('../chase/chase-screen')).ChaseScreen,
  runner: async () => (await import('../runner/runner-screen')).RunnerScreen,
  level: async () => (await import('../opening/level-screen')).LevelScreen,
  editor: async () => (await import('../editor/editor-screen')).EditorScreen,
  classFolder: async () => (await import('../class/class-screen')).ClassScreen,
  campaign: async () => (await import('../campaign/campaign-screen')).CampaignScreen,
  leaderboards: async () => (await import('../scores/leaderboards-screen')).LeaderboardsScreen,
  replay: async () => (await import('../scores/replay-screen')).ReplayScreen,
  settings: async () => (await import('../settings/settings-screen')).SettingsScreen,
  help: async () => (await import('../help/help-screen')).HelpScreen,
};

export type Screens = typeof SCREENS;
