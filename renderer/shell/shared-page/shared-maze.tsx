import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { designOf, type PageData } from '../../../core/page-format/page-data';
import { amountOf } from '../../../core/runs/result';
import { loadOwnPictures } from '../../features/opening/loading/own-sprites';
import { storedProgress } from '../../features/scores/stored-progress';
import { MazeScreen } from '../../games/maze/maze-screen';
import { useLoaded } from '../../kit/controls/use-loaded';
import { openScreen } from '../../platform/navigation';
import { Meter } from '../../play/meter';
import { ProgressKeeping } from '../../play/progress-keeper';
import { Scorekeeping } from '../../play/scorekeeper';
import { runSaver, useBestRun } from './saving-runs';
import { TouchPad } from './touch-pad';

interface SharedMazeProps {
  readonly page: PageData;
  readonly index: number;
}

declare module '../../platform/navigation' {
  interface Screens {
    sharedMaze(): Promise<(props: SharedMazeProps) => JSX.Element>;
  }
}

const BY_FINGER = matchMedia('(pointer: coarse)').matches;
const HOW = BY_FINGER ? 'Use the arrows, or tap a tile twice.' : 'Use the arrow keys, or click a tile.';

export function SharedMaze({ page, index }: SharedMazeProps): JSX.Element {
  const maze = page.mazes[index];
  const design = useMemo(() => designOf(maze), [maze]);
  const pictures = useLoaded((signal) => loadOwnPictures('', design, signal), [design]);
  const saver = useMemo(() => runSaver(page), [page]);
  const best = useBestRun(maze);
  const next = { label: 'Next maze', go: () => openScreen('sharedMaze', { page, index: index + 1 }) };
  return (
    <Scorekeeping.Provider value={saver}>
      <ProgressKeeping.Provider value={storedProgress}>
        <MazeScreen
          design={design}
          title={maze.author ? `${maze.title}, by ${maze.author}` : maze.title}
          par={maze.par ?? undefined}
          ownSprites={pictures?.sprites}
          tip={`${page.contest ? 'A contest: fewest moves to the door wins.' : 'Get Doug to the door.'} ${HOW}`}
          next={index + 1 < page.mazes.length ? next : undefined}
          meters={best && <Meter label="Best">{amountOf(best)}</Meter>}
          banner={<TouchPad />}
        />
      </ProgressKeeping.Provider>
    </Scorekeeping.Provider>
  );
}
