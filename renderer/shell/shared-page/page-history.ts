import { goBack, goHome, stack } from '../../platform/navigation';

export interface HistoryEntries {
  /** The open screen's prop that names its maze. */
  readonly prop: string;
  /** False or undefined if there is no such maze. */
  readonly reopen: (maze: unknown) => Promise<void> | false | undefined;
}

/**
 * Gives the page two entries in the browser's history: its first screen, and whatever is open over that.
 * The second names the open maze, so a reload finds it again.
 */
export async function followHistory({ prop, reopen }: HistoryEntries): Promise<void> {
  let isGoingBack = false;
  const showEntry = (): Promise<void> => reopen(history.state?.maze) || goHome();
  const noteScreens = (): void => {
    if (isGoingBack) return;
    const [, open] = stack.peek();
    if (open) {
      const props: Record<string, unknown> = open.node.props;
      history[history.state ? 'replaceState' : 'pushState']({ maze: props[prop] }, '');
    } else if (history.state) {
      isGoingBack = true;
      history.back();
    }
  };
  await showEntry();
  stack.subscribe(noteScreens);
  window.addEventListener('popstate', () => {
    // From a screen over the maze's own, Back leads to the maze, which then takes its entry again.
    if (!isGoingBack) return void (stack.peek().length > 2 ? goBack() : showEntry());
    // The page's own Back led here, and another maze may have been opened since.
    isGoingBack = false;
    noteScreens();
  });
}
