import type { Design } from '../../../core/level/design';
import type { PackMaze } from '../../../core/packs/pack';
import { mazeAfter, type Stage } from '../../../core/packs/progress';
import { designOf, pictureIn } from '../../../core/page-format/page-data';
import type { MazeScreenProps } from '../../games/maze/maze-screen';
import { call } from '../../platform/host';
import { openScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { loadOwnPictures } from '../opening/loading/own-sprites';
import { packProgress } from './pack-progress';

export interface PlayableMaze extends Stage {
  readonly title: string;
  readonly author?: string;
  readonly pictures?: readonly string[];
  design(): Promise<Design>;
}

/** A pack as its screens want it: the campaign, a user's own, or a shared page's. */
export interface PlayablePack {
  readonly title: string;
  readonly mazes: readonly PlayableMaze[];
  /** Adds what is this pack's own to a maze's screen. */
  dress?(props: MazeScreenProps, index: number): Partial<MazeScreenProps>;
}

export function playableMazes(mazes: readonly PackMaze[]): Promise<PlayableMaze[]> {
  return Promise.all(
    mazes.map(async (maze) => ({
      ...maze,
      board: await call('runs.boardOf', { game: 'maze', setup: maze.setup }),
      design: async () => designOf(maze),
    })),
  );
}

/** The screen for one of a pack's mazes, which leads on to the next. */
export async function packMaze(
  pack: PlayablePack,
  index: number,
): Promise<MazeScreenProps & { index: number }> {
  const { title, par, pictures = [], ...maze } = pack.mazes[index];
  const [design, progress] = await Promise.all([
    maze.design(),
    // A data folder that can't be read is no reason not to play.
    packProgress(pack.mazes, players.peek().current).catch(() => undefined),
  ]);
  const { sprites } = await loadOwnPictures(async (url) => pictureIn({ pictures }, url) ?? 'missing', design);
  const after = mazeAfter(pack.mazes, index, progress?.mazes.map(({ stars }) => stars) ?? []);
  const props = {
    design,
    title,
    par: par ?? undefined,
    ownSprites: sprites,
    forStars: true,
    next: after === undefined ? undefined : { label: 'Next maze', go: () => playFromPack(pack, after) },
  };
  return { ...props, ...pack.dress?.(props, index), index };
}

export function playFromPack(pack: PlayablePack, index: number): Promise<void> {
  return openScreen('maze', packMaze(pack, index));
}
