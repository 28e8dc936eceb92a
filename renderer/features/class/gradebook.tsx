import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { matchPupils } from '../../../core/marking/gradebook/match-pupils';
import type { Gradebook, GradeColumn } from '../../../core/marking/gradebook/read-gradebook';
import type { SheetFile } from '../../../core/sheets/reading';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { toast } from '../../platform/toasts';
import type { ClassMarking, ClassView } from './class-marking';
import type { Saved } from './hand-back';

function readGradebook(marking: ClassMarking, file: SheetFile): Promise<Gradebook> {
  return runJob('readGradebook', { file, names: marking.results().map(({ name }) => name) });
}

/** Another class's gradebook would add all its pupils to this one, as missing. */
function listsAnyone(marking: ClassMarking, gradebook: Gradebook): boolean {
  const handedIn = marking.results().filter(({ verdict }) => verdict !== 'missing');
  return matchPupils(gradebook, handedIn).size > 0;
}

const listsNobody = ({ name }: SheetFile): Error =>
  new Error(`${name} lists none of these pupils, by id or by exactly their name.`);

/** Reads the teacher's gradebook, and adds its missing pupils to the class. */
export async function chooseGradebook(marking: ClassMarking): Promise<Gradebook | null> {
  const file = await call('class.chooseSheet', 'gradebook');
  if (!file) return null;
  const gradebook = await readGradebook(marking, file);
  if (!listsAnyone(marking, gradebook)) throw listsNobody(file);
  await marking.setGradebook(gradebook);
  return gradebook;
}

/** Does the same for a dropped file, and answers false if it is no gradebook. */
export async function takeGradebook(marking: ClassMarking, file: SheetFile, token: string): Promise<boolean> {
  const gradebook = await readGradebook(marking, file).catch(() => undefined);
  if (!gradebook) return false;
  if (!listsAnyone(marking, gradebook)) {
    // A list of items has a column of names too.
    if (gradebook.platform === 'none') return false;
    throw listsNobody(file);
  }
  await call('class.guardGradebook', token);
  await marking.setGradebook(gradebook, true);
  toast(`${file.name} lists ${count(gradebook.entries.length, 'pupil')}. Choose Hand back to fill it in.`);
  return true;
}

async function saveGradebook(
  marking: ClassMarking,
  { handle }: ClassView,
  gradebook: Gradebook,
  column?: string,
): Promise<Saved> {
  const filled = await runJob('fillGradebook', { gradebook, results: marking.results(), column });
  const name = `${gradebook.file.name.replace(/\.\w+$/, '')} - filled.${filled.extension}`;
  const saved = await call('class.save', { handle, kind: 'gradebook', name, content: filled.bytes });
  if (!saved) return null;
  return [`Saved ${saved}, with ${count(filled.filled, 'mark')} in "${filled.column}".`, ...filled.notices];
}

function columnText({ heading, outOf, filled }: GradeColumn): string {
  return [heading, outOf && `out of ${outOf}`, filled > 0 && `has ${count(filled, 'mark')}`]
    .filter(Boolean)
    .join(', ');
}

function ColumnDialog({
  gradebook,
  done,
}: {
  gradebook: Gradebook;
  done: (column: string | null) => void;
}): JSX.Element {
  const { columns, platform } = gradebook;
  const [name, setName] = useState(columns.some(({ heading }) => heading === 'Maze') ? '' : 'Maze');
  return (
    <Dialog title="Which column gets the marks?" class="column-dialog" onCancel={() => done(null)}>
      {platform === 'none' && (
        <div class="row">
          <label class="class-field">
            A new one
            <input value={name} onInput={({ currentTarget }) => setName(currentTarget.value)} />
          </label>
          <Button kind="primary" icon="plus" disabled={!name.trim()} onClick={() => done(name)}>
            Add it
          </Button>
        </div>
      )}
      {columns.map((column) => (
        <Button key={column.column} onClick={() => done(column.heading)}>
          {columnText(column)}
        </Button>
      ))}
      <Button kind="quiet" onClick={() => done(null)}>
        Cancel
      </Button>
    </Dialog>
  );
}

export async function fillGradebook(
  marking: ClassMarking,
  view: ClassView,
  given?: Gradebook,
): Promise<Saved> {
  const gradebook = given ?? (await chooseGradebook(marking));
  if (!gradebook) return null;
  const { platform, columns } = gradebook;
  const mustChoose = platform === 'none' || (platform === 'canvas' && columns.length > 0);
  const column = mustChoose
    ? await prompt<string | null>((done) => <ColumnDialog gradebook={gradebook} done={done} />)
    : undefined;
  return column === null ? null : saveGradebook(marking, view, gradebook, column);
}
