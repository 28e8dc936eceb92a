// Where the teacher corrects whom the game takes a hand-in to be by.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pupilChoices } from '../../../core/marking/gradebook/match-pupils';
import type { Roster } from '../../../core/marking/gradebook/read-gradebook';
import type { Naming } from '../../../core/marking/hand-ins/name-parts';
import type { PupilResult } from '../../../core/marking/pupils/result';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { Switch } from '../../kit/controls/switch';
import { reportFailure } from '../../platform/toasts';

interface NamePartProps {
  readonly naming?: Naming;
  readonly onChange: (namePart: number) => Promise<unknown>;
}

/** Shows by one example which part of a file's or a folder's name is taken for the pupil. */
export function NamePart({ naming, onChange }: NamePartProps): JSX.Element | null {
  if (!naming) return null;
  return (
    <label class="class-field class-name-part">
      Pupil's name
      <select
        value={naming.isClose ? '' : naming.chosen}
        onChange={({ currentTarget }) => reportFailure(() => onChange(Number(currentTarget.value)))}
      >
        {naming.isClose && (
          <option value="" disabled>
            Choose which part
          </option>
        )}
        {naming.parts.map((part, place) => (
          <option key={place} value={place + 1}>
            {`The part like “${part}”`}
          </option>
        ))}
        <option value={0}>The name as it stands</option>
      </select>
    </label>
  );
}

interface WhoseProps {
  readonly roster: Roster;
  readonly result: PupilResult;
  readonly done: (refs: readonly string[] | null) => void;
}

function WhoseDialog({ roster, result: { label, entries = [] }, done }: WhoseProps): JSX.Element {
  const choices = pupilChoices(roster);
  const [refs, setRefs] = useState(
    choices.filter(({ entry }) => entries.some(({ row }) => row === entry.row)).map(({ ref }) => ref),
  );
  return (
    <Dialog title={`Who gets the mark for ${label}?`} class="whose-dialog" onCancel={() => done(null)}>
      <div class="scrolls">
        {choices.map(({ ref, label }) => (
          <Switch
            key={ref}
            label={label}
            on={refs.includes(ref)}
            onChange={(on) => setRefs(on ? [...refs, ref] : refs.filter((other) => other !== ref))}
          />
        ))}
      </div>
      <div class="actions">
        <Button kind="primary" onClick={() => done(refs)}>
          Give them the mark
        </Button>
        <Button onClick={() => done(null)}>Cancel</Button>
      </div>
    </Dialog>
  );
}

/** The `ref` of each of the gradebook's pupils who should get a row's mark. Null if the teacher cancels. */
export function askWhoseWork(roster: Roster, result: PupilResult): Promise<readonly string[] | null> {
  return prompt((done) => <WhoseDialog roster={roster} result={result} done={done} />);
}
