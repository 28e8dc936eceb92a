import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  columnOrQuestion,
  type GradebookAnswers,
  type GradebookQuestion,
  rosterOf,
} from '../../../core/marking/gradebook/choose-column';
import { entriesNamed, matchPupils } from '../../../core/marking/gradebook/match-pupils';
import type { Gradebook, GradeColumn } from '../../../core/marking/gradebook/read-gradebook';
import type { SheetFile } from '../../../core/sheets/reading';
import { numberIn } from '../../../core/sheets/sheet';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { toast } from '../../platform/toasts';
import type { ClassMarking, Saved } from './class-marking';

function readGradebook(marking: ClassMarking, file: SheetFile): Promise<Gradebook> {
  return runJob('readGradebook', { file, names: marking.results().map(({ name }) => name) });
}

/** Another class's gradebook would add all its pupils to this one, as missing. */
function listsAnyone(marking: ClassMarking, gradebook: Gradebook): boolean {
  const handedIn = marking.results().filter(({ verdict }) => verdict !== 'missing');
  const parts = marking.view.peek()?.naming?.parts ?? [];
  return matchPupils(gradebook, handedIn).size > 0 || parts.flatMap(entriesNamed(gradebook)).length > 0;
}

async function join(marking: ClassMarking, gradebook: Gradebook, isDropped: boolean): Promise<Gradebook> {
  if (!listsAnyone(marking, gradebook))
    throw new Error(
      `${gradebook.file.name} fits none of these hand-ins. Is it for another class or assignment?`,
    );
  marking.dropped.value = isDropped ? gradebook : undefined;
  await marking.setRoster(rosterOf(gradebook));
  return gradebook;
}

/** Reads the teacher's gradebook, and adds its missing pupils to the class. */
export async function chooseGradebook(marking: ClassMarking): Promise<Gradebook | null> {
  const file = await call('class.chooseSheet', 'gradebook');
  return file && join(marking, await readGradebook(marking, file), false);
}

/** Does the same for a dropped file, and answers false if it is no gradebook. */
export async function takeGradebook(marking: ClassMarking, file: SheetFile, token: string): Promise<boolean> {
  const gradebook = await readGradebook(marking, file).catch(() => undefined);
  // A list of items has a column of names too.
  if (!gradebook || (gradebook.platform === 'none' && !listsAnyone(marking, gradebook))) return false;
  await call('class.guardGradebook', token);
  await join(marking, gradebook, true);
  toast(`${file.name} lists ${count(gradebook.entries.length, 'pupil')}. Choose Hand back to fill it in.`);
  return true;
}

interface Question {
  readonly title: string;
  readonly text?: string;
  /** `read` gives nothing for a text that is no answer. */
  readonly field?: {
    label: string;
    start?: string;
    action: string;
    read(typed: string): GradebookAnswers | false;
  };
  readonly choices?: readonly (readonly [label: string, GradebookAnswers])[];
}

function QuestionDialog(props: Question & { done: (answers: GradebookAnswers | null) => void }): JSX.Element {
  const { title, text, field, choices, done } = props;
  const [typed, setTyped] = useState(field?.start ?? '');
  const answers = field?.read(typed);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (answers) done(answers);
  };
  return (
    <Dialog title={title} class="gradebook-question" onCancel={() => done(null)}>
      {text && <p class="dialog-text">{text}</p>}
      {field && (
        <form class="row" onSubmit={submit}>
          <label class="class-field">
            {field.label}
            <input value={typed} onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
          </label>
          <Button kind="primary" submit disabled={!answers}>
            {field.action}
          </Button>
        </form>
      )}
      {choices?.map(([label, chosen], index) => (
        <Button key={index} onClick={() => done(chosen)}>
          {label}
        </Button>
      ))}
      <Button kind="quiet" onClick={() => done(null)}>
        Cancel
      </Button>
    </Dialog>
  );
}

function columnText({ heading, outOf, filled }: GradeColumn): string {
  const facts = [outOf && `out of ${outOf}`, filled > 0 && `has ${count(filled, 'mark')}`];
  return [heading, ...facts.filter(Boolean)].join(', ');
}

function questionOf(
  { columns, platform, worksheet }: Gradebook,
  { about, text }: GradebookQuestion,
): Question {
  if (about === 'unlocked') {
    const choices = worksheet?.yes.map((unlocked) => [`“${unlocked}” means yes`, { unlocked }] as const);
    return { title: 'Are the grades locked?', text, choices };
  }
  if (about === 'outOf') {
    const read = (typed: string, outOf = numberIn(typed) ?? 0): GradebookAnswers | false =>
      outOf > 0 && { outOf };
    return { title: 'Out of what?', text, field: { label: 'Out of', action: 'Fill it in', read } };
  }
  const start = columns.some(({ heading }) => heading === 'Maze') ? '' : 'Maze';
  const read = (column: string): GradebookAnswers | false => !!column.trim() && { column };
  return {
    title: 'Which column gets the marks?',
    field: platform === 'none' ? { label: 'A new one', start, action: 'Add it', read } : undefined,
    choices: columns.map((column) => [columnText(column), { column: column.heading }]),
  };
}

export async function fillGradebook(marking: ClassMarking, given?: Gradebook): Promise<Saved> {
  const gradebook = given ?? (await chooseGradebook(marking));
  if (!gradebook) return null;
  let answers: GradebookAnswers = {};
  for (;;) {
    // A plain sheet's new column is the teacher's to name, and they may have one waiting.
    const asked =
      gradebook.platform === 'none' && !answers.column
        ? ({ about: 'column', text: '' } as const)
        : columnOrQuestion(gradebook, answers, marking.results()[0].outOf);
    if (!('about' in asked)) break;
    const question: Question = questionOf(gradebook, asked);
    const more = await prompt<GradebookAnswers | null>((done) => (
      <QuestionDialog {...question} done={done} />
    ));
    if (!more) return null;
    answers = { ...answers, ...more };
  }
  await marking.setRoster(rosterOf(gradebook, answers));
  const filled = await runJob('fillGradebook', { gradebook, results: marking.results(), answers });
  const name = `${gradebook.file.name.replace(/\.\w+$/, '')} - filled.${filled.extension}`;
  const saved = await marking.save('gradebook', name, filled.bytes);
  return saved ? [`Saved ${saved}, with ${filled.holds}.`, ...filled.notices] : null;
}
