import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { type Assignment, CHECK_NAMES } from '../../marking/assignment/assignment';
import { type ClassIdentity, type Likeness, likeness } from '../../marking/decisions/class-identity';
import type { Decision, Decisions } from '../../marking/decisions/decision';
import type { Roster } from '../../marking/gradebook/read-gradebook';
import type { Answers } from '../../sheets/reading';
import { namesIn, type OnNotice } from '../disk';
import { VersionedFile } from '../versioned-file';

/** What is kept of one assignment of one class. */
export interface ClassRecord {
  /** The latest download's. */
  readonly name: string;
  /** When it was last changed, as an ISO date. */
  readonly changed: string;
  readonly identity: ClassIdentity;
  readonly assignment?: Assignment;
  /** The names and ids in the gradebook that was given last. */
  readonly roster?: Roster;
  readonly decisions: Decisions;
  /** Set until the teacher has been told that drawings are read otherwise than when it was marked. */
  readonly isReadAnew?: boolean;
}

export interface FoundClass extends Pick<ClassRecord, 'assignment' | 'roster' | 'decisions' | 'isReadAnew'> {
  readonly id: string;
  /** Only while it has no decisions: earlier classes of the same pupils, the latest first. `adopt` takes one up. */
  readonly similar: readonly { id: string; name: string; changed: string }[];
}

const work = z.string();
/** Kept whole, as the reader takes only the answers that fit its questions. */
const answersSchema = z.custom<Answers>((value) => typeof value === 'object' && value !== null);
export const assignmentSchema: z.ZodMiniType<Assignment> = z.array(
  z.object({
    check: z.enum(CHECK_NAMES),
    least: z.optional(z.int()),
    most: z.optional(z.int()),
    points: z.number(),
  }),
);
export const decisionSchema: z.ZodMiniType<Decision> = z.object({
  maze: z.optional(z.string()),
  among: z.optional(work),
  answers: z.optional(z.record(z.string(), answersSchema)),
  checks: z.optional(z.record(z.string(), z.object({ met: z.boolean(), work }))),
  mark: z.optional(z.object({ points: z.number(), outOf: z.number(), work })),
  comment: z.optional(z.string()),
});
export const rosterSchema: z.ZodMiniType<Roster> = z.object({
  platform: z.enum(['moodle', 'canvas', 'none']),
  entries: z.array(z.object({ row: z.int(), name: z.string(), id: z.optional(z.string()) })),
});
const schema: z.ZodMiniType<ClassRecord> = z.object({
  name: z.string(),
  changed: z.string(),
  identity: z.record(z.string(), z.string()),
  assignment: z.optional(assignmentSchema),
  roster: z.optional(rosterSchema),
  decisions: z.record(z.string(), decisionSchema),
  isReadAnew: z.optional(z.boolean()),
});

type KnownDownload = Pick<ClassRecord, 'name' | 'identity'>;
const EMPTY: ClassRecord = { name: '', changed: '', identity: {}, decisions: {} };

/** The teacher's decisions, in `classes/ID.json` below the data folder. Nothing is stored until there is one. */
export class ClassStore {
  private readonly files = new Map<string, VersionedFile<ClassRecord>>();
  private readonly opened = new Map<string, KnownDownload>();

  constructor(
    private readonly home: string,
    private readonly onNotice?: OnNotice,
  ) {}

  /** The record of this download's class and assignment, or a new one. */
  async open(download: KnownDownload): Promise<FoundClass> {
    const [same] = (await this.likeTo(download))
      .filter(({ kind }) => kind === 'same')
      .sort((one, other) => other.unchanged - one.unchanged);
    if (same) return this.adopt(same.id, download);
    const id = randomUUID();
    this.opened.set(id, download);
    return { id, decisions: {}, similar: await this.offersFor(download) };
  }

  /** Takes a download as a newer one of a stored class, as when the teacher says that it is. */
  async adopt(id: string, download: KnownDownload): Promise<FoundClass> {
    this.opened.set(id, download);
    // On a disk that can't be written, the decisions can still be read.
    const { assignment, roster, decisions, isReadAnew } = await this.update(id, () => ({})).catch(() =>
      this.file(id).read(),
    );
    const similar = Object.keys(decisions).length > 0 ? [] : await this.offersFor(download);
    return { id, assignment, roster, decisions, isReadAnew, similar };
  }

  async saveDecision(id: string, key: string, decision: Decision): Promise<void> {
    await this.update(id, ({ decisions }) => ({ decisions: { ...decisions, [key]: decision } }));
  }

  async saveRoster(id: string, roster: Roster): Promise<void> {
    await this.update(id, () => ({ roster }));
  }

  async saveAssignment(id: string, assignment: Assignment): Promise<void> {
    await this.update(id, () => ({ assignment }));
  }

  async noteTold(id: string): Promise<void> {
    await this.update(id, () => ({ isReadAnew: undefined }));
  }

  /** Every stored class, the latest first. */
  private async likeTo({ identity }: KnownDownload): Promise<(ClassRecord & Likeness & { id: string })[]> {
    const known = [];
    for (const name of await namesIn(join(this.home, 'classes'))) {
      const id = /^([\da-f-]+)\.json$/.exec(name)?.[1];
      // Passing over a class that can't be read now would start a second one, with none of its decisions.
      const record = id && (await this.file(id).readOrFail());
      if (record) known.push({ id, ...record, ...likeness(record.identity, identity) });
    }
    return known.sort((one, other) => other.changed.localeCompare(one.changed));
  }

  private async offersFor(download: KnownDownload): Promise<FoundClass['similar']> {
    return (await this.likeTo(download))
      .filter(({ kind, decisions }) => kind !== 'other' && Object.keys(decisions).length > 0)
      .map(({ id, name, changed }) => ({ id, name, changed }));
  }

  private async update(
    id: string,
    change: (record: ClassRecord) => Partial<ClassRecord>,
  ): Promise<ClassRecord> {
    const download = this.opened.get(id);
    if (!download) throw new Error('That class is not open.');
    return this.file(id).update((record) => ({
      ...record,
      ...change(record),
      name: download.name,
      changed: new Date().toISOString(),
      identity: { ...record.identity, ...download.identity },
    }));
  }

  private file(id: string): VersionedFile<ClassRecord> {
    if (!/^[\da-f-]+$/.test(id)) throw new Error('There is no such class.');
    const path = join(this.home, 'classes', `${id}.json`);
    const file =
      this.files.get(id) ??
      new VersionedFile({
        path,
        format: 'candy-class',
        version: 2,
        // Marks are worked out afresh at each opening, and version 1 went with another reader.
        migrations: { 1: (data) => ({ ...(data as object), isReadAnew: true }) },
        schema,
        fallback: EMPTY,
        onNotice: this.onNotice,
      });
    this.files.set(id, file);
    return file;
  }
}
