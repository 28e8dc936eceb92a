import { MAX_ITEMS, MAX_SIDE } from '../level/level';
import { count } from '../text/words';
import type { OtherFileKind } from './reading';

export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 32 * MEGABYTE;
export const MAX_UNZIPPED_BYTES = 256 * MEGABYTE;
/** An .ods file takes three times as many bytes for a cell. */
export const MAX_UNZIPPED_ODS_BYTES = 3 * MAX_UNZIPPED_BYTES;

/** A level's own pictures: how many, and how large each may be. */
export const MOST_PICTURES = 64;
export const MAX_PICTURE_BYTES = 8 * MEGABYTE;
export const PICTURE_LIMIT = `${MAX_PICTURE_BYTES / MEGABYTE} MB`;

/** Room for the largest maze with wide margins, or for the longest list of items with many columns. */
export const MAX_CELLS = 6_000_000;
/** Room for the longest list of items with notes among them. */
const MAX_FILLED_ROWS = 1.5 * MAX_ITEMS;
/** A cell holds 32,767 letters at most, and a file may spell each with several. */
const LONGEST_TEXT = 300_000;
/** As in Excel. */
export const MAX_ROWS = 1_048_576;

export const FILE_TOO_BIG = `This file is bigger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB. Save the level's sheets in a file of their own.`;
export const MAZE_LIMIT = `${MAX_SIDE} × ${MAX_SIDE} tiles`;
export const ITEMS_LIMIT = count(MAX_ITEMS, 'item');
export const LEVEL_LIMITS = `The limit is ${MAZE_LIMIT} for a maze and ${ITEMS_LIMIT} for a list.`;
export const TOO_MANY_ROWS = `This file has too many rows. ${LEVEL_LIMITS} Delete the rows that you don't need.`;
export const TOO_MANY_CELLS = `This file has too many cells. ${LEVEL_LIMITS} Delete the rows and columns that you don't need.`;

/** Stops the reading of one file. Its message is written for the user. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly kind?: OtherFileKind,
  ) {
    super(message);
  }
}

/** Stops a list that is far too long before the rest of it is parsed. */
export function limitFilledRows(found: number): void {
  if (found > MAX_FILLED_ROWS) throw new Unreadable(TOO_MANY_ROWS);
}

export function limitLength(text: string): void {
  if (text.length > LONGEST_TEXT) throw new Error('a text is too long');
}

/** Whether a text anywhere goes on for `length` letters without a sign. */
export function hasLongRun(text: string, sign: string, length: number): boolean {
  for (let at = 0; at + length < text.length; ) {
    const next = text.lastIndexOf(sign, at + length) + 1;
    if (next <= at) return true;
    at = next;
  }
  return false;
}

/** Refuses a text by counting a sign in it, which is far cheaper than parsing it. */
export function limitCount(text: string, sign: string, limit: number): void {
  if (text.length <= limit) return;
  let found = 0;
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) {
    if (++found > limit) throw new Unreadable(TOO_MANY_CELLS);
  }
}
