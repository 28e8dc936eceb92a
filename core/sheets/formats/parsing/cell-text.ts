const DAY = 86_400_000;
/** The day that Excel counts as 1 January 1970, in each of its two calendars. */
const EPOCH = { from1900: 25_569, from1904: 24_107 };

/** Stands for the text of a formula with no saved value. No spreadsheet can hold this letter. */
export const UNSAVED = '\uFFFF';

export type Calendar = keyof typeof EPOCH;

/** A spreadsheet shows 15 digits, so what a formula left beyond them is no fraction. */
export function numberText(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

export function dateText(days: number, calendar: Calendar): string {
  const date = new Date(Math.round((days - EPOCH[calendar]) * DAY));
  return date.toJSON()?.replace('T00:00:00.000Z', '') ?? '#DATE';
}

/** Whether one of Excel's number formats shows a date or a time. Built-in formats have no code. */
export function isDateFormat(id: number, code: string | undefined): boolean {
  if (code !== undefined)
    return /[dmyhs]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
}

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
