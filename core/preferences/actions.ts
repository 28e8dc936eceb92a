import { GAME_IDS, type GameId } from '../rules/game';

/**
 * `code:KeyW` is a key's place on the keyboard, so that WASD keeps its shape on any layout.
 * `key:u` is the letter on it, for shortcuts that are remembered by their letter.
 */
export type Binding = `code:${string}` | `key:${string}`;

interface ActionInfo {
  readonly label: string;
  readonly games: readonly GameId[];
  readonly keys: readonly Binding[];
}

const WALKING_GAMES: readonly GameId[] = ['maze', 'chase'];

export const ACTIONS = {
  up: { label: 'Up', games: WALKING_GAMES, keys: ['code:KeyW', 'code:ArrowUp'] },
  left: { label: 'Left', games: WALKING_GAMES, keys: ['code:KeyA', 'code:ArrowLeft'] },
  down: { label: 'Down', games: WALKING_GAMES, keys: ['code:KeyS', 'code:ArrowDown'] },
  right: { label: 'Right', games: WALKING_GAMES, keys: ['code:KeyD', 'code:ArrowRight'] },
  portal: { label: 'Aim a portal', games: ['maze'], keys: ['code:Space'] },
  undo: { label: 'Undo', games: ['maze'], keys: ['key:u', 'code:Backspace'] },
  redo: { label: 'Redo', games: ['maze'], keys: ['key:y'] },
  hint: { label: 'Hint', games: ['maze'], keys: ['key:h'] },
  describe: { label: 'Look around', games: ['maze'], keys: ['key:l'] },
  zoomIn: { label: 'Zoom in', games: ['maze'], keys: ['key:+', 'key:='] },
  zoomOut: { label: 'Zoom out', games: ['maze'], keys: ['key:-'] },
  faster: { label: 'Faster', games: ['runner'], keys: ['key:f', 'code:ArrowRight'] },
  slower: { label: 'Slower', games: ['runner'], keys: ['key:b', 'code:ArrowLeft'] },
  jump: { label: 'Jump', games: ['runner'], keys: ['key:j', 'code:Space', 'code:ArrowUp'] },
  restart: { label: 'Restart', games: GAME_IDS, keys: ['key:r'] },
  pause: { label: 'Pause', games: GAME_IDS, keys: ['key:p'] },
  mute: { label: 'Mute', games: GAME_IDS, keys: ['key:m'] },
} as const satisfies Record<string, ActionInfo>;

export type Action = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

export function actionsOf(game: GameId): Action[] {
  return ACTION_NAMES.filter((action) => (ACTIONS[action].games as readonly GameId[]).includes(game));
}
