import * as z from 'zod/mini';
import type { Answers } from '../sheets/reading';

/** The stamp of the work that the teacher had before them. */
const work = z.string();
/** Kept whole, as the reader takes only the answers that fit its questions. */
const answers = z.custom<Answers>((value) => typeof value === 'object' && value !== null);

/** What the teacher has decided about one pupil. */
export type Decision = Readonly<z.infer<typeof decisionSchema>>;
export const decisionSchema = z.object({
  /** The `own` path of the maze that counts, in place of the latest. */
  maze: z.optional(z.string()),
  /** The `handed` stamp of the files that it was chosen among. */
  among: z.optional(z.string()),
  /** To the reader's questions, by the `own` path of the maze. */
  answers: z.optional(z.record(z.string(), answers)),
  /** By each check's key. */
  checks: z.optional(z.record(z.string(), z.object({ met: z.boolean(), work }))),
  mark: z.optional(z.object({ points: z.number(), outOf: z.number(), work })),
  comment: z.optional(z.string()),
  /** For an earlier release's comment, it is the pupil's stamp in the `ClassIdentity`. */
  commentOn: z.optional(work),
  /** The label of each of the gradebook's pupils who get this mark, in place of those whom the game finds. */
  pupils: z.optional(z.readonly(z.array(z.string()))),
});

/** By each pupil's key. */
export type Decisions = Readonly<Record<string, Decision>>;

/** The part of a decision that changes how the files are read. */
export type Choices = Pick<Decision, 'maze' | 'answers'>;

/** One thing that a teacher does. Null takes a decision back. */
export type TeacherAction =
  | { readonly maze: string | null }
  | { readonly answers: Answers | null }
  | { readonly check: string; readonly met: boolean | null }
  | { readonly points: number | null }
  | { readonly comment: string }
  | { readonly pupils: readonly string[] | null }
  /** The chosen maze, changed mark, comment and settled checks stand, though the work or the total has changed. */
  | { readonly confirm: true };

/** What the teacher sees while deciding. */
interface Seen {
  readonly work: string;
  readonly outOf: number;
  /** The mark as it stands. */
  readonly points: number;
  readonly maze?: string;
  /** Missing while the pupil is being marked again. */
  readonly handed?: string;
}

function withEntry<Value>(
  record: Readonly<Record<string, Value>> = {},
  key: string,
  value?: Value,
): Record<string, Value> {
  const others = Object.entries(record).filter(([other]) => other !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
}

export function changed(
  decision: Decision,
  change: TeacherAction,
  { work, outOf, points, maze = '', handed = decision.among }: Seen,
): Decision {
  if ('maze' in change) return { ...decision, maze: change.maze ?? undefined, among: handed };
  if ('comment' in change) return { ...decision, comment: change.comment || undefined, commentOn: work };
  if ('pupils' in change) return { ...decision, pupils: change.pupils ?? undefined };
  if ('answers' in change)
    return { ...decision, answers: withEntry(decision.answers, maze, change.answers ?? undefined) };
  if ('check' in change) {
    const settled = change.met === null ? undefined : { met: change.met, work };
    return { ...decision, checks: withEntry(decision.checks, change.check, settled) };
  }
  if ('points' in change) {
    if (change.points === null) return { ...decision, mark: undefined };
    if (!(Number.isFinite(change.points) && change.points >= 0))
      throw new RangeError('A mark is a number, 0 or more.');
    return { ...decision, mark: { points: change.points, outOf, work } };
  }
  const checks = Object.entries(decision.checks ?? {}).map(([key, { met }]) => [key, { met, work }]);
  return {
    ...decision,
    among: handed,
    commentOn: work,
    checks: Object.fromEntries(checks),
    mark: decision.mark && { points, outOf, work },
  };
}
