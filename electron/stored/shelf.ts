import { candyHome } from '../../core/store/home';
import { type ShelfPlace, ShelfStore } from '../../core/store/levels/shelf-store';
import { notify } from '../page/page';
import { addRecent, recentLevels } from './recent';

const store = new ShelfStore(candyHome(), notify);

/** Earlier releases kept only the recent files. */
async function adoptRecent(): Promise<void> {
  const now = Date.now();
  for (const [age, { paths, title }] of (await recentLevels()).entries()) {
    const place: ShelfPlace = { kind: 'maze', paths };
    if (!(await store.read(place))) await store.change(place, { card: { title, stages: [] } }, now - 1 - age);
  }
}

let adopted: Promise<void> | undefined;

export async function shelf(): Promise<ShelfStore> {
  // The next launch tries again.
  adopted ??= adoptRecent().catch(() => {});
  await adopted;
  return store;
}

/** Puts a maze first on the shelf and among the recent files. Its own file comes first in `paths`. */
export async function noteOpened(paths: readonly string[], title: string): Promise<void> {
  const place: ShelfPlace = { kind: 'maze', paths };
  const card = { stages: [], ...(await (await shelf()).read(place))?.card, title };
  // A level still opens where the shelf can't be written.
  await store.change(place, { card, seen: undefined }, Date.now()).catch(() => {});
  await addRecent(paths, title);
}
