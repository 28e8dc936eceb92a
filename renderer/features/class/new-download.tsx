import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { NewDownload } from '../../../core/bridge/class-calls';
import { type Assignment, totalPoints } from '../../../core/marking/assignment/assignment';
import { maybeSheet } from '../../../core/marking/hand-ins/download';
import type { HandedFile } from '../../../core/marking/hand-ins/hand-in';
import type { ClassSettings } from '../../../core/marking/settings';
import { MOST_STARS } from '../../../core/marking/solving/solving';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { call } from '../../platform/host';
import { openScreen } from '../../platform/navigation';
import { editAssignment } from '../assignment/assignment-form';
import { type Names, NamesForm } from './names-form';
import { chooseMazes } from './set-mazes';
import { NamePart } from './whose-work';

const MOST_OFFERS = 3;
const NAMES_SHOWN = 4;

function unused(name: (number: number) => string, isTaken: (name: string) => boolean, from = 1): string {
  return isTaken(name(from)) ? unused(name, isTaken, from + 1) : name(from);
}

/** `mazes` is empty until the teacher has chosen them. */
type Marking = Pick<ClassSettings, 'assignment' | 'mazes'>;

function MarkedBy({ given, onChange }: { given: Marking; onChange: (given: Marking) => void }): JSX.Element {
  const { assignment = [], mazes } = given;
  const onKeep = async (assignment: Assignment): Promise<void> => onChange({ assignment });
  const setMazes = async (): Promise<void> => onChange({ assignment, mazes: (await chooseMazes()) ?? mazes });
  const checks = `${count(assignment.length, 'check')}, ${count(totalPoints(assignment), 'point')}`;
  const set = mazes?.length
    ? `${count(mazes.length, 'maze')}, ${count(MOST_STARS * mazes.length, 'point')}`
    : 'solving your mazes';
  return (
    <div class="class-field">
      Marked by
      <span class="row">
        <select
          class="spacer"
          aria-label="Marked by"
          value={mazes ? 'runs' : 'mazes'}
          onChange={({ currentTarget }) =>
            onChange({ assignment, mazes: currentTarget.value === 'runs' ? [] : undefined })
          }
        >
          <option value="mazes">{`Their mazes: ${checks}`}</option>
          <option value="runs">{`Their runs: ${set}`}</option>
        </select>
        <Button onClick={() => (mazes ? setMazes() : editAssignment({ assignment, onKeep }))}>
          {mazes?.length === 0 ? 'Choose' : 'Change'}
        </Button>
      </span>
    </div>
  );
}

const maybeRun = ({ own }: HandedFile): boolean => /\.json$/i.test(own);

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
  const pupils = handIns.filter(({ files }) => files.length > 0);
  const withoutSheets = pupils.filter(({ files }) => !files.some(({ own }) => maybeSheet(own)));
  // A screenshot or a PDF could stand for either, so it has no say.
  const areRuns =
    withoutSheets.filter(({ files }) => files.some(maybeRun)).length > pupils.length - withoutSheets.length;
  const [markedBy, setMarkedBy] = useState<Marking>({ assignment, mazes: areRuns ? [] : undefined });
  const isAdding = useRef(false);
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
  const nameIn = (className: string): string =>
    unused(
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
  const start = async (names: Names): Promise<void> => {
    const mazes = markedBy.mazes?.length === 0 ? await chooseMazes() : markedBy.mazes;
    if (mazes !== null) await add({ name: nameIn(names.className), namePart, ...names, ...markedBy, mazes });
  };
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
      {pupils.some(({ files }) => files.some(maybeRun)) && (
        <div class="row">
          <p class="spacer">To watch these runs, put them on the leaderboards.</p>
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
        given={{ className }}
        nameIn={nameIn}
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
