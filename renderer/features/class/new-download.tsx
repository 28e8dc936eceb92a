import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ClassSettings, NewDownload } from '../../../core/bridge/class-calls';
import { type Assignment, totalPoints } from '../../../core/marking/assignment/assignment';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { call } from '../../platform/host';
import { openScreen } from '../../platform/navigation';
import { editAssignment } from '../assignment/assignment-form';
import { type Names, NamesForm } from './names-form';
import { NamePart } from './whose-work';

const MOST_OFFERS = 3;
const NAMES_SHOWN = 4;

function unused(name: (number: number) => string, isTaken: (name: string) => boolean, from = 1): string {
  return isTaken(name(from)) ? unused(name, isTaken, from + 1) : name(from);
}

type Marking = Pick<ClassSettings, 'assignment'>;

function MarkedBy({ given, onChange }: { given: Marking; onChange: (given: Marking) => void }): JSX.Element {
  const { assignment = [] } = given;
  const onKeep = async (assignment: Assignment): Promise<void> => onChange({ assignment });
  return (
    <div class="class-field">
      Marked by
      <span class="row">
        <span class="spacer">{`${count(assignment.length, 'check')}, ${count(totalPoints(assignment), 'point')}`}</span>
        <Button onClick={() => editAssignment({ assignment, onKeep })}>Change</Button>
      </span>
    </div>
  );
}

export interface Arrival extends NewDownload {
  readonly token: string;
  /** The assignment that the teacher chose it for. */
  readonly into?: string;
  readonly namePart?: number;
  /** The one that the teacher made last. */
  readonly assignment: Assignment;
}

interface ArrivalProps {
  readonly arrival: Arrival;
  readonly onNamePart: (namePart: number) => Promise<void>;
  readonly onClose: () => void;
}

/** Asks what a download is. Its likeness to a kept assignment only orders the answers. */
export function NewDownloadDialog({ arrival, onNamePart, onClose }: ArrivalProps): JSX.Element {
  const { token, into, handIns, naming, namePart, kept, assignment } = arrival;
  const [markedBy, setMarkedBy] = useState<Marking>({ assignment });
  const isAdding = useRef(false);
  const pupils = handIns.filter(({ files }) => files.length > 0);
  const isMost = (shared: number, of: number): boolean =>
    shared > 0 && 2 * shared >= Math.min(of, pupils.length);
  const offers = kept
    .filter(({ id, known, handIns }) => (into ? id === into : isMost(known, handIns)))
    .slice(0, MOST_OFFERS);
  const className =
    (offers[0] ?? kept.find(({ named, handIns }) => isMost(named, handIns)))?.className ??
    unused(
      (number) => (number > 1 ? `${arrival.name} ${number}` : arrival.name),
      (name) => kept.some((one) => one.className === name),
    );
  const name = unused(
    (number) => `Assignment ${number}`,
    (name) => kept.some((one) => one.className === className && one.name === name),
  );
  const open = async (id: string): Promise<void> => {
    onClose();
    await openScreen('markedClass', { id });
  };
  const add = async (to: string | ClassSettings): Promise<void> => {
    if (isAdding.current) return;
    isAdding.current = true;
    await call('class.add', { token, to })
      .then(open)
      .finally(() => (isAdding.current = false));
  };
  const start = (names: Names): Promise<void> => add({ name, namePart, ...names, ...markedBy });
  const runs = pupils.flatMap(({ files }) => files).filter(({ own }) => /\.json$/i.test(own));
  const shown = pupils.slice(0, NAMES_SHOWN).map(({ name }) => name);
  return (
    <Dialog
      title={offers.length > 0 ? 'Is this later work?' : 'A new assignment'}
      class="new-download"
      onCancel={onClose}
    >
      <p class="cut-short">
        <strong>{count(pupils.length, 'hand-in')}:</strong> {shown.join(', ')}
        {pupils.length > shown.length && '…'}
      </p>
      {runs.length > 0 && (
        <div class="row">
          <p class="spacer">{count(runs.length, 'file')} here may be recorded runs.</p>
          <Button
            icon="import"
            onClick={async () => (await import('../scores/import-runs')).importRuns({ token })}
          >
            Import the runs
          </Button>
        </div>
      )}
      {offers.map(({ id, className, name, known, unchanged, hasFiles }) => {
        const counts = { unchanged, changed: known - unchanged, new: pupils.length - known };
        const isNothingNew = hasFiles && unchanged === pupils.length;
        return (
          <Button
            key={id}
            kind={into ? 'primary' : 'plain'}
            icon={isNothingNew ? 'open' : 'import'}
            onClick={() => (isNothingNew ? open(id) : add(id))}
          >
            <span class="cut-short">{`${isNothingNew ? 'Open' : 'Add to'} ${className}, ${name}`}</span>{' '}
            <small>
              {Object.entries(counts)
                .flatMap(([word, times]) => (times > 0 ? `${times} ${word}` : []))
                .join(', ')}
            </small>
          </Button>
        );
      })}
      {offers.length > 0 && <h3>Or is it a new assignment?</h3>}
      <NamesForm
        given={{ className, name }}
        others={kept}
        action="Mark it"
        isPlain={offers.length > 0}
        onDone={start}
        onCancel={onClose}
      >
        <NamePart naming={naming} onChange={onNamePart} />
        <MarkedBy given={markedBy} onChange={setMarkedBy} />
      </NamesForm>
    </Dialog>
  );
}
