import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  columnOrQuestion,
  type GradebookAnswers,
  rosterOf,
} from '../../../core/marking/gradebook/choose-column';
import { entriesNamed, matchPupils } from '../../../core/marking/gradebook/match-pupils';
import type { Gradebook, GradeColumn } from '../../../core/marking/gradebook/read-gradebook';
import type { SheetFile } from '../../../core/sheets/reading';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { ask, prompt } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { toast } from '../../platform/toasts';
import type { ClassMarking } from './class-marking';
import type { Saved } from './hand-back';

function readGradebook(marking: ClassMarking, file: SheetFile): Promise<Gradebook> {
  return runJob('readGradebook', { file, names: marking.results().map(({ name }) => name) });
}

/** Another class's gradebook would add all its pupils to this one, as missing. */
function listsAnyone(marking: ClassMarking, gradebook: Gradebook): boolean {
  const handedIn = marking.results().filter(({ verdict }) => verdict !== 'missing');
  const parts = marking.view.peek()?.naming?.parts ?? [];
  return matchPupils(gradebook, handedIn).size > 0 || parts.flatMap(entriesNamed(gradebook)).length > 0;
}

const listsNobody = ({ name }: SheetFile): Error =>
  new Error(`${name} fits none of these hand-ins. Is it for another class or assignment?`);

/** Reads the teacher's gradebook, and adds its missing pupils to the class. */
export async function chooseGradebook(marking: ClassMarking): Promise<Gradebook | null> {
  const file = await call('class.chooseSheet', 'gradebook');
  if (!file) return null;
  const gradebook = await readGradebook(marking, file);
  if (!listsAnyone(marking, gradebook)) throw listsNobody(file);
  marking.dropped.value = undefined;
  await marking.setRoster(rosterOf(gradebook));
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
  marking.dropped.value = gradebook;
  await marking.setRoster(rosterOf(gradebook));
  toast(`${file.name} lists ${count(gradebook.entries.length, 'pupil')}. Choose Hand back to fill it in.`);
  return true;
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
  done: (answers: GradebookAnswers | null) => void;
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
          <Button kind="primary" icon="plus" disabled={!name.trim()} onClick={() => done({ column: name })}>
            Add it
          </Button>
        </div>
      )}
      {columns.map((column) => (
        <Button key={column.column} onClick={() => done({ column: column.heading })}>
          {columnText(column)}
        </Button>
      ))}
      <Button kind="quiet" onClick={() => done(null)}>
        Cancel
      </Button>
    </Dialog>
  );
}

interface OutOfProps {
  readonly question: string;
  readonly done: (answers: GradebookAnswers | null) => void;
}

function OutOfDialog({ question, done }: OutOfProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const outOf = Number(typed.replace(',', '.'));
  return (
    <Dialog title="Out of what?" onCancel={() => done(null)}>
      <p class="dialog-text">{question}</p>
      <form
        class="form"
        onSubmit={(event) => {
          event.preventDefault();
          done({ outOf });
        }}
      >
        <label class="class-field">
          Out of
          <input
            inputMode="decimal"
            size={4}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <div class="actions">
          <Button kind="primary" submit disabled={!(outOf > 0 && Number.isFinite(outOf))}>
            Fill it in
          </Button>
          <Button onClick={() => done(null)}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}

/** Asks what isn't plain. Null if the teacher cancels. */
async function answersFor(
  gradebook: Gradebook,
  total: number,
  given: GradebookAnswers,
): Promise<GradebookAnswers | null> {
  const found = columnOrQuestion(gradebook, given, total);
  // A plain sheet's new column is the teacher's to name, and they may have one waiting.
  const isOpen = gradebook.platform === 'none' && !given.column;
  if (!('about' in found) && !isOpen) return given;
  if ('about' in found && found.about === 'unlocked') {
    const answers = Object.fromEntries(
      gradebook.worksheet?.yes.map((word) => [word, `“${word}” means yes`]) ?? [],
    );
    const unlocked = await ask({ title: 'Are the grades locked?', message: found.text, answers });
    return unlocked ? { ...given, unlocked } : null;
  }
  const more = await prompt<GradebookAnswers | null>((done) =>
    'about' in found && found.about === 'outOf' && !isOpen ? (
      <OutOfDialog question={found.text} done={done} />
    ) : (
      <ColumnDialog gradebook={gradebook} done={done} />
    ),
  );
  return more && answersFor(gradebook, total, { ...given, ...more });
}

export async function fillGradebook(marking: ClassMarking, given?: Gradebook): Promise<Saved> {
  const gradebook = given ?? (await chooseGradebook(marking));
  const answers = gradebook && (await answersFor(gradebook, marking.results()[0].outOf, {}));
  if (!gradebook || !answers) return null;
  await marking.setRoster(rosterOf(gradebook, answers));
  const results = marking.results();
  const filled = await runJob('fillGradebook', { gradebook, results, answers });
  const name = `${gradebook.file.name.replace(/\.\w+$/, '')} - filled.${filled.extension}`;
  const handle = marking.view.peek()?.handle;
  const saved = await call('class.save', { handle, kind: 'gradebook', name, content: filled.bytes });
  if (!saved) return null;
  return [`Saved ${saved}, with ${count(filled.filled, 'mark')} in "${filled.column}".`, ...filled.notices];
}
