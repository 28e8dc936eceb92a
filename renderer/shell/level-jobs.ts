import { type Design, toLevel } from '../../core/level/design';
import type { Assignment } from '../../core/marking/assignment/assignment';
import { maze } from '../../core/rules/maze/maze';
import type { Answers, SheetFile } from '../../core/sheets/reading';
import type { OldFiles } from '../../core/sheets/write/saved-level';
import { solve } from '../../core/solver/solve';
import type { Verdict } from '../../core/solver/verdict';
import type { OnProgress } from '../platform/jobs';
import { SOLVER_JOBS } from '../platform/solver-jobs';

/** Reading, checking and saving one level: the jobs that the workshop carries. */
export const LEVEL_JOBS = {
  ...SOLVER_JOBS,

  readLevel: async (
    { files, answers }: { files: readonly SheetFile[]; answers: Answers },
    onProgress: OnProgress,
  ) => (await import('../../core/sheets/read/read-level')).readAnswered(files, answers, onProgress),
  saveLevel: async ({ design, old }: { design: Design; old: OldFiles }, onProgress: OnProgress) =>
    (await import('../../core/sheets/write/saved-level')).savedLevel(design, old, onProgress),

  openSheets: async (given: { files: readonly SheetFile[]; known: Answers; tab?: string }) =>
    (await import('../features/opening/asking/asking-jobs')).ASKING_JOBS.open(given),
  offers: async (answers: Answers) =>
    (await import('../features/opening/asking/asking-jobs')).ASKING_JOBS.offers(answers),
  propose: async (answers: Answers) =>
    (await import('../features/opening/asking/asking-jobs')).ASKING_JOBS.propose(answers),
  answersToKeep: async (answers: Answers) =>
    (await import('../features/opening/asking/asking-jobs')).ASKING_JOBS.toKeep(answers),

  findAssignment: async (files: readonly SheetFile[]) =>
    (await import('../../core/marking/assignment/assignment-sheet')).findAssignment(files),
  readAssignment: async (file: SheetFile) =>
    (await import('../../core/marking/assignment/assignment-sheet')).readAssignment(file),
  writeAssignment: async (assignment: Assignment) =>
    (await import('../../core/marking/assignment/assignment-sheet')).assignmentSheet(assignment),
  facts: async ({ design, ms, withAnalysis }: { design: Design; ms: number; withAnalysis: boolean }) => {
    const { factsOf } = await import('../../core/marking/assignment/facts');
    return factsOf(design, solve(maze.start(toLevel(design)), { ms }), { ms }, withAnalysis);
  },
  analyse: async ({ design, verdict, ms }: { design: Design; verdict: Verdict; ms: number }) =>
    (await import('../../core/solver/analysis')).analyse(toLevel(design), verdict, { ms }),
};
