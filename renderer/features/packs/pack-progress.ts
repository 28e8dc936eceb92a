import { type PackProgress, progressOf, type Stage } from '../../../core/packs/progress';
import { call } from '../../platform/host';

export async function packProgress(stages: readonly Stage[], player: string): Promise<PackProgress> {
  const [bests, unfinished] = await Promise.all([
    call('runs.bestMoves', { player, boards: stages.map(({ board }) => board) }),
    call('progress.unfinished', player),
  ]);
  return progressOf(stages, bests, unfinished);
}
