import { ACTIONS, type Action, type Binding } from './actions';

/** Only the actions that the player has changed. */
export type KeyChanges = Readonly<Partial<Record<Action, readonly Binding[]>>>;

interface KeyPress {
  readonly code: string;
  readonly key: string;
}

/** These work the menus, so no action can take them. */
const RESERVED_KEY = /^(Escape|Tab|Enter|Control|Alt|AltGraph|Meta|Shift|CapsLock|F\d+|Dead|Unidentified)$/;

export function bindingsOf(changes: KeyChanges, action: Action): readonly Binding[] {
  return changes[action] ?? ACTIONS[action].keys;
}

/** On a keyboard with no Latin letters, a key stands for the letter in its place on QWERTY. */
function letterOf({ code, key }: KeyPress): string {
  const foreign = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (foreign && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

function bindingsMatching(press: KeyPress): Binding[] {
  return [`code:${press.code}`, `key:${letterOf(press)}`];
}

/** A key's place beats its letter, so walking always works. */
export function actionFor(
  changes: KeyChanges,
  actions: readonly Action[],
  press: KeyPress,
): Action | undefined {
  for (const binding of bindingsMatching(press)) {
    const action = actions.find((candidate) => bindingsOf(changes, candidate).includes(binding));
    if (action) return action;
  }
  return undefined;
}

type Rebinding =
  | { readonly ok: true; readonly changes: KeyChanges }
  | { readonly ok: false; readonly takenBy: Action | 'menus' };

/** Puts a key in one of an action's slots, unless a game that has the action already uses that key. `games` lists each game's actions. */
export function rebind(
  changes: KeyChanges,
  action: Action,
  slot: number,
  press: KeyPress,
  games: readonly (readonly Action[])[],
): Rebinding {
  if (RESERVED_KEY.test(press.key) || press.code === '') return { ok: false, takenBy: 'menus' };
  const owners = games
    .filter((actions) => actions.includes(action))
    .map((actions) => actionFor(changes, actions, press));
  const takenBy = owners.find((owner) => owner !== undefined && owner !== action);
  if (takenBy) return { ok: false, takenBy };

  const same = bindingsMatching(press);
  const keys = [...bindingsOf(changes, action)];
  const index = Math.min(slot, keys.length);
  keys[index] = same[0];
  return {
    ok: true,
    changes: { ...changes, [action]: keys.filter((key, at) => at === index || !same.includes(key)) },
  };
}
