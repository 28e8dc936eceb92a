import { statSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { Queue } from '../../queue';
import { digest } from '../digest';
import { fewAtOnce, namesIn, type OnNotice } from '../disk';
import { isBoardId } from '../runs/run-names';
import { optionalFile, type VersionedFile } from '../versioned-file';
import { answersSchema } from './answers-schema';

const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item));

const strokeSchema = z.object({
  d: z.string(),
  stroke: z.string(),
  'stroke-width': z.number(),
  'stroke-linecap': z.enum(['butt', 'round']),
});

export const kindSchema = z.enum(['maze', 'pack']);
export const cardSchema = z.object({
  title: z.string(),
  author: z.optional(z.string()),
  holds: z.optional(z.string()),
  isInDoubt: z.optional(z.boolean()),
  sketch: z.optional(z.object({ viewBox: z.string(), strokes: list(strokeSchema) })),
  stages: list(
    z.object({
      board: z.string().check(z.refine(isBoardId)),
      par: z.nullable(z.object({ moves: z.int(), optimal: z.boolean() })),
    }),
  ),
});

const shelvedSchema = z.object({
  kind: kindSchema,
  /** The maze's own file comes first. */
  paths: z.readonly(z.array(z.string()).check(z.minLength(1))),
  card: cardSchema,
  /** The files that the card was made from, each with its time of change. */
  seen: z.optional(list(z.tuple([z.string(), z.number()]))),
  order: z.optional(list(z.string())),
  /** About a pack's mazes, by place name. */
  answers: z.optional(z.record(z.string(), answersSchema)),
});

export type Shelved = z.infer<typeof shelvedSchema>;
export type ShelfPlace = Pick<Shelved, 'kind' | 'paths'>;

const NAME = /^(maze|pack)-[\da-f]{20}\.json$/;
const nameOf = ({ kind, paths }: ShelfPlace): string => `${kind}-${digest(paths[0])}.json`;

/** Without case or accents, as nobody types those in a search. */
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * `shelf/KIND-DIGEST.json` in the data folder. A file's time of change is when its maze was last opened,
 * so the front of the shelf is found without reading the rest.
 */
export class ShelfStore {
  private readonly folder: string;
  private readonly queue = new Queue();
  /** What a search looks through, by file name. */
  private readonly words = new Map<string, string>();

  constructor(
    home: string,
    private readonly onNotice?: OnNotice,
  ) {
    this.folder = join(home, 'shelf');
  }

  read(place: ShelfPlace): Promise<Shelved | null> {
    return this.queue.add(() => this.fileOf(nameOf(place)).read());
  }

  /** The latest first. Every word of `search` is in the title, the author, the file's name or what a pack holds. */
  list({ search = '', limit = Infinity, kind = '' } = {}): Promise<{ found: Shelved[]; total: number }> {
    return this.queue.add(async () => {
      const all = (await namesIn(this.folder)).filter((name) => NAME.test(name) && name.startsWith(kind));
      const wanted = plain(search).split(/\s+/).filter(Boolean);
      if (wanted.length > 0) await this.load(all.filter((name) => !this.words.has(name)));
      const names = all
        .filter((name) => wanted.every((word) => this.words.get(name)?.includes(word)))
        .map((name) => ({ name, time: this.timeOf(name) }))
        .sort((one, other) => other.time - one.time)
        .map(({ name }) => name);
      const found = await this.load(names.slice(0, limit));
      return { found, total: found.length + Math.max(0, names.length - limit) };
    });
  }

  /** With `openedAt`, it is added if need be. Without, it keeps its place, or stays off the shelf. */
  change(place: ShelfPlace, changes: Partial<Shelved>, openedAt?: number): Promise<void> {
    return this.queue.add(() => this.write(place, changes, openedAt ?? this.timeOf(nameOf(place))));
  }

  /** Adds those of some mazes that it lacks, the latest first. All that is asked later waits for this. */
  adopt(mazes: Promise<readonly { paths: readonly string[]; title: string }[]>): Promise<void> {
    return this.queue.add(async () => {
      const now = Date.now();
      for (const [age, { paths, title }] of (await mazes).entries()) {
        const place: ShelfPlace = { kind: 'maze', paths };
        if (!(await this.fileOf(nameOf(place)).read()))
          await this.write(place, { card: { title, stages: [] } }, now - 1 - age);
      }
    });
  }

  remove(place: ShelfPlace): Promise<void> {
    return this.queue.add(() => this.fileOf(nameOf(place)).remove());
  }

  private async write(place: ShelfPlace, changes: Partial<Shelved>, time: number): Promise<void> {
    if (!time) return;
    const name = nameOf(place);
    this.words.delete(name);
    const card = { title: basename(place.paths[0]), stages: [] };
    await this.fileOf(name).update((stored) => ({ card, ...stored, ...place, ...changes }));
    // At worst it comes first.
    await utimes(join(this.folder, name), time / 1000, time / 1000).catch(() => {});
  }

  private timeOf(name: string): number {
    return statSync(join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }

  private async load(names: readonly string[]): Promise<Shelved[]> {
    const loaded = await fewAtOnce(names, async (name) => {
      const stored = await this.fileOf(name).read();
      if (!stored) return [];
      const { card, paths } = stored;
      this.words.set(name, plain([card.title, card.author, card.holds, basename(paths[0])].join(' ')));
      return [stored];
    });
    return loaded.flat();
  }

  private fileOf(name: string): VersionedFile<Shelved | null> {
    return optionalFile(join(this.folder, name), 'candy-shelf', shelvedSchema, this.onNotice);
  }
}
