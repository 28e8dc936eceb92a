// Apart from Doug's, as each picture takes a tenth of a megabyte, and only mazes have items.
import { ITEM_PICTURES, OPEN_PICTURES } from './item-pictures';
import { loadSprites } from './sprite';

export const [ITEM_SPRITES, OPEN_SPRITES] = await Promise.all([
  loadSprites(ITEM_PICTURES),
  loadSprites<string>(OPEN_PICTURES),
]);
