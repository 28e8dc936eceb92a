import { quote } from '../../../text/words';
import { Unreadable } from '../../limits';
import { type Sheet, textSheet } from '../../sheet';

export interface UnreadTab {
  readonly tab: string;
  readonly hidden: boolean;
  read(): Sheet | Promise<Sheet>;
}

/** Reading past the end of some bytes is how a file that is cut short usually shows. */
export function causeOf(error: unknown): string {
  if (error instanceof RangeError) return quote('a part is cut short');
  return quote(error instanceof Error ? error.message : String(error));
}

export function unreadableTab(file: string, error: unknown): Sheet {
  const message = `This tab can't be read (${causeOf(error)}). Open the file in your spreadsheet program and save it again.`;
  const notices = [{ about: 'unreadable', message } as const];
  return { ...textSheet(file, []), notices };
}

/** Reads each tab of a workbook. A damaged one is a sheet with a notice, unless no visible tab is left. */
export async function readTabs(file: string, tabs: readonly UnreadTab[]): Promise<Sheet[]> {
  if (tabs.length === 0) throw new Error('it has no tabs');
  const sheets: Sheet[] = [];
  const errors: unknown[] = [];
  // Hidden tabs come last, so that they never take the room that a visible one needs.
  const order = [...tabs.entries()].sort(([, one], [, other]) => Number(one.hidden) - Number(other.hidden));
  for (const [at, { tab, hidden, read }] of order) {
    try {
      sheets[at] = { ...(await read()), tab, hidden };
    } catch (error) {
      if (!hidden && error instanceof Unreadable) throw error;
      if (!hidden) errors.push(error);
      sheets[at] = { ...unreadableTab(file, error), tab, hidden };
    }
  }
  if (errors.length > 0 && errors.length === tabs.filter(({ hidden }) => !hidden).length) throw errors[0];
  return sheets;
}
