import type { Assignment } from '../marking/assignment/assignment';
import type { Decision, Decisions } from '../marking/decision';
import type { HandIn, LoadedFile } from '../marking/hand-ins/hand-in';
import type { Likeness } from '../marking/hand-ins/later-work';
import type { Naming } from '../marking/hand-ins/name-parts';
import type { ClassIdentity } from '../marking/hand-ins/stamps';
import type { ClassSettings } from '../marking/settings';
import type { SheetFile } from '../sheets/reading';

/** A line in the list of classes. */
export interface KeptAssignment extends Pick<ClassSettings, 'className' | 'name' | 'isDeleted'> {
  readonly id: string;
  /** When it was last marked, as an ISO date. */
  readonly changed: string;
  readonly handIns: number;
  /** False where its hand-ins were not there at the last opening, as an earlier release kept none. */
  readonly hasFiles: boolean;
}

/** A download that is not kept yet. */
export interface NewDownload {
  readonly name: string;
  readonly handIns: readonly HandIn[];
  readonly naming?: Naming;
  /** Every assignment that isn't deleted, the most alike first. */
  readonly kept: readonly (KeptAssignment & Likeness)[];
}

/** An assignment's pupils, and what the teacher has decided about them. */
export interface OpenClass extends ClassSettings {
  /** Each pupil's, from the latest download that has any. Earlier releases kept none. */
  readonly handIns: readonly HandIn[];
  readonly naming?: Naming;
  readonly identity: ClassIdentity;
  readonly decisions: Decisions;
  /** The keys of the pupils whose work the latest of several downloads changed. */
  readonly updated: readonly string[];
}

/** A file for the save dialog. */
export interface ClassOutput {
  /** The assignment among whose hand-ins it must not go. */
  readonly id?: string;
  readonly kind: 'page' | 'gradebook' | 'feedback' | 'assignment';
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** A call that shows a dialog answers null if the user cancels it. */
export interface ClassCalls {
  /** The answer is a token. */
  'class.choose'(kind: 'zip' | 'folder'): string | null;
  /** The latest first. */
  'class.list'(): readonly KeptAssignment[];
  'class.examine'(download: { token: string; namePart?: number }): NewDownload;
  /** Keeps a copy of a download, as later work for the assignment of that id, or as a new one. The answer is the id. */
  'class.add'(download: { token: string; to: string | ClassSettings }): string;
  /** Forgets the latest of several downloads. */
  'class.takeBack'(id: string): void;
  'class.change'(changed: { id: string; settings: Partial<ClassSettings> }): void;
  /** Only one that is deleted. */
  'class.erase'(id: string): void;
  'class.open'(id: string): OpenClass;
  /** Frees the memory of its hand-ins. */
  'class.close'(id: string): void;
  'class.load'(pupil: { id: string; key: string }): LoadedFile[];
  'class.decide'(decided: { id: string; key: string; decision: Decision }): void;
  /** The one that the teacher made or opened last, which a new class starts from. */
  'class.lastAssignment'(): Assignment | null;
  'class.setLastAssignment'(assignment: Assignment): void;
  /** Opens a copy of a pupil's file in another program, and never as one. */
  'class.showFile'(file: { id: string; key: string; path: string }): void;
  /** No output may replace this file from now on. */
  'class.guardGradebook'(token: string): void;
  /** A token for the other files that were opened with this one, if there are any. */
  'class.filesBeside'(opened: { token: string; name: string }): string | null;
  /** Its token. No output may replace its sheets from now on. */
  'class.choosePack'(kind: 'file' | 'folder'): string | null;
  'class.chooseSheet'(kind: 'assignment' | 'gradebook'): SheetFile | null;
  /** The answer is the file's name. */
  'class.save'(output: ClassOutput): string | null;
  /** Refuses a folder unless all the pages can be saved in it. */
  'class.chooseFeedbackFolder'(pages: {
    id: string;
    fileNames: readonly string[];
  }): { token: string; name: string } | null;
  'class.saveFeedback'(batch: { token: string; pages: readonly { fileName: string; text: string }[] }): void;
}
