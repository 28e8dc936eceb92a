import type { Design } from '../level/design';
import type { SaveFormat } from '../sheets/write/save-formats';
import type { OldFiles, SavedLevel } from '../sheets/write/saved-level';

/** The files that a level is saved in. */
export interface LevelFile {
  readonly token: string;
  /** Of the maze's own file. */
  readonly name: string;
  readonly format: SaveFormat;
  /** Stands for what the user knows the files to hold. Nothing else is saved over. */
  readonly stamp: string;
}

/** The stamp of no files, so a save with it asks before it replaces any. */
export const NOTHING_SEEN = '';

export interface FilesOnDisk extends OldFiles {
  readonly stamp: string;
}

export interface SaveRequest {
  readonly token: string;
  readonly saved: SavedLevel;
  /** Of the files that the new ones were made from. */
  readonly stamp: string;
  readonly title: string;
}

export interface SaveOutcome {
  readonly file: LevelFile;
  /** The names of the files that had to change. */
  readonly written: readonly string[];
}

/** Edits that are not saved. Each run of the editor has a draft of its own. */
export interface Draft {
  readonly id: string;
  readonly title: string;
  readonly design: Design;
  readonly file: LevelFile | null;
}

export interface DraftSummary extends Pick<Draft, 'id' | 'title'> {
  readonly savedAt: number;
}

export interface EditorCalls {
  /** Shows the save dialog. Null if the user cancelled. */
  'editor.chooseFile'(wish: { name: string; format: SaveFormat }): LevelFile | null;
  /** A free place for a copy, in the level's folder. */
  'editor.copyBeside'(token: string): LevelFile;
  'editor.files'(token: string): FilesOnDisk;
  'editor.save'(request: SaveRequest): SaveOutcome;
  'editor.stamp'(token: string): string;
}

export interface DraftCalls {
  /** The newest first. */
  'drafts.list'(): readonly DraftSummary[];
  'drafts.read'(id: string): Draft;
  'drafts.keep'(draft: Draft): void;
  'drafts.drop'(id: string): void;
}
