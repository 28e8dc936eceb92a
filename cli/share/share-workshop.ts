import { join, resolve } from 'node:path';
import { readAssignment } from '../../core/marking/assignment/assignment-sheet';
import { messageLine } from '../../core/sheets/reading';
import { identitiesOnDisk } from '../../core/store/any-names';
import { loadSheetFiles } from '../../core/store/levels/level-files';
import { saveOutputs } from '../../core/store/outputs';
import { workshopText } from '../../core/store/page-file';
import { count, withCommas } from '../../core/text/words';
import { fail, type OutputOptions, print } from '../support/output';
import { failToSave, guardOf } from '../support/saving';

interface WorkshopOptions extends OutputOptions {
  readonly out: string;
  readonly assignment?: string;
  readonly force?: boolean;
}

/** `candy share --workshop` */
export async function shareWorkshop(options: WorkshopOptions): Promise<void> {
  const { out, force } = options;
  const inputs = options.assignment ? [options.assignment] : [];
  const { files, problems } = await loadSheetFiles(inputs);
  const reading = files.length > 0 ? await readAssignment(files[0]) : undefined;
  if (reading?.ok === false) problems.push(...reading.problems);
  if (problems.length > 0) return fail(["The assignment can't be used.", ...problems.map(messageLine)]);
  const assignment = reading?.ok ? reading.assignment : null;
  const text = await workshopText(join(import.meta.dirname, '..'), assignment);
  try {
    await saveOutputs([{ path: out, content: () => text, force }], guardOf(await identitiesOnDisk(inputs)));
  } catch (error) {
    return failToSave(error);
  }
  const bytes = Buffer.byteLength(text);
  return print(options, { page: resolve(out), bytes, assignment }, () => [
    `Saved ${out}: a workshop with ${assignment ? count(assignment.length, 'check') : 'no assignment'}, ${withCommas(Math.ceil(bytes / 1000))} kB. Pupils open it in any web browser.`,
  ]);
}
