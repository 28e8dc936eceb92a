import type { Assignment } from '../../../core/marking/assignment/assignment';
import { call } from '../../platform/host';
import { toast } from '../../platform/toasts';

/** Answers whether it was saved. */
export async function saveWorkshop(assignment: Assignment | null): Promise<boolean> {
  const saved = await call('share.saveWorkshop', assignment);
  if (saved) toast(`Saved ${saved.name}. Pupils open it in a web browser, and need no app.`);
  return saved !== null;
}
