import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { Queue } from '../queue';
import { parseJson } from '../runs/json';
import type { Change } from './change';
import { describeDiskError, isMissing, type OnNotice, setAside, withoutRepeats, writeWhole } from './disk';

export interface VersionedFileOptions<T> {
  readonly path: string;
  readonly format: string;
  readonly version: number;
  readonly schema: z.ZodMiniType<T>;
  /** The value while there is no usable file. */
  readonly fallback: NoInfer<T>;
  /** `migrations[n]` turns the data of version n into that of version n + 1. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
  readonly onNotice?: OnNotice;
}

const envelopeSchema = z.object({ format: z.string(), version: z.int(), data: z.optional(z.unknown()) });

type Stored<T> = { readonly value: T } | 'newer';

/** One value in a JSON file of the form `{ format, version, data }`. Other processes may change it too. */
export class VersionedFile<T> {
  private readonly queue = new Queue();
  private readonly notify: OnNotice;
  /** A change that is not on disk, because the file is newer or the write failed. */
  private unsaved?: { readonly value: T };

  constructor(private readonly options: VersionedFileOptions<T>) {
    this.notify = withoutRepeats(options.onNotice);
  }

  /** Never fails: a file that can't be read is reported, and gives the fallback. */
  read(): Promise<T> {
    return this.readOrFail().catch((error) => {
      this.notify(`${this.options.path} could not be read. ${describeDiskError(error)}`);
      return this.options.fallback;
    });
  }

  /** For a caller that would write over the file, or remove it, if it seemed empty. */
  readOrFail(): Promise<T> {
    return this.queue.add(async () => this.valueOf(this.unsaved ?? (await this.load())));
  }

  /**
   * Writes at once, or as part of a `change`. If a write at once fails this throws, but the new value holds in memory
   * and goes out with the next update.
   */
  update(edit: (value: T) => T, change?: Change): Promise<T> {
    return this.queue.add(async () => {
      const { path, format, version, schema } = this.options;
      const stored = await this.load();
      const value = schema.parse(edit(this.valueOf(this.unsaved ?? stored)));
      if (!change || stored === 'newer') this.unsaved = { value };
      if (stored === 'newer') return value;
      const text = `${JSON.stringify({ format, version, data: value })}\n`;
      await (change ? change.write(path, text) : writeWhole(path, text));
      this.unsaved = undefined;
      return value;
    });
  }

  remove(change?: Change): Promise<void> {
    return this.queue.add(async () => {
      const { path } = this.options;
      this.unsaved = undefined;
      if ((await this.load()) === 'newer') return;
      if (change) change.remove(path);
      else await rm(path, { force: true });
    });
  }

  /** Waits for queued writes, as before quitting. */
  settled(): Promise<void> {
    return this.queue.settled();
  }

  private valueOf(stored: Stored<T>): T {
    return stored === 'newer' ? this.options.fallback : stored.value;
  }

  private async load(): Promise<Stored<T>> {
    const { path, fallback } = this.options;
    try {
      // A read that waits takes four turns of a process that is busy starting, and the window waits for it.
      const stored = this.decode(readFileSync(path));
      if (stored === 'newer') {
        this.notify(
          `${path} is from a newer version of the game, so it is left alone. Changes last until you quit.`,
        );
      }
      if (stored !== 'damaged') return stored;
      this.notify(`A damaged file was set aside as ${await setAside(path, dirname(path))}.`);
    } catch (error) {
      if (!isMissing(error)) throw error;
    }
    return { value: fallback };
  }

  private decode(bytes: Uint8Array): Stored<T> | 'damaged' {
    const { format, version, schema, migrations } = this.options;
    try {
      const envelope = envelopeSchema.parse(parseJson(bytes));
      if (envelope.format !== format) return 'damaged';
      if (envelope.version > version) return 'newer';
      let { data } = envelope;
      for (let from = envelope.version; from < version; from++) {
        if (!migrations?.[from]) return 'damaged';
        data = migrations[from](data);
      }
      return { value: schema.parse(data) };
    } catch {
      return 'damaged';
    }
  }
}

/** One of many files, or one that is there only for a time. It reads as null while there is none. */
export function optionalFile<T>(
  path: string,
  format: string,
  schema: z.ZodMiniType<T>,
  onNotice?: OnNotice,
): VersionedFile<T | null> {
  return new VersionedFile({
    path,
    format,
    version: 1,
    schema: z.nullable(schema),
    fallback: null,
    onNotice,
  });
}
