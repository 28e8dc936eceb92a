import type { ComponentChildren, JSX } from 'preact';
import { type Proposal, sameTopic, type Topic } from '../../../../core/asking/proposal';
import { listedLooks } from '../../../../core/asking/sheet-cells';
import type { Role } from '../../../../core/sheets/reading';
import { capitalised, quote } from '../../../../core/text/words';
import { Icon } from '../../../kit/controls/icon';
import type { Asking } from './asking';
import { lookName, RolePicture, roleName, Swatch } from './swatches';

const UNUSED = 'Not used';
const MOVES = { start: 'Move Doug', exit: 'Move door' };

interface ChipProps {
  readonly asking: Asking;
  readonly topic: Topic;
  readonly label: string;
  readonly children: ComponentChildren;
}

function Chip({ asking, topic, label, children }: ChipProps): JSX.Element {
  const isChosen = sameTopic(asking.topic.value, topic);
  const isGuess = asking.isOpen(topic);
  return (
    <button
      type="button"
      class="look-chip"
      aria-label={isGuess ? `${label} (a guess)` : label}
      aria-pressed={isChosen}
      onClick={() => asking.choose(isChosen ? undefined : topic)}
    >
      {children}
      {isGuess && <span class="guess-mark">?</span>}
    </button>
  );
}

function Meaning({ role }: { role?: Role }): JSX.Element {
  return (
    <>
      <Icon shape="next" />
      {role && <RolePicture role={role} />}
      {role ? roleName(role) : UNUSED}
    </>
  );
}

/** Everything that can be changed: each look and own item with its meaning, and the two ends. */
export function LookList({ asking, proposal }: { asking: Asking; proposal: Proposal }): JSX.Element {
  const { drawing, guessed, ownNames } = proposal;
  return (
    <div class="look-row">
      <fieldset class="look-list" aria-label="What each look means">
        {listedLooks(drawing?.looks ?? []).map((one) => {
          const name = capitalised(lookName(one));
          const label = `${name}: ${one.role ? roleName(one.role) : UNUSED}`;
          return (
            <Chip
              key={JSON.stringify(one.look)}
              asking={asking}
              topic={{ about: 'look', look: one.look }}
              label={label}
            >
              <Swatch {...one} />
              <Meaning role={one.role} />
            </Chip>
          );
        })}
        {[...new Set(ownNames)].map((name) => {
          const role = guessed.effects?.[name];
          const label = `${quote(name)}: ${role ? roleName(role) : UNUSED}`;
          return (
            <Chip key={name} asking={asking} topic={{ about: 'effect', name }} label={label}>
              <Swatch look={{ text: name }} typed={name} />
              <Meaning role={role} />
            </Chip>
          );
        })}
      </fieldset>
      {drawing &&
        (['start', 'exit'] as const).map((end) => (
          <Chip key={end} asking={asking} topic={{ about: end }} label={MOVES[end]}>
            <RolePicture role={end} />
            {MOVES[end]}
          </Chip>
        ))}
    </div>
  );
}
