import * as z from 'zod/mini';
import { countSchema, listOf } from '../games/descriptor';
import { MAX_INPUTS, unpackInputs } from '../rules/replay';
import { type Attempt, KEPT_RESTARTS, type Progress } from '../rules/session';

const counts = listOf<number>((count) => Number.isSafeInteger(count) && count >= 0, MAX_INPUTS);

function rises(counts: readonly number[]): boolean {
  return counts.every((count, index) => (index === 0 ? count === 0 : count >= counts[index - 1]));
}

/** So that a win which goes on from it will verify. */
function isSound({ inputs, times, turnStarts, timeMs }: Attempt): boolean {
  return unpackInputs(inputs)?.length === times.length && rises([...times, timeMs]) && rises(turnStarts);
}

const attemptSchema = z
  .object({
    inputs: z.string(),
    times: counts,
    turnStarts: counts,
    timeMs: countSchema,
    assisted: z.boolean(),
  })
  .check(z.refine(isSound));

export const progressSchema: z.ZodMiniType<Progress> = z.object({
  earlier: z.array(attemptSchema).check(z.maxLength(KEPT_RESTARTS)),
  current: z.nullable(attemptSchema),
  undone: listOf<string | null>((turn) => turn === null || typeof turn === 'string', MAX_INPUTS),
});

/** Goes on from `kept`, and lets undo lead back to `other`. */
export function joinProgress(kept: Progress, other: Progress): Progress {
  const earlier = [...kept.earlier, ...(other.current ? [other.current] : other.earlier.slice(-1))];
  const distinct = new Map(earlier.map((attempt) => [attempt.inputs, attempt]));
  distinct.delete(kept.current?.inputs ?? '');
  return { ...kept, earlier: [...distinct.values()].slice(-KEPT_RESTARTS) };
}
