import type { ReportFormat } from '../../../core/marking/reports/page';
import { count } from '../../../core/text/words';
import { withProgress } from '../../kit/controls/with-progress';
import { call } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { toast } from '../../platform/toasts';
import { type ClassMarking, type ClassView, LANES } from './class-marking';

/** What to tell the teacher, or null if they cancelled. */
export type Saved = readonly string[] | null;

/** Each page carries the typeface, so a large class's are not all made at once. */
const PAGES_AT_ONCE = 10;

export async function saveFeedback(marking: ClassMarking, { handle }: ClassView): Promise<Saved> {
  const { feedbackPages } = await import('../../../core/marking/reports/feedback');
  const all = feedbackPages(marking.results());
  const folder = await call('class.chooseFeedbackFolder', {
    handle,
    fileNames: all.map(({ fileName }) => fileName),
  });
  if (!folder) return null;
  let saved = 0;
  await withProgress('Saving the pages', async ({ signal, onProgress }) => {
    while (saved < all.length && !signal?.aborted) {
      const pages = all
        .slice(saved, saved + PAGES_AT_ONCE)
        .map(({ fileName, text }) => ({ fileName, text: text() }));
      await call('class.saveFeedback', { handle, token: folder.token, pages });
      saved += pages.length;
      onProgress?.(saved / all.length);
    }
  });
  return [`Saved ${saved < all.length ? `${saved} of ` : ''}${count(all.length, 'page')} in ${folder.name}.`];
}

export async function saveUpload(marking: ClassMarking, { handle, name }: ClassView): Promise<Saved> {
  const zip = await withProgress('Making the pages', ({ signal }) =>
    runJob('handBack', marking.results(), { signal }),
  );
  if (!zip) return null;
  const saved = await call('class.save', {
    handle,
    kind: 'feedback',
    name: `${name} - feedback.zip`,
    content: zip.bytes,
  });
  return saved ? [`Saved ${saved}, with ${zip.holds}.`, ...zip.notices] : null;
}

export async function saveReport(
  marking: ClassMarking,
  { handle, name }: ClassView,
  format: ReportFormat,
): Promise<Saved> {
  const content = await runJob('classReport', { format, name, results: marking.results() });
  const saved = await call('class.save', {
    handle,
    kind: 'page',
    name: `${name} - report.${format}`,
    content,
  });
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
