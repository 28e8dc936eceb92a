import type { Stage } from '../packs/progress';
import type { PackFiles } from '../packs/read-pack';
import type { Answers } from '../sheets/reading';
import type { Sketch } from '../sketch/sketch';

/** Which thing on the shelf. A workbook may be there both as a pack and as one of its mazes. */
export interface ShelfKey {
  readonly kind: 'maze' | 'pack';
  readonly token: string;
}

/** What was found when the files were last read, so that the shelf need not read them. */
export interface ShelfCard {
  readonly title: string;
  readonly author?: string;
  readonly sketch?: Sketch;
  /** The titles and authors in a pack, for a search. */
  readonly holds?: string;
  /** It can be played once a question is answered, and the sketch is a guess. */
  readonly isInDoubt?: boolean;
  /** None where nothing can be played. */
  readonly stages: readonly Stage[];
}

export interface ShelfEntry extends ShelfKey, ShelfCard {
  /** The name of its file or folder. */
  readonly file: string;
  /** A `stale` card is older than its files. */
  readonly state: 'fresh' | 'stale' | 'missing';
}

export interface PackOnDisk extends PackFiles {
  /** The same for as long as the files and the answers about them are. */
  readonly stamp: string;
  readonly hasPictures: boolean;
  /** The place names of its mazes, if the user has put them in order. */
  readonly order: readonly string[];
  /** For each `file` that can be opened by itself, as one in a zip can't. */
  readonly tokens: ReadonlyMap<string, string>;
}

export interface ShelfCalls {
  /** The latest first. `total` counts all that match. */
  'shelf.list'(query: { search: string; limit: number }): { entries: readonly ShelfEntry[]; total: number };
  'shelf.packs'(): readonly ShelfCard[];
  /** With `isOpened` it comes first on the shelf. Otherwise it stays where it is, or stays off. True if it took the place of a missing entry with the same mazes. */
  'shelf.describe'(described: ShelfKey & { card: ShelfCard; isOpened: boolean }): boolean;
  'shelf.reorder'(pack: { token: string; order: readonly string[] }): void;
  /** Settles how the maze of this place name is read. */
  'shelf.answer'(maze: { token: string; place: string; answers: Answers }): void;
  /** Puts each of the mazes that were chosen together on the shelf. */
  'shelf.addEach'(token: string): void;
  /** It deletes none of the user's files. */
  'shelf.remove'(key: ShelfKey): void;
  /** Asks the user where it is now. What went missing beside it is looked for there too. */
  'shelf.find'(key: ShelfKey): void;
  /** Null if the user cancelled. */
  'shelf.chooseFolder'(): string | null;
  /** Whether a folder or a zip holds mazes and is no platform's download. */
  'shelf.mayBePack'(token: string): boolean;
  /** Of its pictures, only those whose `pathKey` is in `named`. */
  'shelf.packFiles'(pack: { token: string; named: readonly string[] }): PackOnDisk;
}
