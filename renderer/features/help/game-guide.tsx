import type { JSX } from 'preact';
import { ACTIONS } from '../../../core/preferences/actions';
import { bindingsOf } from '../../../core/preferences/bindings';
import { bindingName, padButtonName } from '../../kit/input/key-names';
import { actionsOf, type PadLayout } from '../../kit/input/pad-layout';
import { preferences } from '../../platform/preferences';
import type { GameHelp } from '../../play/game-kit';
import './help.css';

function ControlsTable({ layout }: { layout: PadLayout }): JSX.Element {
  return (
    <table class="table">
      <thead>
        <tr>
          <th>Action</th>
          <th>Keys</th>
          <th>Gamepad</th>
        </tr>
      </thead>
      <tbody>
        {actionsOf(layout).map((action) => (
          <tr key={action}>
            <td>{ACTIONS[action].label}</td>
            <td>
              <span class="key-hint">
                {bindingsOf(preferences.value.keys, action).map((binding) => (
                  <kbd key={binding} class="key">
                    {bindingName(binding)}
                  </kbd>
                ))}
              </span>
            </td>
            <td>{padButtonName(layout, action)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rules({ goal, things, rules }: GameHelp): JSX.Element {
  return (
    <section class="panel on-cream form">
      <h2>{goal}</h2>
      <ul class="things">
        {things.map(([picture, name, does]) => (
          <li key={name}>
            <img src={picture} alt="" />
            <strong>{name}</strong>
            <span class="soft">{does}</span>
          </li>
        ))}
      </ul>
      <ul class="rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </section>
  );
}

/** One game's rules beside its controls. */
export function GameGuide({ help, layout }: { help: GameHelp; layout: PadLayout }): JSX.Element {
  return (
    <div class="help">
      <Rules {...help} />
      <section class="panel" aria-label="Controls">
        <ControlsTable layout={layout} />
      </section>
    </div>
  );
}
