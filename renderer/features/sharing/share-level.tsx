import { toLevel } from '../../../core/level/design';
import { cellOf } from '../../../core/level/level';
import { doubtAbout, sharedMaze } from '../../../core/sharing/shared-maze';
import { prompt } from '../../kit/controls/prompts';
import { withProgress } from '../../kit/controls/with-progress';
import { runJob, SOLVER_MS } from '../../platform/jobs';
import type { TitledDesign } from '../../play/level-actions';
import { ShareDialog } from './share-dialog';
import { pngOf } from './small-pictures';

export async function shareLevel(level: TitledDesign): Promise<void> {
  const { design, ownSprites } = level;
  const verdict = await withProgress('Finding par', ({ signal }) =>
    runJob('diagnose', { level: toLevel(design), ms: SOLVER_MS }, { signal }),
  );
  if (!verdict) return;
  const maze = await sharedMaze(level, verdict, (piece) => pngOf(ownSprites?.get(cellOf(design, piece))));
  const doubt = doubtAbout(verdict);
  await prompt<void>((done) => (
    <ShareDialog title="Share this maze" mazes={[maze]} done={() => done()}>
      {doubt && <p class="problem">{doubt}</p>}
    </ShareDialog>
  ));
}
