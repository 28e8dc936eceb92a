import type { GameId } from '../../../core/games/names';
import { ACTION_NAMES, type Action } from '../../../core/preferences/actions';

/** The standard gamepad's buttons, in its own order. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Select',
  'Start',
  'L3',
  'R3',
  'up',
  'down',
  'left',
  'right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** The actions that a game has, each with its gamepad buttons. Their keys are the player's choice. */
export type PadLayout = Readonly<Partial<Record<Action, readonly PadButton[]>>>;

export const EVERY_GAME: PadLayout = { restart: ['Select'], pause: ['Start'], mute: [] };
const WALKING: PadLayout = { ...EVERY_GAME, up: ['up'], left: ['left'], down: ['down'], right: ['right'] };

export const PAD_LAYOUTS: Readonly<Record<GameId, PadLayout>> = {
  maze: {
    ...WALKING,
    plan: ['RT'],
    portal: ['A'],
    undo: ['B'],
    redo: ['X'],
    hint: ['Y'],
    describe: ['LT'],
    zoomIn: ['RB'],
    zoomOut: ['LB'],
  },
  chase: WALKING,
  waves: WALKING,
  runner: { ...EVERY_GAME, faster: ['RB', 'right'], slower: ['LB', 'left'], jump: ['A', 'up'] },
  rush: { ...EVERY_GAME, jump: ['A', 'up'] },
};

export function actionsOf(layout: PadLayout): Action[] {
  return ACTION_NAMES.filter((action) => action in layout);
}

export function actionOfButton(layout: PadLayout, button: PadButton): Action | undefined {
  return ACTION_NAMES.find((action) => layout[action]?.includes(button));
}
