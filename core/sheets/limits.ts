import { MAX_ITEMS, MAX_SIDE } from '../rules/maze/level';
import { count } from './wording';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 32 * MEGABYTE;
export const MAX_UNZIPPED_BYTES = 256 * MEGABYTE;

/** Room for the largest maze with wide margins, or for the longest list of items with many columns. */
export const MAX_CELLS = 6_000_000;
/** As in Excel. */
export const MAX_ROWS = 1_048_576;

export const FILE_TOO_BIG = `This file is bigger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB. Save the level's sheets in a file of their own.`;
export const UNZIPPED_LIMIT = `the limit of ${MAX_UNZIPPED_BYTES / MEGABYTE} MB once unzipped`;
export const MAZE_LIMIT = `${MAX_SIDE} × ${MAX_SIDE} tiles`;
export const ITEMS_LIMIT = count(MAX_ITEMS, 'item');
export const LEVEL_LIMITS = `The limit is ${MAZE_LIMIT} for a maze and ${ITEMS_LIMIT} for a list.`;

/** Stops the reading of one file. Its message is written for the user. */
export class Unreadable extends Error {}
