import { candyHome } from '../../core/store/home';
import { type ShelfPlace, ShelfStore } from '../../core/store/levels/shelf-store';
import { notify } from '../page/page';
import { addRecent, recentLevels } from './recent';

export const shelf = new ShelfStore(candyHome(), notify);

// Earlier releases kept only the recent files. If this fails, the next launch tries again.
shelf.adopt(recentLevels()).catch(() => {});

/** Puts a maze first on the shelf and among the recent files. Its own file comes first in `paths`. */
export async function noteOpened(paths: readonly string[], title: string): Promise<void> {
  const place: ShelfPlace = { kind: 'maze', paths };
  const card = { stages: [], ...(await shelf.read(place))?.card, title };
  // A level still opens where the shelf can't be written.
  await shelf.change(place, { card, seen: undefined }, Date.now()).catch(() => {});
  await addRecent(paths, title);
}
