import type { Assignment } from '../marking/assignment/assignment';
import type { PageData } from '../page-format/page-data';
import type { Paper } from '../printing/layout';

export interface PageSetup {
  readonly paper: Paper;
  readonly landscape: boolean;
}

/** Paper and PDF show the window as its print styles lay it out. A save answers with file names: none if cancelled. */
export interface PrintCalls {
  /** Shows the system's print dialog. False if the user cancelled. */
  'print.paper'(setup: PageSetup): boolean;
  'print.pdf'(wanted: PageSetup & { title: string }): readonly string[];
  'print.png'(wanted: { title: string; worksheet: Uint8Array; answer?: Uint8Array }): readonly string[];
}

export interface ShareCalls {
  /** Shows the save dialog. Null if the user cancelled. */
  'share.save'(page: PageData): { name: string; bytes: number } | null;
  /** Likewise. */
  'share.saveWorkshop'(assignment: Assignment | null): { name: string; bytes: number } | null;
}
