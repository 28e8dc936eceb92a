import type { Copied } from '../sheets/formats/copied-cells';
import type { Answers, Look, Message, SheetFile } from '../sheets/reading';

/** A level's sheets, unread, and what the user has said about them before. */
export interface LevelFiles {
  readonly files: readonly SheetFile[];
  /** One for each file that could not be fetched. */
  readonly problems: readonly Message[];
  /** About the sheets beside the level: one that is borrowed, or one that belongs to no maze. */
  readonly warnings?: readonly Message[];
  readonly answers: Answers;
}

/** Why an item's own picture can't be shown. */
export type PictureFault = 'missing' | 'outside' | 'damaged' | 'too large';

export interface LevelCalls {
  /** Shows the open dialog. The answer is a token for the chosen files, or null if the user cancelled. */
  'levels.choose'(): string | null;
  'levels.load'(token: string): LevelFiles;
  /** A fault unless `url` names a PNG or JPEG in the level's folder. */
  'levels.picture'(wanted: { token: string; url: string }): Uint8Array | PictureFault;
  'levels.remember'(settled: { token: string; answers: Answers }): void;
  /** Of the looks that a level leaves out, those that the user has not been told of. From now on they have been. */
  'levels.tellOf'(leftOut: { token: string; looks: readonly Look[] }): readonly Look[];
  /** Puts the level first on the shelf. */
  'levels.opened'(level: { token: string; title: string }): void;
  /** From now on, these levels and no others push `level-changed`. */
  'levels.watch'(tokens: readonly string[]): void;
  /** What is on the clipboard. */
  'levels.copied'(): Copied;
}
