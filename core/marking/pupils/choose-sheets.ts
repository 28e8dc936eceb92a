import { isPageName } from '../../page-format/page-mark';
import { nameParts } from '../../sheets/file-names';
import type { HandedFile } from '../hand-ins/hand-in';
import { fileName, folderOf, SAME_TIME_MS } from '../hand-ins/listing';
import { stemOf } from '../hand-ins/platform-names';

/** A browser's ` (1)`, or Canvas's `-1`. */
const COPY = /(?:\s?\((\d+)\)|-(\d+))(?=(\.\w+)?$)/;

function copyNumber({ own }: HandedFile): number {
  const [, inBrackets, afterDash] = COPY.exec(own) ?? [];
  return Number(inBrackets ?? afterDash ?? 0);
}

/** What a maze and its lists have in common: `Shop - items (1).csv` gives `shop`. */
function levelName({ own }: HandedFile): string {
  const { before, after } = nameParts(fileName(own).replace(COPY, ''));
  return `${before}${after}`.toLowerCase().replace(/[\s_.-]+/g, '');
}

/** Less than 0 if the first is later, by all that tells but what the pupil called them. */
function byEvidence(files: readonly HandedFile[]): (one: HandedFile, other: HandedFile) => number {
  const newest = Math.max(...files.map(({ modified }) => modified));
  const age = ({ modified }: HandedFile): number => Math.floor((newest - modified) / SAME_TIME_MS);
  return (one, other) =>
    other.version - one.version ||
    // A shared page is only a copy, and may be a friend's.
    Number(isPageName(one.own)) - Number(isPageName(other.own)) ||
    other.serial - one.serial ||
    age(one) - age(other);
}

const depthOf = ({ own }: HandedFile): number => own.split('/').length;

/** The mazes that only their names put after the latest. Its own earlier copies and a subfolder's aren't among them. */
export function rivalsOf<File extends HandedFile>(latest: File, mazes: readonly File[]): File[] {
  const compare = byEvidence(mazes);
  const original = ({ own }: File): string => own.replace(/\s?\(\d+\)(?=(\.\w+)?$)/, '');
  return mazes.filter(
    (other) =>
      compare(latest, other) >= 0 &&
      original(other) !== original(latest) &&
      depthOf(other) <= depthOf(latest),
  );
}

export function latestFirst<File extends HandedFile>(files: readonly File[]): File[] {
  const compare = byEvidence(files);
  return files.toSorted(
    (one, other) =>
      compare(one, other) ||
      copyNumber(other) - copyNumber(one) ||
      // Where nothing else tells, `old/maze.csv` is earlier than `maze.csv`, and `maze final.csv` later.
      depthOf(one) - depthOf(other) ||
      stemOf(other.own).localeCompare(stemOf(one.own), 'en', { numeric: true }) ||
      other.own.localeCompare(one.own, 'en'),
  );
}

/** The list that goes with one of a pupil's mazes, whatever its name, unless it plainly belongs to another. */
export function listFor<File extends HandedFile>(
  maze: File,
  mazes: readonly File[],
  lists: readonly File[],
): File | undefined {
  // `Cave items` goes with `Cave final` as well as with `Cave`.
  const isNamedFor = (one: File, list: File): boolean =>
    levelName(list) ? levelName(one).startsWith(levelName(list)) : !levelName(one);
  const isBeside = (one: File, list: File): boolean => folderOf(one.own) === folderOf(list.own);
  /** The folder counts before the name. A plain `items.csv` is tied alike to every maze beside it. */
  const tie = (one: File, list: File): number =>
    (isBeside(one, list) ? 2 : 0) + (levelName(list) && isNamedFor(one, list) ? 1 : 0);
  const rivals = mazes.filter(({ version, own }) => version === maze.version && !isPageName(own));
  const free = latestFirst(lists).filter(
    (list) => list.version === maze.version && rivals.every((other) => tie(other, list) <= tie(maze, list)),
  );
  // The latest maze takes the latest list, and an earlier one the list that came with it.
  const isEarlier = latestFirst(rivals)[0] !== maze;
  const preferences = [
    (list: File) => isBeside(maze, list),
    (list: File) => isNamedFor(maze, list),
    (list: File) => levelName(maze) === levelName(list),
    (list: File) => isEarlier && copyNumber(list) === copyNumber(maze),
  ];
  return preferences.reduce((left, prefers) => (left.some(prefers) ? left.filter(prefers) : left), free)[0];
}
