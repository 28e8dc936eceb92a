import { createHash } from 'node:crypto';
import { basename, extname, join } from 'node:path';
import * as z from 'zod/mini';
import type { PackOnDisk, ShelfCalls, ShelfEntry, ShelfKey } from '../../core/bridge/shelf-calls';
import { stat } from '../../core/store/any-names';
import { findLevelFiles } from '../../core/store/levels/level-files';
import { mazeAmong } from '../../core/store/levels/level-partners';
import { cardSchema, kindSchema, type ShelfPlace, type Shelved } from '../../core/store/levels/shelf-store';
import { type Handlers, handler, noPayload, Refusal } from '../page/handler';
import { pathsOf, tokenFor, tokenSchema } from '../page/tokens';
import { answersFor, rememberAnswers } from '../stored/level-answers';
import { forgetRecent } from '../stored/recent';
import { shelf } from '../stored/shelf';
import { chooseToOpen } from '../window/dialogs';

const keyFields = { kind: kindSchema, token: tokenSchema };
const placeOf = ({ kind, token }: ShelfKey): ShelfPlace => ({ kind, paths: pathsOf(token) });

/** 0 for a file that can't be reached. */
const changedAt = (path: string): Promise<number> =>
  stat(path).then(
    ({ mtimeMs }) => mtimeMs || 1,
    () => 0,
  );

type Seen = NonNullable<Shelved['seen']>;

const seenNow = (paths: readonly string[]): Promise<Seen> =>
  Promise.all(paths.map(async (path): Promise<[string, number]> => [path, await changedAt(path)]));

/** Each pack's files when it was last read, by token. A folder's own time doesn't tell of a sheet that was edited. */
const packsSeen = new Map<string, Seen>();

async function entryOf({ kind, paths, card, seen }: Shelved): Promise<ShelfEntry> {
  const areSame = await Promise.all(
    seen?.map(async ([path, time]) => (await changedAt(path)) === time) ?? [false],
  );
  const state = (await changedAt(paths[0])) ? (areSame.includes(false) ? 'stale' : 'fresh') : 'missing';
  return { ...card, kind, token: tokenFor(paths), file: basename(paths[0]), state };
}

async function remove(place: ShelfPlace): Promise<void> {
  // First, or the next launch could bring it back from there.
  if (place.kind === 'maze') await forgetRecent(place.paths[0]);
  await (await shelf()).remove(place);
}

async function find(place: ShelfPlace): Promise<void> {
  const stored = await (await shelf()).read(place);
  const [old] = place.paths;
  const isFolder = place.kind === 'pack' && !/^\.[a-z]+$/i.test(extname(old));
  const [chosen] = await chooseToOpen({
    title: `Where is ${basename(old)}?`,
    properties: [isFolder ? 'openDirectory' : 'openFile'],
  });
  if (!chosen || !stored) return;
  const path = place.kind === 'maze' ? mazeAmong(await findLevelFiles([chosen])) : chosen;
  const moved = { kind: place.kind, paths: [path] };
  const [answers, own] = await Promise.all([answersFor(old), answersFor(path)]);
  if (Object.keys(answers).length > 0 && Object.keys(own).length === 0) await rememberAnswers(path, answers);
  await (await shelf()).change(moved, { ...stored, ...moved, seen: undefined }, Date.now());
  if (path !== old) await remove(place);
}

async function packFiles(token: string): Promise<PackOnDisk> {
  const { loadPackFiles, NoPack } = await import('../../core/store/levels/pack-files');
  const [path] = pathsOf(token);
  const { paths, ...files } = await loadPackFiles(path, answersFor).catch((error) => {
    throw error instanceof NoPack
      ? new Refusal(`${basename(path)} can't be opened. ${error.message}`)
      : error;
  });
  packsSeen.set(token, await seenNow([path, ...paths]));
  const hash = createHash('sha256');
  for (const [name, { length }] of files.pictures) hash.update(`${name} ${length}`);
  for (const { files: sheets, ...rest } of files.levels) {
    hash.update(JSON.stringify(rest));
    for (const { bytes } of sheets) hash.update(bytes);
  }
  const tokens = files.levels.flatMap(({ file }) => {
    const own = [join(path, file), path].find(
      (one) => paths.includes(one) && basename(one) === basename(file),
    );
    return own ? [[file, tokenFor([own])] as const] : [];
  });
  const stored = await (await shelf()).read({ kind: 'pack', paths: [path] });
  return { ...files, stamp: hash.digest('hex'), order: stored?.order ?? [], tokens: new Map(tokens) };
}

export const handlers: Handlers<ShelfCalls> = {
  'shelf.list': handler(z.object({ search: z.string(), limit: z.int().check(z.gte(1)) }), async (query) => {
    const { found, total } = await (await shelf()).list(query);
    return { entries: await Promise.all(found.map(entryOf)), total };
  }),
  'shelf.packs': handler(noPayload, async () =>
    (await (await shelf()).list({ kind: 'pack' })).found.map(({ card }) => card),
  ),
  'shelf.describe': handler(
    z.object({ ...keyFields, card: cardSchema, isOpened: z.boolean() }),
    async ({ card, isOpened, ...key }) => {
      const place = placeOf(key);
      const seen =
        key.kind === 'maze' ? await seenNow(await findLevelFiles(place.paths)) : packsSeen.get(key.token);
      await (await shelf()).change(place, { card, seen }, isOpened ? Date.now() : undefined);
    },
  ),
  'shelf.reorder': handler(
    z.object({ token: tokenSchema, order: z.readonly(z.array(z.string())) }),
    async ({ token, order }) =>
      (await shelf()).change(placeOf({ kind: 'pack', token }), { order }, Date.now()),
  ),
  'shelf.remove': handler(z.object(keyFields), (key) => remove(placeOf(key))),
  'shelf.find': handler(z.object(keyFields), (key) => find(placeOf(key))),
  'shelf.chooseFolder': handler(noPayload, async () => {
    const paths = await chooseToOpen({
      title: 'Open a folder of mazes as a pack',
      properties: ['openDirectory'],
    });
    return paths.length > 0 ? tokenFor(paths) : null;
  }),
  'shelf.mayBePack': handler(tokenSchema, async (token) =>
    (await import('../../core/store/levels/pack-files')).mayBePack(pathsOf(token)[0]),
  ),
  'shelf.packFiles': handler(tokenSchema, packFiles),
};
