export const GENERATOR = '<meta name="generator" content="Captured by Candy">';

/** Enough of a file to tell whether the game wrote it. */
export const OPENING_BYTES = 160;

/** A spreadsheet program that saves a report again may change its separator or add quotes. */
const REPORT_START = /^\W*(folder\W+file\W+title\W+verdict|pupil\W+id\W+late\W+verdict)/i;

/** Whether a file is an earlier report or feedback page, and so nobody's work. */
export function isOwnOutput(opening: string): boolean {
  return REPORT_START.test(opening) || opening.includes(GENERATOR);
}
