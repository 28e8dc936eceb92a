import * as z from 'zod/mini';
import { assignmentSchema } from '../../core/marking/settings';
import { storedFile } from './stored-files';

/** The assignment that a new class starts from. */
export const lastAssignment = storedFile(
  'assignment',
  1,
  z.object({ checks: z.optional(assignmentSchema) }),
  {},
);
