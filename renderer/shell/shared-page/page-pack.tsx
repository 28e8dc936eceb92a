import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { packOfPage } from '../../../core/packs/pack';
import type { PageData } from '../../../core/page-format/page-data';
import { amountOf } from '../../../core/runs/result';
import { PackPage } from '../../features/packs/pack-page';
import { type PlayablePack, playableMazes } from '../../features/packs/playable';
import { storedProgress } from '../../features/scores/stored-progress';
import { MazeScreen, type MazeScreenProps } from '../../games/maze/maze-screen';
import { Button } from '../../kit/controls/button';
import { openScreen } from '../../platform/navigation';
import { Meter } from '../../play/meter';
import { ProgressKeeping } from '../../play/progress-keeper';
import { Scorekeeping } from '../../play/scorekeeper';
import { runSaver, SaveRuns, useBestRun } from './saving-runs';
import { TouchPad } from './touch-pad';

const BY_FINGER = matchMedia('(pointer: coarse)').matches;
const HOW = BY_FINGER ? 'Use the arrows, or tap a tile twice.' : 'Use the arrow keys, or click a tile.';

function Best({ maze }: { maze: PageData['mazes'][number] }): JSX.Element | null {
  const best = useBestRun(maze);
  return best ? <Meter label="Best">{amountOf(best)}</Meter> : null;
}

export async function pagePack(page: PageData): Promise<PlayablePack> {
  const goal = page.contest ? 'A contest: fewest moves to the door wins.' : 'Get Doug to the door.';
  return {
    title: page.title,
    mazes: await playableMazes(packOfPage(page).mazes),
    dress: ({ design, title }, index) => ({
      title: design.author ? `${title}, by ${design.author}` : title,
      tip: design.tip ?? `${goal} ${HOW}`,
      forStars: false,
      meters: <Best maze={page.mazes[index]} />,
      banner: <TouchPad />,
    }),
  };
}

export function SharedMaze({ page, ...props }: MazeScreenProps & { page: PageData }): JSX.Element {
  const saver = useMemo(() => runSaver(page), [page]);
  return (
    <Scorekeeping.Provider value={saver}>
      <ProgressKeeping.Provider value={storedProgress}>
        <MazeScreen {...props} />
      </ProgressKeeping.Provider>
    </Scorekeeping.Provider>
  );
}

export function MazeMenu({ page, pack }: { page: PageData; pack: PlayablePack }): JSX.Element {
  return (
    <PackPage
      pack={pack}
      actions={
        <>
          <SaveRuns page={page} />
          <Button kind="quiet" icon="help" label="How to play" onClick={() => openScreen('help', {})} />
          <Button kind="quiet" icon="settings" label="Settings" onClick={() => openScreen('settings', {})} />
        </>
      }
    >
      {page.contest && (
        <p>A contest: win each maze in as few moves as you can, then save your run and send it in.</p>
      )}
    </PackPage>
  );
}
