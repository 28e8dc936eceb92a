import type { Effect, Point } from '../rules/maze/level';
import type { Design } from './design';

/** A CSV file, a workbook or pasted cells. */
export interface SheetFile {
  /** The bare file name, as messages show it. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type ItemRole = Effect | 'start' | 'exit';

/** What the user has settled, by a click or a flag. */
export interface Answers {
  readonly wall?: string;
  readonly start?: Point;
  readonly exit?: Point;
  /** By the `name` of an effect question. */
  readonly effects?: Readonly<Record<string, ItemRole>>;
}

/** A problem or a warning. Its first four fields are part of the command's JSON. */
export interface Message {
  readonly file: string;
  /** One-based, as in the spreadsheet. */
  readonly row?: number;
  readonly cell?: string;
  readonly message: string;
  /** The workbook's tab. */
  readonly sheet?: string;
}

export type Question =
  | { readonly about: 'wall'; readonly symbols: readonly string[] }
  | { readonly about: 'ends'; readonly missing: readonly ('start' | 'exit')[] }
  | { readonly about: 'effect'; readonly name: string; readonly suggestion?: ItemRole };

export interface LevelRead {
  readonly ok: true;
  readonly design: Design;
  /** The design's title, or else one made from the file's name. */
  readonly title: string;
  /** Names of the files that the level came from, the maze's first. */
  readonly used: readonly string[];
  readonly warnings: readonly Message[];
}

export interface LevelRefused {
  readonly ok: false;
  /** Each question is among them too, in words. */
  readonly problems: readonly Message[];
  readonly questions: readonly Question[];
  readonly warnings: readonly Message[];
}

export type Reading = LevelRead | LevelRefused;
