import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BASE_GAMES, GAME_IDS, GAME_NAMES, modesOf } from '../../../core/games/names';
import { ACTION_NAMES, ACTIONS, type Action } from '../../../core/preferences/actions';
import { bindingsOf, rebind } from '../../../core/preferences/bindings';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { bindingName } from '../../kit/input/key-names';
import { actionsOf, PAD_LAYOUTS } from '../../kit/input/pad-layout';
import { changePreferences, preferences } from '../../platform/preferences';

const LEAST_SLOTS = 2;
const EACH_GAMES_ACTIONS = GAME_IDS.map((game) => actionsOf(PAD_LAYOUTS[game]));

function groupOf(action: Action): string {
  const games = BASE_GAMES.filter((base) => modesOf(base).some((game) => action in PAD_LAYOUTS[game]));
  return games.length === BASE_GAMES.length
    ? 'Every game'
    : games.map((game) => GAME_NAMES[game]).join(' and ');
}

const GROUPS = [...new Set(ACTION_NAMES.map(groupOf))];

function KeyCapture({ action, slot, done }: { action: Action; slot: number; done: () => void }): JSX.Element {
  const [conflict, setConflict] = useState('');
  useLayoutEffect(() => {
    const capture = (event: KeyboardEvent): void => {
      if (['Escape', 'Tab', 'Enter'].includes(event.key)) return;
      event.preventDefault();
      const result = rebind(preferences.peek().keys, action, slot, event, EACH_GAMES_ACTIONS);
      if (result.ok) {
        changePreferences({ keys: result.changes });
        done();
      } else {
        const owner =
          result.takenBy === 'menus'
            ? 'kept for the menus'
            : `already used for “${ACTIONS[result.takenBy].label}”`;
        setConflict(`That key is ${owner}. Press another.`);
      }
    };
    window.addEventListener('keydown', capture, { capture: true });
    return () => window.removeEventListener('keydown', capture, { capture: true });
  }, [action, slot, done]);
  return (
    <Dialog title={`Press a key for “${ACTIONS[action].label}”`} onCancel={done}>
      <p role="alert" class={conflict ? 'problem' : 'soft'}>
        {conflict || 'Escape keeps the key that it has.'}
      </p>
      <div class="actions">
        <Button onClick={done}>Cancel</Button>
      </div>
    </Dialog>
  );
}

function ActionKeys({ action }: { action: Action }): JSX.Element {
  const names = bindingsOf(preferences.value.keys, action).map(bindingName);
  const slots = Array.from({ length: Math.max(LEAST_SLOTS, names.length) }, (_, slot) => slot);
  const { label } = ACTIONS[action];
  return (
    <li>
      <span class="spacer">{label}</span>
      {slots.map((slot) => (
        <Button
          key={slot}
          label={`${label}, key ${slot + 1}: ${names[slot] ?? 'none'}`}
          onClick={() =>
            prompt<void>((done) => <KeyCapture action={action} slot={slot} done={() => done()} />)
          }
        >
          {names[slot]}
        </Button>
      ))}
    </li>
  );
}

export function KeySettings(): JSX.Element {
  return (
    <section class="panel on-cream form" aria-labelledby="keys-heading">
      <div class="row">
        <h2 id="keys-heading" class="spacer">
          Keys
        </h2>
        <Button icon="restart" onClick={() => changePreferences({ keys: {} })}>
          Reset the keys
        </Button>
      </div>
      <div class="key-groups">
        {GROUPS.map((group) => (
          <div key={group}>
            <h3>{group}</h3>
            <ul>
              {ACTION_NAMES.filter((action) => groupOf(action) === group).map((action) => (
                <ActionKeys key={action} action={action} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
