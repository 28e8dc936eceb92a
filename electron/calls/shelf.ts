import { createHash } from 'node:crypto';
import { basename, dirname, extname, join } from 'node:path';
import * as z from 'zod/mini';
import type { PackOnDisk, ShelfCalls, ShelfCard, ShelfEntry, ShelfKey } from '../../core/bridge/shelf-calls';
import { stat } from '../../core/store/any-names';
import { answersSchema } from '../../core/store/levels/answers-schema';
import { findLevelFiles, findMaze } from '../../core/store/levels/level-files';
import { isListName, isSheetName } from '../../core/store/levels/level-partners';
import type { FoundPack } from '../../core/store/levels/pack-files';
import { cardSchema, kindSchema, type ShelfPlace, type Shelved } from '../../core/store/levels/shelf-store';
import { type Handlers, handler, noPayload } from '../page/handler';
import { pathsOf, tokenFor, tokenSchema } from '../page/tokens';
import { answersFor, rememberAnswers } from '../stored/level-answers';
import { forgetRecent } from '../stored/recent';
import { shelf } from '../stored/shelf';
import { chooseToken, chooseToOpen } from '../window/dialogs';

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
  await shelf.remove(place);
}

async function move(stored: Shelved, path: string, openedAt: number): Promise<void> {
  const [old] = stored.paths;
  const moved = { kind: stored.kind, paths: [path] };
  const [answers, own] = await Promise.all([answersFor(old), answersFor(path)]);
  if (Object.keys(answers).length > 0 && Object.keys(own).length === 0) await rememberAnswers(path, answers);
  await shelf.change(moved, { ...stored, ...moved, seen: undefined }, openedAt);
  if (path !== old) await remove(stored);
}

async function find(place: ShelfPlace): Promise<void> {
  const stored = await shelf.read(place);
  const [old] = place.paths;
  const isFolder = place.kind === 'pack' && !/^\.[a-z]+$/i.test(extname(old));
  const [chosen] = await chooseToOpen({
    title: `Where is ${basename(old)}?`,
    properties: [isFolder ? 'openDirectory' : 'openFile'],
  });
  if (!chosen || !stored) return;
  const path = place.kind === 'maze' ? await findMaze([chosen]) : chosen;
  await move(stored, path, Date.now());
  if (dirname(path) === dirname(old)) return;
  for (const other of (await shelf.list()).found) {
    const [was] = other.paths;
    const now = join(dirname(path), basename(was));
    if (dirname(was) === dirname(old) && !(await changedAt(was)) && (await changedAt(now)))
      await move(other, now, Date.now() - 1000);
  }
}

/** A file that was moved or renamed, and then opened, takes over from its missing entry. */
async function replaceMissingTwin({ kind, paths }: ShelfPlace, card: ShelfCard): Promise<boolean> {
  const boardsOf = ({ stages }: ShelfCard): string => `${stages.map(({ board }) => board).sort()}`;
  if (card.stages.length === 0) return false;
  for (const other of (await shelf.list({ kind })).found) {
    const isTwin = other.paths[0] !== paths[0] && boardsOf(other.card) === boardsOf(card);
    if (!isTwin || (await changedAt(other.paths[0]))) continue;
    await shelf.change({ kind, paths }, { order: other.order, answers: other.answers });
    await remove(other);
    return true;
  }
  return false;
}

export async function packFilesAt(path: string, named: readonly string[] = []): Promise<FoundPack> {
  const { loadPackFiles } = await import('../../core/store/levels/pack-files');
  return loadPackFiles(path, answersFor, named).catch((error) => {
    throw new Error(`${basename(path)} can't be opened. ${error.message}`);
  });
}

async function packFiles({ token, named }: { token: string; named: readonly string[] }): Promise<PackOnDisk> {
  const [path] = pathsOf(token);
  const { paths, picturesThere, ...files } = await packFilesAt(path, named);
  packsSeen.set(token, await seenNow([path, ...paths]));
  const hash = createHash('sha256').update(JSON.stringify([files.answers, picturesThere]));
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
  return {
    ...files,
    stamp: hash.digest('hex'),
    hasPictures: picturesThere.length > 0,
    tokens: new Map(tokens),
  };
}

export const handlers: Handlers<ShelfCalls> = {
  'shelf.list': handler(z.object({ search: z.string(), limit: z.int().check(z.gte(1)) }), async (query) => {
    const { found, total } = await shelf.list(query);
    return { entries: await Promise.all(found.map(entryOf)), total };
  }),
  'shelf.packs': handler(noPayload, async () =>
    (await shelf.list({ kind: 'pack' })).found.map(({ card }) => card),
  ),
  'shelf.describe': handler(
    z.object({ ...keyFields, card: cardSchema, isOpened: z.boolean() }),
    async ({ card, isOpened, ...key }) => {
      const place = placeOf(key);
      const seen =
        key.kind === 'maze' ? await seenNow(await findLevelFiles(place.paths)) : packsSeen.get(key.token);
      const isNew = !(await shelf.read(place))?.card.stages.length;
      await shelf.change(place, { card, seen }, isOpened ? Date.now() : undefined);
      return isNew && replaceMissingTwin(place, card);
    },
  ),
  'shelf.reorder': handler(
    z.object({ token: tokenSchema, order: z.readonly(z.array(z.string())) }),
    ({ token, order }) => shelf.change(placeOf({ kind: 'pack', token }), { order }, Date.now()),
  ),
  'shelf.answer': handler(
    z.object({ token: tokenSchema, place: z.string(), answers: answersSchema }),
    async ({ token, place, answers }) => {
      const pack = placeOf({ kind: 'pack', token });
      const earlier = (await shelf.read(pack))?.answers;
      await shelf.change(pack, { answers: { ...earlier, [place]: answers } }, Date.now());
    },
  ),
  'shelf.addEach': handler(tokenSchema, async (token) => {
    const now = Date.now();
    const mazes = pathsOf(token).filter((path) => isSheetName(basename(path)) && !isListName(basename(path)));
    for (const [age, path] of mazes.entries())
      await shelf.change({ kind: 'maze', paths: [path] }, {}, now - age);
  }),
  'shelf.remove': handler(z.object(keyFields), (key) => remove(placeOf(key))),
  'shelf.find': handler(z.object(keyFields), (key) => find(placeOf(key))),
  'shelf.chooseFolder': handler(noPayload, () =>
    chooseToken({ title: 'Open a folder of mazes as a pack', properties: ['openDirectory'] }),
  ),
  'shelf.mayBePack': handler(tokenSchema, async (token) =>
    (await import('../../core/store/levels/pack-files')).mayBePack(pathsOf(token)[0]),
  ),
  'shelf.packFiles': handler(z.object({ token: tokenSchema, named: z.array(z.string()) }), packFiles),
};
