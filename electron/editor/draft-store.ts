import { join } from 'node:path';
import { promisify } from 'node:util';
import { constants, deflate, inflate } from 'node:zlib';
import * as z from 'zod/mini';
import type { Draft, DraftSummary } from '../../core/bridge/editor-calls';
import { designFields } from '../../core/page-format/page-data';
import { Queue } from '../../core/queue';
import { SAVE_FORMATS } from '../../core/sheets/write/save-formats';
import { namesIn, type OnNotice } from '../../core/store/disk';
import { VersionedFile } from '../../core/store/versioned-file';
import { pathsOf, tokenFor } from '../page/tokens';

/** All of a level's file but its token, which means nothing once the app has ended. */
export const fileFields = { name: z.string(), format: z.enum(SAVE_FORMATS), stamp: z.string() };

const storedDraftSchema = z.object({
  title: z.string(),
  savedAt: z.number(),
  /** The walls are a byte a tile, through zlib, in base64. */
  design: z.object({ ...designFields, walls: z.base64() }),
  file: z.nullable(z.object({ ...fileFields, paths: z.readonly(z.array(z.string())) })),
});

type StoredDraft = z.infer<typeof storedDraftSchema>;

/** `drafts/ID.json` in the data folder. With a file each, no draft can take another's place. */
export class DraftStore {
  private readonly folder: string;
  /** Keeps a write that is still being packed from overtaking its draft's removal. */
  private readonly queue = new Queue();

  constructor(
    home: string,
    private readonly onNotice: OnNotice,
  ) {
    this.folder = join(home, 'drafts');
  }

  list(): Promise<DraftSummary[]> {
    return this.queue.add(async () => {
      const drafts: DraftSummary[] = [];
      for (const name of await namesIn(this.folder)) {
        const id = /^([\da-f-]{36})\.json$/.exec(name)?.[1];
        const stored = id && (await this.fileOf(id).read());
        if (stored) drafts.push({ id, title: stored.title, savedAt: stored.savedAt });
      }
      return drafts.sort((one, other) => other.savedAt - one.savedAt);
    });
  }

  read(id: string): Promise<Draft> {
    return this.queue.add(async () => {
      const stored = await this.fileOf(id).read();
      if (!stored) throw new Error('That draft is no longer there.');
      const { title, design, file } = stored;
      const walls = await promisify(inflate)(Buffer.from(design.walls, 'base64')).catch(() => undefined);
      if (walls?.length !== design.width * design.height) throw new Error('That draft is damaged.');
      return {
        id,
        title,
        design: { ...design, walls: new Uint8Array(walls) },
        file: file && {
          token: tokenFor(file.paths),
          name: file.name,
          format: file.format,
          stamp: file.stamp,
        },
      };
    });
  }

  keep({ id, title, design, file }: Draft): Promise<void> {
    return this.queue.add(async () => {
      const walls = await promisify(deflate)(design.walls, { level: constants.Z_BEST_SPEED });
      await this.fileOf(id).update(() => ({
        title,
        savedAt: Date.now(),
        design: { ...design, walls: walls.toString('base64') },
        file: file && { ...file, paths: pathsOf(file.token) },
      }));
    });
  }

  drop(id: string): Promise<void> {
    return this.queue.add(() => this.fileOf(id).remove());
  }

  private fileOf(id: string): VersionedFile<StoredDraft | null> {
    return new VersionedFile({
      path: join(this.folder, `${id}.json`),
      format: 'candy-draft',
      version: 3,
      // Later versions only allow more items and settings.
      migrations: { 1: (data) => data, 2: (data) => data },
      schema: z.nullable(storedDraftSchema),
      fallback: null,
      onNotice: this.onNotice,
    });
  }
}
