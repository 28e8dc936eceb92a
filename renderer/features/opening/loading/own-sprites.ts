import type { PictureFault } from '../../../../core/bridge/level-calls';
import type { Design } from '../../../../core/level/design';
import { cellOf } from '../../../../core/level/level';
import { isBuiltInPicture } from '../../../../core/sheets/find/meanings';
import { MOST_PICTURES, PICTURE_LIMIT } from '../../../../core/sheets/limits';
import { quote } from '../../../../core/text/words';
import { Sprite } from '../../../kit/art/sprite';
import type { OwnSprites } from '../../../kit/maze-art/items';
import { pictureSize } from './picture-size';

/** Enough for a photo from a phone. */
const MOST_PIXELS = 25_000_000;
/** No tile is drawn larger. */
const KEPT_SIDE = 384;

export async function spriteOf(bytes: Uint8Array): Promise<Sprite | PictureFault> {
  try {
    const size = pictureSize(bytes);
    if (!size) return 'damaged';
    if (size.width * size.height > MOST_PIXELS) return 'too large';
    const longer = size.width > size.height ? 'resizeWidth' : 'resizeHeight';
    const shrunk = Math.max(size.width, size.height) > KEPT_SIDE && { [longer]: KEPT_SIDE };
    return new Sprite(
      await createImageBitmap(new Blob([bytes.slice()]), { ...shrunk, resizeQuality: 'high' }),
    );
  } catch {
    return 'damaged';
  }
}

interface OwnPictures {
  readonly sprites: OwnSprites;
  /** In words, for each picture that a built-in one stands in for. */
  readonly faults: readonly string[];
}

const CAUSES: Readonly<Record<PictureFault, string>> = {
  missing: "isn't in the level's folder",
  outside: "lies outside the level's folder",
  damaged: 'is damaged, or is no PNG or JPEG',
  'too large': `is larger than ${PICTURE_LIMIT} or 25 million pixels`,
};

type PictureSource = (url: string) => Promise<Uint8Array | PictureFault>;

/** The pictures that a design's `url` column names. One is unpacked at a time, to bound the memory. */
export async function loadOwnPictures(
  pictureAt: PictureSource,
  design: Design,
  signal?: AbortSignal,
): Promise<OwnPictures> {
  const pieces = [design.start, design.exit, ...design.items];
  const urls = [...new Set(pieces.flatMap(({ url }) => url || []))];
  const byUrl = new Map<string | undefined, Sprite>();
  const faults: string[] = [];
  for (const url of urls.slice(0, MOST_PICTURES)) {
    const found = await pictureAt(url).catch(() => 'missing' as const);
    const sprite = typeof found === 'string' ? found : await spriteOf(found);
    signal?.throwIfAborted();
    if (typeof sprite !== 'string') byUrl.set(url, sprite);
    else if (sprite !== 'missing' || !isBuiltInPicture(url))
      faults.push(`The picture ${quote(url)} ${CAUSES[sprite]}, so the built-in one is shown.`);
  }
  if (urls.length > MOST_PICTURES)
    faults.push(
      `A level can have ${MOST_PICTURES} pictures of its own, so built-in ones are shown from ${quote(urls[MOST_PICTURES])} on.`,
    );
  const sprites = new Map<number, Sprite>();
  for (const piece of pieces) {
    const sprite = byUrl.get(piece.url);
    if (sprite) sprites.set(cellOf(design, piece), sprite);
  }
  return { sprites, faults };
}
