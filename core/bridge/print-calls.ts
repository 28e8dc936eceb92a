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
