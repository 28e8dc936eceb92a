import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { messageOf } from '../../platform/host';
import type { ClassMarking, ClassView } from './class-marking';
import { fillGradebook } from './gradebook';
import { printClass, type Saved, saveFeedback, saveReport, saveUpload } from './hand-back';
import { saveSlips } from './slips';

interface OutputProps {
  readonly title: string;
  /** By their buttons' labels. */
  readonly actions: Readonly<Record<string, () => Promise<Saved>>>;
  readonly children: ComponentChildren;
}

/** What came of the last try takes the place of the description, and stays there to be read. */
function Output({ title, actions, children }: OutputProps): JSX.Element {
  const [outcome, setOutcome] = useState<{ lines: readonly string[]; tone: 'saved' | 'wrong' }>();
  const run = async (action: () => Promise<Saved>): Promise<void> => {
    const lines = await action().catch((error) => setOutcome({ lines: [messageOf(error)], tone: 'wrong' }));
    if (!lines) return;
    setOutcome({ lines, tone: 'saved' });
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
  const takesUpload = view.results.some(({ platform }) => platform === 'moodle' || platform === 'canvas');
  const given = marking.dropped.value;
  return (
    <Dialog title="Hand back" class="hand-back" onCancel={onClose}>
      {waiting > 0 && (
        <p class="class-flag is-waiting">{`${count(waiting, 'pupil')} ${waiting === 1 ? 'has' : 'have'} no final mark yet.`}</p>
      )}
      <Output
        title="Gradebook"
        actions={{
          'Fill it in': () => fillGradebook(marking, given),
          ...(given && { 'Choose another': () => fillGradebook(marking) }),
        }}
      >
        {given
          ? `The marks go into a copy of ${given.file.name}.`
          : "Choose your platform's export, or any sheet of names. The marks go into a copy."}
        {view.results.some(({ platform }) => platform === 'moodle') &&
          ' Download a fresh worksheet each time, or Moodle skips the grades that have changed since.'}
      </Output>
      <Output
        title="Feedback"
        actions={{
          ...(takesUpload && { 'Save one zip': () => saveUpload(marking, view) }),
          'Save the pages': () => saveFeedback(marking, view),
          'Save slips': () => saveSlips(marking.results(), view.name),
        }}
      >
        A page for each pupil, which names nobody else.{takesUpload && ' The zip goes up in one upload.'}
      </Output>
      <Output
        title="Report"
        actions={{
          'Save a page': () => saveReport(marking, view, 'html'),
          'Save CSV': () => saveReport(marking, view, 'csv'),
        }}
      >
        Everyone's results, for you.
      </Output>
      {!view.mazes && (
        <Output title="Worksheets" actions={{ 'Print the mazes': () => printClass(marking, view) }}>
          One PDF of all the mazes, with the answers at the back.
        </Output>
      )}
      <div class="actions">
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
