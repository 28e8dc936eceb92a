import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Gradebook, GradeColumn } from '../../../core/marking/gradebook/read-gradebook';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { messageOf } from '../../platform/host';
import type { ClassMarking, ClassView } from './class-marking';
import {
  chooseGradebook,
  printClass,
  type Saved,
  saveFeedback,
  saveGradebook,
  saveReport,
} from './hand-back';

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

async function fillGradebook(marking: ClassMarking, view: ClassView, given?: Gradebook): Promise<Saved> {
  const gradebook = given ?? (await chooseGradebook(marking));
  if (!gradebook) return null;
  const { platform, columns } = gradebook;
  const mustChoose = platform === 'none' || (platform === 'canvas' && columns.length > 0);
  const column = mustChoose
    ? await prompt<string | null>((done) => <ColumnDialog gradebook={gradebook} done={done} />)
    : undefined;
  return column === null ? null : saveGradebook(marking, view, gradebook, column);
}

interface OutputProps {
  readonly title: string;
  /** By their buttons' labels. */
  readonly actions: Readonly<Record<string, () => Promise<Saved>>>;
  readonly onSaved: () => Promise<void>;
  readonly children: ComponentChildren;
}

/** What came of the last try takes the place of the description, and stays there to be read. */
function Output({ title, actions, onSaved, children }: OutputProps): JSX.Element {
  const [outcome, setOutcome] = useState<{ lines: readonly string[]; tone: 'saved' | 'wrong' }>();
  const run = async (action: () => Promise<Saved>): Promise<void> => {
    const lines = await action().catch((error) => setOutcome({ lines: [messageOf(error)], tone: 'wrong' }));
    if (!lines) return;
    setOutcome({ lines, tone: 'saved' });
    await onSaved();
  };
  return (
    <section class="class-output" aria-label={title}>
      <div>
        <h3>{title}</h3>
        <div role="status" class={outcome && `is-${outcome.tone}`}>
          {outcome ? outcome.lines.map((line) => <p key={line}>{line}</p>) : children}
        </div>
      </div>
      {Object.entries(actions).map(([label, action]) => (
        <Button key={label} onClick={() => run(action)}>
          {label}
        </Button>
      ))}
    </section>
  );
}

interface HandBackProps {
  readonly marking: ClassMarking;
  readonly view: ClassView;
  readonly onClose: () => void;
}

export function HandBackDialog({ marking, view, onClose }: HandBackProps): JSX.Element {
  const waiting = view.results.filter(({ waitsFor }) => waitsFor).length;
  const given = marking.dropped.value;
  const onSaved = (): Promise<void> => marking.store();
  return (
    <Dialog title="Hand back" class="hand-back" onCancel={onClose}>
      {waiting > 0 && (
        <p class="class-flag is-waiting">{`${count(waiting, 'pupil')} ${waiting === 1 ? 'has' : 'have'} no final mark yet.`}</p>
      )}
      <Output
        title="Gradebook"
        actions={{
          'Fill it in': () => fillGradebook(marking, view, given),
          ...(given && { 'Choose another': () => fillGradebook(marking, view) }),
        }}
        onSaved={onSaved}
      >
        {given
          ? `The marks go into a copy of ${given.file.name}.`
          : "Choose your platform's export, or any sheet of names. The marks go into a copy."}
      </Output>
      <Output
        title="Feedback"
        actions={{ 'Save the pages': () => saveFeedback(marking, view) }}
        onSaved={onSaved}
      >
        A page for each pupil, which names nobody else.
      </Output>
      <Output
        title="Report"
        actions={{
          'Save a page': () => saveReport(marking, view, 'html'),
          'Save CSV': () => saveReport(marking, view, 'csv'),
        }}
        onSaved={onSaved}
      >
        Everyone's results, for you.
      </Output>
      <Output
        title="Worksheets"
        actions={{ 'Print the mazes': () => printClass(marking, view) }}
        onSaved={onSaved}
      >
        One PDF of all the mazes, with the answers at the back.
      </Output>
      <div class="actions">
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
