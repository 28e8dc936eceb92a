import type { Effect } from '../../../core/level/items';
import { cellOf, type Level, type Point } from '../../../core/level/level';
import { ITEM_RULES } from '../../../core/rules/maze/item-rules';
import { ITEM_SPRITES, OPEN_SPRITES } from '../art/item-sprites';
import type { Sprite } from '../art/sprite';
import { centreOf, eachCell, type Viewport, visibleCells } from '../canvas/viewport';

/** An author's own pictures, by cell number. */
export type OwnSprites = ReadonlyMap<number, Sprite>;

export const NO_OWN_SPRITES: OwnSprites = new Map();

/** Both ends, and each item that `itemAt` says is there. What `keys` have opened looks open, whatever its own picture. */
export function drawItems(
  context: CanvasDrawImage,
  level: Level,
  view: Viewport,
  own: OwnSprites,
  itemAt: (cell: number) => Effect | undefined = (cell) => level.items.get(cell),
  keys: readonly Effect[] = [],
): void {
  const draw = (at: Point, builtIn: Sprite, sprite = own.get(cellOf(level, at)) ?? builtIn): void => {
    const { x, y } = centreOf(view, at);
    sprite.draw(context, x, y, view.unit);
  };
  const opened = (effect: Effect): Sprite | undefined =>
    ITEM_RULES[effect].admits?.(null, keys) ? OPEN_SPRITES[effect] : undefined;
  draw(level.start, ITEM_SPRITES.start);
  draw(level.exit, ITEM_SPRITES.exit);
  eachCell(visibleCells(level, view), (x, y) => {
    const effect = itemAt(y * level.width + x);
    if (effect) draw({ x, y }, ITEM_SPRITES[effect], opened(effect));
  });
}
