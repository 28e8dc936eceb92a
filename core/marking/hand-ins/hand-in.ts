import type { GradebookEntry } from '../settings';
import type { Content, ListedFile } from './listing';

export type Platform = 'moodle' | 'canvas' | 'teams' | 'classroom' | 'none';

export interface Pupil {
  /** Unique in the class, and the same in a later download. Decisions are kept by it. */
  readonly key: string;
  readonly name: string;
  /** The platform's. */
  readonly id?: string;
  readonly platform: Platform;
  readonly late: boolean;
}

export function pupilKey({ platform, id, name }: Pick<Pupil, 'platform' | 'id' | 'name'>): string {
  return id && platform !== 'none' ? `${platform}:${id}` : `name:${name}`;
}

export interface HandedFile extends ListedFile {
  /** The path as the pupil gave it, without what the platform put before it. */
  readonly own: string;
  /** Teams' version, or 0. A draft that was never handed in has `DRAFT`. */
  readonly version: number;
  /** Canvas's file id or the date in a name, which grow with time, or 0. */
  readonly serial: number;
}

export const DRAFT = -1;

/** All that one pupil handed in. Plain data. */
export interface HandIn<File extends HandedFile = HandedFile> extends Pupil {
  readonly files: readonly File[];
  /** Set where a list came with no name on it, and may be this pupil's. */
  readonly strayList?: string;
  /** The keys that these files have where names count as they stand. A decision may be kept by one of them. */
  readonly formerKeys?: readonly string[];
  /** Another download has other work of theirs: `older` though it was added later, or else work that may be newer. */
  readonly otherWork?: 'older' | 'undated';
}

export interface Listed extends HandIn {
  /** The gradebook's rows that get this mark: several for a team, and none if nobody fits. */
  readonly entries?: readonly GradebookEntry[];
  /** The teacher has said that it is the work of others than the pupil who sent it. */
  readonly isOthers?: boolean;
}

export interface Unusable {
  readonly problem: string;
  /** The teacher's disk or download failed, which is no fault of the pupil's. */
  readonly lost?: boolean;
}

/** A file with its content, or with why it has none. */
export type LoadedFile = HandedFile & ({ readonly content: Content } | Unusable);
