import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import type { KeptAssignment, NewDownload } from '../../bridge/class-calls';
import { type Decision, decisionSchema } from '../../marking/decision';
import type { ListedDownload } from '../../marking/hand-ins/download';
import { type GatheredWork, gatherWork, knownNames, likeness } from '../../marking/hand-ins/later-work';
import { type ClassIdentity, identityOf } from '../../marking/hand-ins/stamps';
import { type ClassSettings, settingsSchema } from '../../marking/settings';
import { namesIn, type OnNotice } from '../disk';
import { VersionedFile } from '../versioned-file';
import { keepDownload, keptDownloadSchema, openKept } from './kept-downloads';
import type { ListedClass } from './open-class';

/** What is kept of one assignment of one class. */
type ClassRecord = Readonly<z.infer<typeof schema>>;
const schema = z.extend(settingsSchema, {
  /** When it was last marked, as an ISO date. */
  changed: z.string(),
  /** The earliest first. */
  downloads: z.array(keptDownloadSchema),
  /** This, `names` and `partUsed` are as at the last opening, so that a new download can be compared without opening them all. */
  identity: z.record(z.string(), z.string()),
  names: z.array(z.string()),
  partUsed: z.optional(z.int()),
  decisions: z.record(z.string(), decisionSchema),
});

const EMPTY: ClassRecord = {
  className: '',
  name: '',
  changed: '',
  downloads: [],
  identity: {},
  names: [],
  decisions: {},
};

/** Version 1 kept no files and no stamp with a comment, and went with another reader. */
function fromVersion1(data: unknown): ClassRecord {
  const record = data as ClassRecord;
  const decisions = Object.entries(record.decisions).map(([key, decision]) => [
    key,
    decision.comment
      ? { ...decision, commentOn: decision.mark?.work ?? record.identity[key] ?? '' }
      : decision,
  ]);
  return {
    ...EMPTY,
    ...record,
    className: 'Marked earlier',
    isReadAnew: true,
    decisions: Object.fromEntries(decisions),
  };
}

function lineOf(id: string, record: ClassRecord): KeptAssignment {
  const { className, name, isDeleted, changed, identity, names } = record;
  const handIns = Object.keys(identity).length;
  return { id, className, name, isDeleted, changed, handIns, hasFiles: names.length > 0 };
}

const now = (): string => new Date().toISOString();

/** Each assignment's record is `classes/ID.json` below the data folder, and its hand-ins are in `classes/ID`. */
export class ClassStore {
  private readonly files = new Map<string, VersionedFile<ClassRecord>>();

  constructor(
    private readonly home: string,
    private readonly onNotice?: OnNotice,
  ) {}

  async list(): Promise<KeptAssignment[]> {
    return (await this.records()).map(([id, record]) => lineOf(id, record));
  }

  /** The download's names are cut up as each assignment's own were, since a single late one gives nothing to go by. */
  async compare(download: ListedDownload): Promise<NewDownload['kept']> {
    const kept = [];
    const identities = new Map<string, ClassIdentity>();
    for (const [id, record] of await this.records()) {
      const known = knownNames(record.names, record.roster);
      const named = download.named({ namePart: download.naming && record.partUsed, known });
      const sharing = JSON.stringify(named.handIns);
      const identity = identities.get(sharing) ?? (await identityOf(named));
      identities.set(sharing, identity);
      if (!record.isDeleted)
        kept.push({ ...lineOf(id, record), ...likeness(named.handIns, identity, record) });
    }
    return kept.sort((one, other) => other.unchanged - one.unchanged || other.known - one.known);
  }

  async read(id: string): Promise<ClassRecord> {
    return existing(await this.file(id).readOrFail());
  }

  async open(id: string): Promise<GatheredWork & { record: ClassRecord }> {
    const record = await this.read(id);
    const opened = await gatherWork(
      await openKept(this.folderOf(id), record.downloads, this.onNotice),
      record,
    );
    const { download, identity } = opened;
    const names = download.handIns.map(({ name }) => name);
    const seen = names.length > 0 ? { identity, names, partUsed: download.naming?.chosen } : { names };
    // On a disk that can't be written, the class still opens.
    if (!isDeepStrictEqual({ partUsed: undefined, ...record }, { partUsed: undefined, ...record, ...seen }))
      await this.update(id, () => seen).catch(() => {});
    return { ...opened, record };
  }

  /** Keeps a download as later work for the assignment of that id, or as a new one. The answer is the id. */
  async add(listed: ListedClass, to: string | ClassSettings): Promise<string> {
    const id = typeof to === 'string' ? to : randomUUID();
    const kept = await keepDownload(listed, this.folderOf(id));
    await this.file(id).update((record) => ({
      ...(typeof to === 'string' ? existing(record) : { ...record, ...to }),
      changed: now(),
      downloads: [...record.downloads, kept],
    }));
    return id;
  }

  async takeBack(id: string): Promise<void> {
    const [last, earlier] = (await this.read(id)).downloads.toReversed();
    if (!earlier) return;
    await this.update(id, ({ downloads }) => ({ downloads: downloads.slice(0, -1) }));
    await rm(join(this.folderOf(id), last.id), { recursive: true, force: true });
  }

  async change(id: string, settings: Partial<ClassSettings>): Promise<void> {
    await this.update(id, () => settings);
  }

  async saveDecision(id: string, key: string, decision: Decision): Promise<void> {
    await this.update(id, ({ decisions }) => ({
      changed: now(),
      decisions: { ...decisions, [key]: decision },
    }));
  }

  /** The record goes last, so that an erasure that fails leaves nothing out of the teacher's sight. */
  async erase(id: string): Promise<void> {
    if (!(await this.read(id)).isDeleted) throw new Error('Delete it first.');
    await rm(this.folderOf(id), { recursive: true, force: true });
    await this.file(id).remove();
  }

  folderOf(id: string): string {
    if (!/^[\da-f-]+$/.test(id)) throw new Error('There is no such class.');
    return join(this.home, 'classes', id);
  }

  /** The latest first. One that can't be read is reported, and left out. */
  private async records(): Promise<[string, ClassRecord][]> {
    const records: [string, ClassRecord][] = [];
    for (const name of await namesIn(join(this.home, 'classes'))) {
      const id = /^([\da-f-]+)\.json$/.exec(name)?.[1];
      if (id) records.push([id, await this.file(id).read()]);
    }
    return records
      .filter(([, record]) => record !== EMPTY)
      .sort(([, one], [, other]) => other.changed.localeCompare(one.changed));
  }

  private update(id: string, change: (record: ClassRecord) => Partial<ClassRecord>): Promise<ClassRecord> {
    return this.file(id).update((record) => ({ ...existing(record), ...change(record) }));
  }

  private file(id: string): VersionedFile<ClassRecord> {
    const file =
      this.files.get(id) ??
      new VersionedFile({
        path: `${this.folderOf(id)}.json`,
        format: 'candy-class',
        version: 2,
        migrations: { 1: fromVersion1 },
        schema,
        fallback: EMPTY,
        onNotice: this.onNotice,
      });
    this.files.set(id, file);
    return file;
  }
}

function existing(record: ClassRecord): ClassRecord {
  if (record === EMPTY) throw new Error('That assignment is no longer kept.');
  return record;
}
