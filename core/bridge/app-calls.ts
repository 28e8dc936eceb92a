import type { GameId } from '../games/names';
import type { Preferences } from '../preferences/preferences';
import type { Difficulty } from '../rules/game';
import type { PlayerChange, Players } from '../runs/players';

/** What the menu can ask of the page. An item is enabled only while the page offers its command. */
export const COMMANDS = [
  'home',
  'open',
  'paste-level',
  'new-level',
  'template-workbook',
  'template-csv',
  'class-folder',
  'import-runs',
  'save',
  'save-as',
  'print',
  'share',
  'workshop',
  'undo',
  'redo',
  'leaderboards',
  'settings',
  'help',
  'close',
] as const;
export type Command = (typeof COMMANDS)[number];

/** What the command line, a second launch, a drop or the recent files ask the page to show. */
export type Launch =
  | { readonly open: 'level' | 'folder'; readonly token: string }
  | { readonly open: 'nothing'; readonly why: string }
  | { readonly open: GameId; readonly difficulty?: Difficulty; readonly seed?: string };

interface Startup {
  readonly preferences: Preferences;
  readonly players: Players;
  readonly launch: Launch | null;
  readonly notices: readonly string[];
}

export interface AppCalls {
  'app.start'(): Startup;
  'app.savePreferences'(preferences: Preferences): void;
  'app.choosePlayer'(name: string): Players;
  'app.changePlayer'(change: PlayerChange): Players;
  'app.offerCommands'(commands: readonly Command[]): void;
  'app.toggleFullScreen'(): void;
  /** The page's answer to the `close` command, once nothing would be lost. */
  'app.close'(): void;
}
