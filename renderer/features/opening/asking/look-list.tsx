import type { ComponentChildren, JSX } from 'preact';
import { sameTopic, type Topic } from '../../../../core/asking/proposal';
import { listedLooks } from '../../../../core/asking/sheet-cells';
import type { LookRole } from '../../../../core/sheets/reading';
import { capitalised, quote } from '../../../../core/text/words';
import type { Asking, StepProps } from './asking';
import { lookName, Meaning, RolePicture, roleName, Swatch } from './swatches';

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

/** Everything that can be changed: each look and own item with its meaning, and the two ends. */
export function LookList({ asking, proposal }: StepProps): JSX.Element {
  const { drawing, guessed, ownNames } = proposal;
  const chip = (topic: Topic, name: string, one: Pick<LookRole, 'look' | 'typed' | 'role'>): JSX.Element => (
    <Chip key={JSON.stringify(topic)} asking={asking} topic={topic} label={`${name}: ${roleName(one.role)}`}>
      <Swatch {...one} />
      <Meaning role={one.role} />
    </Chip>
  );
  return (
    <div class="look-row">
      <fieldset class="look-list" aria-label="What each look means">
        {listedLooks(drawing?.looks ?? []).map((one) =>
          chip({ about: 'look', look: one.look }, capitalised(lookName(one)), one),
        )}
        {[...new Set(ownNames)].map((name) =>
          chip({ about: 'effect', name }, quote(name), {
            look: { text: name },
            typed: name,
            role: guessed.effects?.[name],
          }),
        )}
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
