import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { KeptAssignment } from '../../../core/bridge/class-calls';
import { Button } from '../../kit/controls/button';
import { reportFailure } from '../../platform/toasts';

/** Without a `name`, they are a whole class's. */
export type Names = Pick<KeptAssignment, 'className'> & Partial<Pick<KeptAssignment, 'name'>>;

interface NamesProps {
  readonly given: Names;
  /** The assignments whose names are taken. */
  readonly others: readonly KeptAssignment[];
  /** Names the assignment for whichever class is typed, until the teacher names it. */
  readonly nameIn?: (className: string) => string;
  readonly action: string;
  /** Set where something else in the dialog is as likely a choice. */
  readonly isPlain?: boolean;
  readonly onDone: (names: Names) => Promise<unknown>;
  readonly onCancel: () => void;
  readonly children?: ComponentChildren;
}

const LONGEST_NAME = 80;

/** Asks for a class's name, and its assignment's. */
export function NamesForm(props: NamesProps): JSX.Element {
  const { given, others, nameIn, action, isPlain, onDone, onCancel, children } = props;
  const [typed, setTyped] = useState(given);
  const classes = useId();
  const sameClass = others.filter(
    (other) => other.className.toLowerCase() === typed.className.trim().toLowerCase(),
  );
  const className = sameClass[0]?.className ?? typed.className.trim();
  const shown = { ...typed, name: typed.name ?? nameIn?.(className) };
  const name = shown.name?.trim();
  const isTaken = sameClass.some((other) => name === undefined || other.name === name);
  const field = (label: string, which: keyof Names): JSX.Element => (
    <label class="class-field">
      {label}
      <input
        dir="auto"
        maxLength={LONGEST_NAME}
        list={which === 'className' ? classes : undefined}
        value={shown[which]}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setTyped({ ...typed, [which]: currentTarget.value })}
      />
    </label>
  );
  return (
    <form
      class="form class-names"
      onSubmit={(event) => {
        event.preventDefault();
        void reportFailure(() => onDone(name ? { className, name } : { className }));
      }}
    >
      {field('Class', 'className')}
      <datalist id={classes}>
        {[...new Set(others.map((other) => other.className))].map((known) => (
          <option key={known} value={known} />
        ))}
      </datalist>
      {name !== undefined && field('Assignment', 'name')}
      {isTaken && (
        <p class="problem" role="alert">
          {name === undefined
            ? `There is already a class ${className}.`
            : `${className} already has an assignment of that name.`}
        </p>
      )}
      {children}
      <div class="actions">
        <Button kind={isPlain ? 'plain' : 'primary'} submit disabled={isTaken || !className || name === ''}>
          {action}
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
