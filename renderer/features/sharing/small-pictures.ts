import { contextOf, type Sprite } from '../../kit/art/sprite';
import { spriteOf } from '../opening/loading/own-sprites';

/** Sharp on any tile that fits a maze on a screen, and small even for a photo. */
const PICTURE_SIDE = 192;

export async function pngOf(sprite?: Sprite | null): Promise<Uint8Array | null> {
  if (!sprite) return null;
  const canvas = new OffscreenCanvas(PICTURE_SIDE, PICTURE_SIDE);
  sprite.draw(contextOf(canvas), PICTURE_SIDE / 2, PICTURE_SIDE / 2, PICTURE_SIDE);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

export async function shrink(picture: Uint8Array): Promise<Uint8Array | null> {
  const sprite = await spriteOf(picture);
  const small = typeof sprite === 'string' ? null : await pngOf(sprite);
  return small && small.length > picture.length ? picture : small;
}
