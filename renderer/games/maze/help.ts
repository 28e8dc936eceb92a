import { EFFECTS, ITEMS } from '../../../core/level/items';
import { byFamily } from '../../../core/level/roles';
import { DEFAULT_SETTINGS } from '../../../core/level/settings';
import { ITEM_PICTURES } from '../../kit/art/item-pictures';
import type { GameHelp } from '../../play/game-kit';

export const HELP: GameHelp = {
  goal: 'Get Doug to the door before his stamina runs out.',
  things: [
    ...byFamily(EFFECTS).map(
      ({ family, members: [effect] }) =>
        [ITEM_PICTURES[effect], family ?? ITEMS[effect].name, ITEMS[effect].help(DEFAULT_SETTINGS)] as const,
    ),
    [ITEM_PICTURES.exit, 'The door', 'You win, even on your last point of stamina.'],
  ],
  rules: [
    `You start with ${DEFAULT_SETTINGS.stamina} stamina, and each step costs 1. Walking into a wall is free. A maze can set its own numbers.`,
    'Each sweet works once, and stepping onto a Snickers, cane or Twizzler costs nothing more.',
    "A jump passes over everything. It can't land on a closed gate, and toffee, ice and arrows don't affect it.",
    'Par is the fewest moves possible. Match it for three stars.',
    'Fewest moves rank first, then time. Undo is free. After a hint or “Show me”, your runs here rank apart for the day, as assisted.',
    'Point at a tile to see the walk there, and click to take it. Drag from Doug to draw your own path.',
    'To use a portal, choose Jump first. In a large maze, drag to look around. The wheel or a pinch zooms.',
  ],
};
