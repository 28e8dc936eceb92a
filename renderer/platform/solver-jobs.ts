import type { Level } from '../../core/level/level';
import type { Input } from '../../core/rules/game';
import type { Drawn } from '../../core/sheets/placement';
import { diagnose } from '../../core/solver/diagnose';
import { generateLevel } from '../../core/solver/generator/generate';
import { hint } from '../../core/solver/hint';

/** Apart from the other jobs, because a shared page carries only these. */
export const SOLVER_JOBS = {
  diagnose: ({ level, ms, drawn }: { level: Level; ms: number; drawn?: Drawn }) =>
    diagnose(level, { ms }, drawn),
  hint: (asked: { level: Level; inputs: readonly Input[]; ms: number; promised?: readonly Input[] }) =>
    hint(asked.level, asked.inputs, { ms: asked.ms }, asked.promised),
  generate: generateLevel,
};
