import type { Design } from '../level/design';
import { isBuiltInPicture } from '../sheets/find/meanings';
import { MOST_PICTURES, PICTURE_LIMIT } from '../sheets/limits';
import type { LevelRead, Message } from '../sheets/reading';
import { quote } from '../text/words';
import type { PictureFault } from './level-calls';

const CAUSES: Readonly<Record<PictureFault, string>> = {
  missing: "isn't in the level's folder",
  outside: "lies outside the level's folder",
  damaged: 'is damaged, or is no PNG or JPEG',
  'too large': `is larger than ${PICTURE_LIMIT} or 25 million pixels`,
};

/** Loads the pictures that a design names, one at a time, and says why a built-in one stands in for any. */
export async function ownPictures<Picture extends object>(
  { start, exit, items }: Design,
  load: (url: string) => Promise<Picture | PictureFault>,
): Promise<{ byUrl: ReadonlyMap<string | undefined, Picture>; faults: string[] }> {
  const urls = [...new Set([start, exit, ...items].flatMap(({ url }) => url || []))];
  const byUrl = new Map<string, Picture>();
  const faults: string[] = [];
  for (const url of urls.slice(0, MOST_PICTURES)) {
    const found = await load(url);
    if (typeof found !== 'string') byUrl.set(url, found);
    else if (found !== 'missing' || !isBuiltInPicture(url))
      faults.push(`The picture ${quote(url)} ${CAUSES[found]}, so the built-in one is shown.`);
  }
  if (urls.length > MOST_PICTURES)
    faults.push(
      `A level can have ${MOST_PICTURES} pictures of its own, so built-in ones are shown from ${quote(urls[MOST_PICTURES])} on.`,
    );
  return { byUrl, faults };
}

/** A level's warnings, followed by its pictures' faults. */
export function warningsWith({ sources, warnings }: LevelRead, faults: readonly string[]): Message[] {
  const { file, sheet } = sources.find(({ kind }) => kind === 'items') ?? sources[0];
  return [...warnings, ...faults.map((message) => ({ file, sheet, message }))];
}
