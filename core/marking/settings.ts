import * as z from 'zod/mini';
import { mazeSchema } from '../page-format/page-data';
import { CHECK_NAMES } from './assignment/assignment';

export const assignmentSchema = z.readonly(
  z.array(
    z.object({
      check: z.enum(CHECK_NAMES),
      least: z.optional(z.int()),
      most: z.optional(z.int()),
      points: z.number(),
    }),
  ),
);

/** A pupil as a gradebook lists them. */
export type GradebookEntry = Readonly<z.infer<typeof entrySchema>>;
const entrySchema = z.object({
  row: z.int(),
  name: z.string(),
  id: z.optional(z.string()),
  /** User names and addresses, which a download may have in place of the name. */
  logins: z.optional(z.array(z.string())),
  group: z.optional(z.string()),
  isDraft: z.optional(z.boolean()),
  /** They are excused, or their grade is locked. */
  takesNoMark: z.optional(z.boolean()),
});

/** Who is in the class. */
export type Roster = Readonly<z.infer<typeof rosterSchema>>;
const rosterSchema = z.object({
  /** `none` is any other sheet with a column of names. Only that kind can take a new column. */
  platform: z.enum(['moodle', 'canvas', 'none']),
  entries: z.readonly(z.array(entrySchema)),
});

/** What the teacher sets for one assignment of one class. */
export type ClassSettings = Readonly<z.infer<typeof settingsSchema>>;
export const settingsSchema = z.object({
  className: z.string(),
  /** The assignment's. */
  name: z.string(),
  /** Only one that an earlier release stored may have none. */
  assignment: z.optional(assignmentSchema),
  /** With these, the pupils' runs are marked, and the checks don't apply. */
  mazes: z.optional(z.readonly(z.array(z.pick(mazeSchema, { title: true, setup: true, par: true })))),
  /** From the gradebook that was given last. */
  roster: z.optional(rosterSchema),
  /** Which part of a name the teacher says is the pupil, as `Naming.chosen`. */
  namePart: z.optional(z.int()),
  /** Set until the teacher has been told that drawings are read otherwise than when it was marked. */
  isReadAnew: z.optional(z.boolean()),
  /** It can be brought back until it is erased. */
  isDeleted: z.optional(z.boolean()),
});
