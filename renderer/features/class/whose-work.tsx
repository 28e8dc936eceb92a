// Where the teacher corrects whom the game takes a hand-in to be by.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pupilChoices } from '../../../core/marking/gradebook/match-pupils';
import type { Naming } from '../../../core/marking/hand-ins/name-parts';
import type { PupilResult } from '../../../core/marking/pupils/result';
import type { Roster } from '../../../core/marking/settings';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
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
  /** With the labels of the gradebook's pupils who should get the row's mark, or null if the teacher cancels. */
  readonly done: (pupils: readonly string[] | null) => void;
}

export function WhoseDialog({ roster, result: { label, entries = [] }, done }: WhoseProps): JSX.Element {
  const choices = pupilChoices(roster);
  const given = choices.filter(({ entry }) => entries.some(({ row }) => row === entry.row));
  const [pupils, setPupils] = useState(given.map(({ label }) => label));
  return (
    <Dialog title={`Who gets the mark for ${label}?`} class="whose-dialog" onCancel={() => done(null)}>
      <div class="scrolls">
        {choices.map(({ label }) => (
          <Switch
            key={label}
            label={label}
            on={pupils.includes(label)}
            onChange={(on) => setPupils(on ? [...pupils, label] : pupils.filter((other) => other !== label))}
          />
        ))}
      </div>
      <div class="actions">
        <Button kind="primary" onClick={() => done(pupils)}>
          Give them the mark
        </Button>
        <Button onClick={() => done(null)}>Cancel</Button>
      </div>
    </Dialog>
  );
}
