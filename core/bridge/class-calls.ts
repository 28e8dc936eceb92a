import type { Assignment } from '../marking/assignment/assignment';
import type { Decision, Decisions } from '../marking/decisions/decision';
import type { Roster } from '../marking/gradebook/read-gradebook';
import type { HandIn, LoadedFile } from '../marking/hand-ins/hand-in';
import type { SheetFile } from '../sheets/reading';

/** A download's pupils, and what the teacher has decided about them. */
export interface OpenClass {
  /** Stands for this reading of the download, until it is closed. */
  readonly handle: string;
  readonly name: string;
  readonly handIns: readonly HandIn[];
  /** Its stored record's. */
  readonly id: string;
  /** Missing until the class is stored. */
  readonly assignment?: Assignment;
  readonly roster?: Roster;
  readonly decisions: Decisions;
  /** Whether a release that read drawings otherwise stored it, and the teacher has yet to be told. */
  readonly isReadAnew?: boolean;
  /** Earlier markings of the same pupils, with mostly other work. The latest is first. */
  readonly similar: readonly { id: string; name: string; changed: string }[];
}

/** A file for the save dialog. */
interface ClassOutput {
  readonly handle?: string;
  readonly kind: 'page' | 'gradebook' | 'assignment';
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** A call that shows a dialog answers null if the user cancels it. */
export interface ClassCalls {
  /** The answer is a token. */
  'class.choose'(kind: 'zip' | 'folder'): string | null;
  /** With `id`, the download is taken as a newer one of that stored class. */
  'class.open'(download: { token: string; id?: string }): OpenClass;
  'class.close'(handle: string): void;
  'class.load'(pupil: { handle: string; key: string }): readonly LoadedFile[];
  'class.decide'(decided: { handle: string; key: string; decision: Decision }): void;
  /** The one that the teacher made or opened last, which a new class starts from. */
  'class.lastAssignment'(): Assignment | null;
  'class.setLastAssignment'(assignment: Assignment): void;
  'class.setAssignment'(chosen: { handle: string; assignment: Assignment }): void;
  'class.setRoster'(chosen: { handle: string; roster: Roster }): void;
  /** The teacher has seen that the class is read anew. */
  'class.noteTold'(handle: string): void;
  /** No output may replace this file from now on. */
  'class.guardGradebook'(token: string): void;
  /** A token for the other files that were opened with this one, if there are any. */
  'class.filesBeside'(opened: { token: string; name: string }): string | null;
  'class.chooseSheet'(kind: 'assignment' | 'gradebook'): SheetFile | null;
  /** The answer is the file's name. */
  'class.save'(output: ClassOutput): string | null;
  /** Refuses a folder unless all the pages can be saved in it. */
  'class.chooseFeedbackFolder'(pages: {
    handle: string;
    fileNames: readonly string[];
  }): { token: string; name: string } | null;
  'class.saveFeedback'(batch: {
    handle: string;
    token: string;
    pages: readonly { fileName: string; text: string }[];
  }): void;
}
