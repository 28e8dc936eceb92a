import type { Choices } from '../../core/marking/decision';
import type { GradebookAnswers } from '../../core/marking/gradebook/choose-column';
import type { Gradebook } from '../../core/marking/gradebook/read-gradebook';
import type { LoadedFile } from '../../core/marking/hand-ins/hand-in';
import type { WorkJob } from '../../core/marking/pupils/mark-work';
import type { PupilResult } from '../../core/marking/pupils/result';
import type { ReportFormat } from '../../core/marking/reports/page';
import type { PackFiles } from '../../core/packs/read-pack';
import type { PuzzleRequest } from '../../core/puzzles/request';
import type { ShareJob } from '../../core/sharing/share-work';
import type { Answers, SheetFile } from '../../core/sheets/reading';
import { type OnProgress, serveJobs } from '../platform/jobs';
import { LEVEL_JOBS } from './level-jobs';

export const JOBS = {
  ...LEVEL_JOBS,
  puzzle: async (request: PuzzleRequest) =>
    (await import('../../core/puzzles/generate')).generatePuzzle(request),

  markWork: async (job: WorkJob) => (await import('../../core/marking/pupils/mark-work')).markWork(job),
  openWork: async ({ files, choices }: { files: readonly LoadedFile[]; choices: Choices }) => {
    const { openWork } = await import('../../core/marking/pupils/open-work');
    return (await openWork(files, choices)).level;
  },
  readPack: async ({ files, ms }: { files: PackFiles; ms: number }, onProgress: OnProgress) => {
    const { readPack } = await import('../../core/packs/read-pack');
    const { shrink } = await import('../features/sharing/small-pictures');
    return readPack(files, { ms, shrink, onProgress });
  },
  picturesNamed: async (files: PackFiles) =>
    (await import('../../core/packs/read-pack')).picturesNamed(files),
  likeliestSketch: async ({ files, answers }: { files: readonly SheetFile[]; answers: Answers }) =>
    (await import('../features/opening/asking/asking-jobs')).likeliestSketch(files, answers),
  isPack: async (files: readonly SheetFile[]) =>
    (await import('../../core/packs/maze-tabs')).holdsSeveralMazes(files),
  shareWork: async (job: ShareJob) => {
    const { shareWork } = await import('../../core/sharing/share-work');
    return shareWork(job, (await import('../features/sharing/small-pictures')).shrink);
  },
  readGradebook: async ({ file, names }: { file: SheetFile; names: readonly string[] }) =>
    (await import('../../core/marking/gradebook/read-gradebook')).readGradebook(file, names),
  fillGradebook: async (asked: {
    gradebook: Gradebook;
    results: readonly PupilResult[];
    answers: GradebookAnswers;
  }) => {
    const { fillGradebook } = await import('../../core/marking/gradebook/fill-gradebook');
    return fillGradebook(asked.gradebook, asked.results, asked.answers);
  },
  handBack: async (results: readonly PupilResult[]) =>
    (await import('../../core/marking/reports/hand-back')).handBack(results),
  classReport: async (asked: { format: ReportFormat; name: string; results: readonly PupilResult[] }) => {
    const { classReport } = await import('../../core/marking/reports/class-report');
    return classReport(asked.format, asked.name, asked.results);
  },
};

type AllJobs = typeof JOBS;

declare module '../platform/jobs' {
  interface Jobs extends AllJobs {}
}

serveJobs(JOBS);
