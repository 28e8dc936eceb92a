import { isEarlierOutput } from '../../core/store/levels/level-folders';
import { CannotSave, checkOutputs, type Guard, problemLine } from '../../core/store/outputs';
import { fail } from './output';

export const guardOf = (inputs: ReadonlySet<string>): Guard => ({
  inputs,
  wayOn: 'Choose another name, or add --force to replace it.',
});

/**
 * Before any marking, so that a wrong name costs no time. An earlier report, or whatever has the name of the filled
 * gradebook (`out`), is judged only when the new one is saved, since the two may prove to be the same.
 */
export async function checkBeforeMarking(
  reports: readonly string[],
  guard: Guard,
  { force, out }: { readonly force?: boolean; readonly out?: string },
): Promise<void> {
  const planned = out ? [{ path: out, force: true }] : [];
  for (const path of reports) planned.push({ path, force: force || (await isEarlierOutput(path)) });
  await checkOutputs(planned, guard);
}

/** Says what could not be saved. Any other error goes on. */
export function failToSave(error: unknown): undefined {
  if (!(error instanceof CannotSave)) throw error;
  return fail(error.problems.map(problemLine));
}
