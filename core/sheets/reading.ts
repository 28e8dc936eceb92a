import type { Design } from '../level/design';
import type { Grid, Point } from '../level/level';
import type { End, ItemRole } from '../level/roles';
import type { CellPlace, CellRange } from './address';
import type { Placement } from './placement';
import type { CellStyle, Sheet } from './sheet';

/** A CSV file, a workbook or pasted cells. */
export interface SheetFile {
  /** The bare file name, as messages show it. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type SheetKind = 'maze-layout' | 'items' | 'settings';

export type Role = 'wall' | 'floor' | ItemRole;

/** The cells with one text (in small letters; empty for blank), or with one fill (`#rrggbb`; empty for none). */
export type Look = { readonly text: string } | { readonly fill: string };

export interface RoleAnswer {
  /** A look, or a cell that has it. */
  readonly look: Look | { readonly textOf: CellPlace } | { readonly fillOf: CellPlace };
  readonly role: Role;
}

/** A tile of the maze, or a cell of its sheet. */
export type Spot = Point | CellPlace;

/** What the user has settled, by a click or a flag. */
export interface Answers {
  /** Where the drawing is. Either narrows the search, and `cells` ends it. */
  readonly tab?: string;
  readonly cells?: CellRange;
  /** Whether the walls are the cell borders. */
  readonly borders?: boolean;
  /** Whether hidden rows and columns are part of the maze. */
  readonly hidden?: boolean;
  /** Once these name a wall, only what they name is wall, and a look with no known meaning is floor. */
  readonly roles?: readonly RoleAnswer[];
  /** A text that is a wall, besides the usual ones. */
  readonly wall?: string;
  readonly start?: Spot;
  readonly exit?: Spot;
  /** By the `name` of an effect question. */
  readonly effects?: Readonly<Record<string, ItemRole>>;
  /** Added by `remember`. */
  readonly basis?: SheetWhenAnswered;
}

/** How the sheet stood when answers were given, so that they can follow it as it changes. */
export interface SheetWhenAnswered {
  /** Missing where a release that found drawings by rules wrote it, whose block may not be today's. */
  readonly isScored?: boolean;
  /** The block that the reader found where the drawing is, with a hash of each of its first rows. */
  readonly block?: { readonly cells: CellRange; readonly rows: readonly number[] };
  /** A hash of each other block, so that none of them is taken for it. */
  readonly others?: readonly number[];
  /** The drawing's looks, each with the role that the sheet alone gave it for sure. */
  readonly looks: readonly { readonly look: Look; readonly role?: Role }[];
  readonly width: number;
  readonly height: number;
  /** For each chosen end: the walls around it, and the tiles that the sheet marked as that end. */
  readonly ends: Partial<Record<End, { readonly walls: string; readonly marked: readonly Point[] }>>;
}

/** In order of strength. A guess stands in while a question is open. */
export const ROLE_SOURCES = ['answer', 'key', 'known', 'evidence', 'guess'] as const;
export type RoleSource = (typeof ROLE_SOURCES)[number];

/** One look of a drawing. A look with no role has no say: its cells go by their other look, or are floor. */
export interface LookRole {
  readonly look: Look;
  readonly count: number;
  /** Its first cell, and that cell's text as typed. */
  readonly sample: CellPlace;
  readonly typed: string;
  readonly role?: Role;
  readonly source?: RoleSource;
}

/** What a file is, when it is recognisably no sheet. */
export type OtherFileKind =
  | 'zip'
  | 'run'
  | 'pdf'
  | 'picture'
  | 'document'
  | 'numbers'
  | 'link'
  | 'web-archive'
  | 'workshop'
  | 'locked'
  | 'other-workbook';

/** A problem or a warning. Its first four fields are part of the command's JSON. */
export interface Message {
  readonly file: string;
  /** One-based, as in the spreadsheet. */
  readonly row?: number;
  readonly cell?: string;
  readonly message: string;
  /** The workbook's tab. */
  readonly sheet?: string;
  /** Set when the file is no sheet at all, so that the app can lead to the right place for it. */
  readonly fileKind?: OtherFileKind;
  /** For a question: the command's flags that would answer it. */
  readonly flags?: string;
  /** For a warning: a colour or a text that counts as plain floor, though it differs from the floor. */
  readonly leftOut?: { readonly look: Look; readonly typed: string };
  /** For a warning: the author may mean another level than the one that was read, so a mark waits. */
  readonly isGuess?: true;
  /** Every cell that the message is about, up to 10,000. */
  readonly marks?: readonly CellPlace[];
  /** Which of the reading's `pictures` shows the first of them. */
  readonly picture?: number;
}

/** Part of a sheet, or all of a small one, to show beside its messages. */
export interface SheetPicture extends Pick<Sheet, 'hiddenRows' | 'hiddenColumns'> {
  readonly file: string;
  readonly sheet?: string;
  readonly kind: SheetKind;
  /** Where in the sheet `rows[0][0]` lies. */
  readonly corner: CellPlace;
  /** Equally long, with long texts cut short. */
  readonly rows: readonly (readonly string[])[];
  /** One for each of those cells, if the sheet has any. */
  readonly styles?: readonly (readonly CellStyle[])[];
  /** The size of the whole sheet. */
  readonly rowCount: number;
  readonly columnCount: number;
}

export type PlacedGrid = Grid & Placement;

/** Where a drawing lies. */
export interface DrawingPlace {
  readonly file: string;
  readonly tab?: string;
  readonly cells: CellRange;
  readonly borders: boolean;
}

/** The drawing that a level was read from. */
export interface DrawingRead extends DrawingPlace, Placement {
  /** How many tiles are wall. */
  readonly walls: number;
  /** Texts, then fills, each with the commonest first. */
  readonly looks: readonly LookRole[];
}

/** What put an end or an item where it is. `shape` is a gap in the outer wall, or the first floor tile. */
export type PieceOrigin =
  | { readonly from: 'cell'; readonly cell: CellPlace }
  | { readonly from: 'row'; readonly row: number }
  | { readonly from: 'answer' | 'shape' };

export interface Origins extends Readonly<Record<End, PieceOrigin>> {
  /** One for each of the design's items. A row is one of the items table, zero-based. */
  readonly items: readonly PieceOrigin[];
}

/** Where a table of items or settings lies. */
export interface TablePlace {
  readonly kind: 'items' | 'settings';
  readonly file: string;
  readonly tab?: string;
  readonly cells: CellRange;
  /** Zero-based, if it has headings. */
  readonly headingRow?: number;
  /** The sheet's column for each field that it has: name, x, y, cell, url and effect, or name and value. */
  readonly columns: Readonly<Record<string, number>>;
}

/** Where one of a level's sheets came from. */
export interface SheetSource {
  readonly kind: SheetKind;
  readonly file: string;
  /** The workbook's tab. */
  readonly sheet?: string;
}

export type Question =
  | { readonly about: 'drawing' }
  | { readonly about: 'look'; readonly look: Look; readonly suggestion: Role }
  | { readonly about: 'ends'; readonly missing: readonly End[] }
  | { readonly about: 'effect'; readonly name: string; readonly suggestion?: ItemRole };

/** One way to read a doubtful sheet. */
export interface Offer extends DrawingPlace {
  /** The earlier answers, with those that leave no question about cells, looks or ends. */
  readonly answers: Answers;
  /** The command's flags for the new answers. */
  readonly flags: readonly string[];
  /** What sets it apart, such as `B2:L8, with walls of "x"`. */
  readonly summary: string;
}

/** A maze on another sheet: in a file that is a level of its own, as good as this one but for their names, or neither. */
export type OtherMaze = 'own file' | 'as good' | 'lesser';

export interface LevelRead {
  readonly ok: true;
  readonly design: Design;
  /** The design's title, or else one made from the file's name. */
  readonly title: string;
  /** Names of the files that the level came from, the maze's first. */
  readonly used: readonly string[];
  readonly sources: readonly SheetSource[];
  readonly drawing: DrawingRead;
  readonly origins: Origins;
  readonly tables: readonly TablePlace[];
  readonly otherMazes?: readonly OtherMaze[];
  readonly warnings: readonly Message[];
  readonly pictures?: readonly SheetPicture[];
}

export interface LevelRefused {
  readonly ok: false;
  /** Each question is among them too, in words. */
  readonly problems: readonly Message[];
  readonly questions: readonly Question[];
  /** Up to three ways to read the maze, the likeliest first, if a question is about it. */
  readonly readings: readonly Offer[];
  readonly otherMazes?: readonly OtherMaze[];
  readonly warnings: readonly Message[];
  readonly pictures?: readonly SheetPicture[];
}

export type Reading = LevelRead | LevelRefused;

/** A message on one line, after its place: `maze.csv, cell D3: ...`. */
export function messageLine({ file, sheet, row, cell, message }: Message): string {
  const place = [file, sheet && `tab ${sheet}`, cell ? `cell ${cell}` : row && `row ${row}`].filter(Boolean);
  return place.length > 0 ? `${place.join(', ')}: ${message}` : message;
}

export function sameLook(one: Look, other: Look): boolean {
  return 'text' in one
    ? 'text' in other && one.text === other.text
    : 'fill' in other && one.fill === other.fill;
}
