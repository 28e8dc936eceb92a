import type { Message, SheetFile } from '../sheets/reading';

export interface RecentLevel {
  readonly token: string;
  readonly name: string;
}

export interface LevelCalls {
  /** Shows the open dialog. The answer is a token for the chosen files, or null if the user cancelled. */
  'levels.choose'(): string | null;
  'levels.load'(token: string): { files: readonly SheetFile[]; problems: readonly Message[] };
  'levels.recent'(): readonly RecentLevel[];
}

export interface LevelPushes {
  'recent-changed': null;
}
