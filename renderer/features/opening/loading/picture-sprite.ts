import type { PictureFault } from '../../../../core/bridge/level-calls';
import { Sprite } from '../../../kit/art/sprite';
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
