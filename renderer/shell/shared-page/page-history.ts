import { type PlayablePack, packMaze } from '../../features/packs/playable';
import { goHome, openFromHome, stack } from '../../platform/navigation';

/**
 * Gives the page two entries in the browser's history: its first screen, and whatever is open over that.
 * The second names the open maze, so a reload finds it again.
 */
export async function followHistory(pack: PlayablePack): Promise<void> {
  let isGoingBack = false;
  const showEntry = (): Promise<void> => {
    const index = history.state?.maze;
    return pack.mazes[index] ? openFromHome('maze', packMaze(pack, index)) : goHome();
  };
  const noteScreens = (): void => {
    if (isGoingBack) return;
    const [, open] = stack.peek();
    if (open) {
      const { index }: { index?: number; children: unknown } = open.node.props;
      history[history.state ? 'replaceState' : 'pushState']({ maze: index }, '');
    } else if (history.state) {
      isGoingBack = true;
      history.back();
    }
  };
  await showEntry();
  stack.subscribe(noteScreens);
  window.addEventListener('popstate', () => {
    if (!isGoingBack) return void showEntry();
    // The page's own Back led here, and another maze may have been opened since.
    isGoingBack = false;
    noteScreens();
  });
}
