import { nameParts } from '../../sheets/file-names';
import type { Platform, Pupil } from './hand-in';

/** What the name of a file or folder says about whose it is. */
export interface Owner {
  readonly platform: Platform;
  readonly name: string;
  readonly id?: string;
  readonly late?: boolean;
  readonly serial?: number;
  /** What is left of the name. */
  readonly own: string;
}

type Forms = readonly (readonly [Platform, RegExp])[];

/** Each group is a field of `Owner`, and `page` is the `own` of a text or a link, which has no file id. */
const NAMED: Forms = [
  ['moodle', /^(?<name>.*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<own>.*))?$/s],
  // A file id is never as short as the month in `maze_2026_01_15.csv`.
  [
    'canvas',
    /^(?<name>[^\s\p{Lu}]*?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<serial>\d{3,})_(?<own>.+)|(?<page>(?:text|link)\.html))$/su,
  ],
];
const NAMELESS: Forms = [
  // `Default group`, in any language, has no id.
  ['moodle', /^(?<name>[^_]+)_+assignsubmission_[a-z]+(?:_(?<own>.*))?$/s],
  [
    'canvas',
    /^(?<late>LATE_|late_)?(?<name>anon_(?<id>[A-Za-z\d]+))_(?:(?<serial>\d+)_(?<own>.+)|(?<page>(?:text|link)\.html))$/s,
  ],
];
const CLASSROOM = /^(.+?) [-–] (.+)$/s;
const COPY_NUMBER = /\s?\(\d+\)$/;
const UNNAMED =
  /^(copy of |my |the )*(untitled.*|new .*|(book|sheet|workbook|spreadsheet|level) ?\d*|my|the|)$/i;

/** `8A`, `Y8`, `Year 8 mazes` or `Period 3`, but not `8A Red`, `Pupil 1` or `Group 2`. */
const CLASS_NAME =
  /^(\d{1,2}[a-z]{1,2}\d?|(y|year|grade|class|form|set|period|section|block) ?\d+[a-z]?)( mazes)?(\.zip)?$/i;
/** A tab's name, which Google puts after the title of a sheet that is downloaded as CSV. */
const TAB_NAME = /^(sheet ?\d+|maze-layout)\b/i;

export const TEAMS_SUBMITTED = /^submitted files$/i;
export const TEAMS_WORKING = /^working files$/i;

function ownerBy(forms: Forms, text: string): Owner | undefined {
  for (const [platform, form] of forms) {
    const { name, id, late, serial = 0, page = '', own = page } = form.exec(text)?.groups ?? {};
    if (name !== undefined) return { platform, name, id, late: !!late, serial: Number(serial), own };
  }
  return undefined;
}

export const platformOwner = (name: string): Owner | undefined => ownerBy(NAMED, name);

/** Work that a platform keeps under no pupil's name. */
export const namelessOwner = (name: string): Owner | undefined => ownerBy(NAMELESS, name);

export function isAnonymous({ platform, name, id }: Pick<Pupil, 'platform' | 'name' | 'id'>): boolean {
  return platform === 'canvas' && name === `anon_${id}`;
}

export function classroomOwner(fileName: string): Owner | undefined {
  const [, name, own] = CLASSROOM.exec(fileName) ?? [];
  return name && ownerIn(name) ? { platform: 'classroom', name: name.trim(), own } : undefined;
}

/**
 * Which of several like-named uploads a Classroom file is, or 0. Drive numbers them as `Maze(1).xlsx`. With a space,
 * the number is a browser's and marks one pupil's second try, unless the name before it is only a sheet's title.
 */
export function uploadNumber({ platform, own }: Owner): number {
  const [, space, number = 0] = /(\s?)\((\d+)\)$/.exec(stemOf(own)) ?? [];
  return platform === 'classroom' && (!space || TAB_NAME.test(own)) ? Number(number) : 0;
}

export function isClassName(name: string): boolean {
  return CLASS_NAME.test(name);
}

export function stemOf(fileName: string): string {
  return fileName.replace(/\.\w{1,7}$/, '');
}

/** `Red_maze.csv` and `items Red.csv` give `Red`. A name that any pupil's file might have gives nothing. */
export function ownerIn(fileName: string): string {
  const { before, after } = nameParts(`${stemOf(fileName).replace(COPY_NUMBER, '')}.csv`);
  const owner = `${before} ${after}`.replace(/^[\s_.-]+|[\s_.-]+$/g, '');
  return UNNAMED.test(owner) || !/\p{L}/u.test(owner) || /^maze\b/i.test(owner) ? '' : owner;
}

/** The number of the innermost folder such as `Version 2`, also in the commonest other languages. */
export function versionIn(path: string): number {
  const folders = [...path.matchAll(/(?<=^|\/)(?:versi(?:on|ón|one|e)|versão|wersja|версия) (\d+)\//giu)];
  return Number(folders.at(-1)?.[1] ?? 0);
}

/** Whether a platform has named it as somebody's. Then it is their hand-in, even if the game wrote it. */
export function isHandedIn(path: string): boolean {
  return path
    .split('/')
    .some((name) => platformOwner(name) || namelessOwner(name) || TEAMS_SUBMITTED.test(name));
}
