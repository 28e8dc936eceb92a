import { CannotMark } from '../marking/hand-ins/limits';
import type { SetMaze } from '../marking/solving/solving';
import type { PageData } from '../page-format/page-data';
import type { SharedMaze } from '../sharing/shared-maze';
import type { Answers } from '../sheets/reading';

export const MAX_PACK_MAZES = 500;

/** Where in a pack something lies. */
export interface PackPlace {
  /** From the top of the folder or zip, with forward slashes. */
  readonly file: string;
  /** Only in a file of several mazes. */
  readonly tab?: string;
}

export interface PackMaze extends SharedMaze, PackPlace {}

export interface PackNote extends PackPlace {
  readonly reason: string;
  /** The user's answers could settle it. */
  readonly isInDoubt?: boolean;
}

/** Mazes to play in order. It is plain JSON, and needs none of the files that it was read from. */
export interface Pack {
  readonly title: string;
  readonly mazes: readonly PackMaze[];
  /** The mazes that can't be read, can't be won or are in doubt. */
  readonly leftOut: readonly PackNote[];
  /** About those that do play. */
  readonly warnings: readonly PackNote[];
}

export interface PackAnswers {
  readonly levels: readonly { readonly file: string; readonly answers: Answers }[];
  /** Given in the pack, by place name. */
  readonly answers?: Readonly<Record<string, Answers>>;
}

export const placeName = ({ file, tab }: PackPlace): string =>
  tab === undefined ? file : `${file}, tab ${tab}`;

/** A file's own answers come first, as the editor goes by them. They speak of one tab at most. */
export function answersAt({ answers, levels }: PackAnswers, place: PackPlace): Answers {
  const own = levels.find(({ file }) => file === place.file)?.answers ?? {};
  const given = answers?.[placeName(place)];
  if (place.tab !== undefined) return given ?? (own.tab === place.tab ? own : {});
  return Object.keys(own).length > 0 ? own : (given ?? {});
}

export function packOfPage({ title, mazes, pictures }: PageData, file = ''): Pack {
  const placed = mazes.map((one, index) => ({
    ...one,
    pictures,
    file,
    ...(mazes.length > 1 && { tab: `Maze ${index + 1}` }),
  }));
  return { title, mazes: placed, leftOut: [], warnings: [] };
}

/** In the order of these place names. Mazes that have been added since come last. */
export function inOrder(pack: Pack, order: readonly string[]): Pack {
  const rank = (maze: PackMaze): number => order.indexOf(placeName(maze)) + 1 || order.length + 1;
  return { ...pack, mazes: pack.mazes.toSorted((one, other) => rank(one) - rank(other)) };
}

/** As much of a pack as marking its runs needs. Throws `CannotMark`. */
export function mazesToSet({ mazes, leftOut }: Pack): SetMaze[] {
  if (mazes.length === 0)
    throw new CannotMark(['It holds no maze that can be won.', ...leftOutLines(leftOut)].join(' '));
  return mazes.map(({ title, setup, par }) => ({ title, setup, par }));
}

export const leftOutLines = (leftOut: Pack['leftOut']): string[] =>
  leftOut.map((note) => `${placeName(note)} is left out: ${note.reason}`);
