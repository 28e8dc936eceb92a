import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasGrade, type PupilResult } from '../../../core/marking/pupils/result';
import { feedbackPages } from '../../../core/marking/reports/feedback';
import feedbackStyles from '../../../core/marking/reports/feedback.css?raw';
import type { ReportFormat } from '../../../core/marking/reports/page';
import pageStyles from '../../../core/marking/reports/report.css?raw';
import { usualPaper } from '../../../core/printing/layout';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { withProgress } from '../../kit/controls/with-progress';
import { call, messageOf } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { toast } from '../../platform/toasts';
import { whilePrinting } from '../print/destinations';
import { type ClassMarking, type ClassProps, type ClassView, LANES, type Saved } from './class-marking';
import { fillGradebook } from './gradebook';
import slipStyles from './slips.css?raw';

/** Each page carries the typeface, so a large class's are not all made at once. */
const PAGES_AT_ONCE = 10;

async function saveFeedback(marking: ClassMarking): Promise<Saved> {
  const all = feedbackPages(marking.results());
  const fileNames = all.map(({ fileName }) => fileName);
  const folder = await call('class.chooseFeedbackFolder', { id: marking.id, fileNames });
  if (!folder) return null;
  let saved = 0;
  await withProgress('Saving the pages', async ({ signal, onProgress }) => {
    while (saved < all.length && !signal?.aborted) {
      const pages = all
        .slice(saved, saved + PAGES_AT_ONCE)
        .map(({ fileName, text }) => ({ fileName, text: text() }));
      await call('class.saveFeedback', { token: folder.token, pages });
      saved += pages.length;
      onProgress?.(saved / all.length);
    }
  });
  return [`Saved ${saved < all.length ? `${saved} of ` : ''}${count(all.length, 'page')} in ${folder.name}.`];
}

async function saveUpload(marking: ClassMarking, name: string): Promise<Saved> {
  const zip = await withProgress('Making the pages', ({ signal }) =>
    runJob('handBack', marking.results(), { signal }),
  );
  const saved = zip && (await marking.save('feedback', `${name} - feedback.zip`, zip.bytes));
  return saved ? [`Saved ${saved}, with ${zip.holds}.`, ...zip.notices] : null;
}

async function saveReport(marking: ClassMarking, name: string, format: ReportFormat): Promise<Saved> {
  const content = await runJob('classReport', { format, name, results: marking.results() });
  const saved = await marking.save('page', `${name} - report.${format}`, content);
  return saved ? [`Saved ${saved}.`] : null;
}

/** Every maze that could be read, under its pupil's name. */
export async function printClass(marking: ClassMarking, { name }: ClassView): Promise<null> {
  const pupils = marking.results().filter(({ overview }) => overview?.maze);
  if (pupils.length === 0) throw new Error('There is no maze to print.');
  const levels = await withProgress('Reading the mazes', async ({ signal, onProgress }) => {
    const read = [];
    for (let from = 0; from < pupils.length; from += LANES) {
      const batch = pupils.slice(from, from + LANES).map(async ({ key, label }) => {
        const reading = (await marking.levelOf(key, signal))?.reading;
        if (reading?.ok) return [{ design: reading.design, title: label }];
        toast(`${label} is left out, as their files have changed.`, { tone: 'warning' });
        return [];
      });
      read.push(...(await Promise.all(batch)).flat());
      onProgress?.(from / pupils.length);
    }
    return read;
  });
  if (levels?.length) await (await import('../print/print-level')).printLevels(levels, name);
  return null;
}

export async function shareClass(marking: ClassMarking): Promise<void> {
  const found = await withProgress('Reading the mazes', (options) => marking.mazesToShare(options));
  if (found) await (await import('../sharing/share-dialog')).shareMenu(found);
}

/** A slip is a pupil's feedback page set small, so it tells no more than that does. */
async function saveSlips(results: readonly PupilResult[], name: string): Promise<Saved> {
  const styles = new CSSStyleSheet();
  styles.replaceSync(pageStyles + feedbackStyles + slipStyles);
  const slips = feedbackPages(
    results.filter((one) => one.verdict !== 'missing' || one.comment || hasGrade(one)),
  ).map((page) => {
    const text = page.text();
    const slip = document.createElement('div');
    const root = slip.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styles];
    root.append(new DOMParser().parseFromString(text.slice(text.indexOf('<body>')), 'text/html').body);
    return slip;
  });
  const setup = { title: `${name} - slips`, paper: usualPaper(navigator.language), landscape: false };
  const [saved] = await whilePrinting(slips, () => call('print.pdf', setup));
  return saved ? [`Saved ${saved}, with ${count(slips.length, 'slip')} to cut apart.`] : null;
}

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
    if (lines) setOutcome({ lines, tone: 'saved' });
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

export function HandBackDialog({
  marking,
  view,
  onClose,
}: ClassProps & { onClose: () => void }): JSX.Element {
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
          ...(takesUpload && { 'Save one zip': () => saveUpload(marking, view.name) }),
          'Save the pages': () => saveFeedback(marking),
          'Save slips': () => saveSlips(marking.results(), view.name),
        }}
      >
        A page for each pupil, which names nobody else.{takesUpload && ' The zip goes up in one upload.'}
      </Output>
      <Output
        title="Report"
        actions={{
          'Save a page': () => saveReport(marking, view.name, 'html'),
          'Save CSV': () => saveReport(marking, view.name, 'csv'),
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
