import type { Assignment } from '../marking/assignment/assignment';
import type { PageData } from '../page-format/page-data';

export interface ShareCalls {
  /** Shows the save dialog. Null if the user cancelled. */
  'share.save'(page: PageData): { name: string; bytes: number } | null;
  /** Likewise. */
  'share.saveWorkshop'(assignment: Assignment | null): { name: string; bytes: number } | null;
}
