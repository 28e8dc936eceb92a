import type { PictureFault } from '../../../../core/bridge/level-calls';
import { ownPictures } from '../../../../core/bridge/own-pictures';
import type { Design } from '../../../../core/level/design';
import { cellOf } from '../../../../core/level/level';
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

type PictureSource = (url: string) => Promise<Uint8Array | PictureFault>;

/** The pictures that a design's `url` column names. One is unpacked at a time, to bound the memory. */
export async function loadOwnPictures(
  pictureAt: PictureSource,
  design: Design,
  signal?: AbortSignal,
): Promise<OwnPictures> {
  const { byUrl, faults } = await ownPictures(design, async (url) => {
    const found = await pictureAt(url).catch(() => 'missing' as const);
    const sprite = typeof found === 'string' ? found : await spriteOf(found);
    signal?.throwIfAborted();
    return sprite;
  });
  const sprites = new Map<number, Sprite>();
  for (const piece of [design.start, design.exit, ...design.items]) {
    const sprite = byUrl.get(piece.url);
    if (sprite) sprites.set(cellOf(design, piece), sprite);
  }
  return { sprites, faults };
}
