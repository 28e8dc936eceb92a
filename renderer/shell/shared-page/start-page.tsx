import { render } from 'preact';
import type { Calls } from '../../../core/bridge/bridge';
import { SOLVER_ID } from '../../../core/page-format/page-mark';
import { listenToGamepads } from '../../kit/input/gamepad';
import { listenToKeyboard } from '../../kit/input/keyboard';
import { call, messageOf, setHost } from '../../platform/host';
import { setWorkerScript } from '../../platform/jobs';
import { type Screens, startNavigation } from '../../platform/navigation';
import { players } from '../../platform/players';
import { startPreferences } from '../../platform/preferences';
import { ScreenStack } from '../screen-stack';
import { browserHost } from './browser-host';
import { followHistory, type HistoryEntries } from './page-history';
import { blockText, PAGE_SCREENS } from './page-screens';

/** What tells one kind of page from another. */
interface PageParts {
  readonly answers?: Partial<Calls>;
  readonly screens: Partial<Screens>;
  readonly entries: HistoryEntries;
}

/** A contest's page has no such block. */
function workerInPage(): (() => Worker) | null {
  const block = blockText(SOLVER_ID);
  if (!block) return null;
  const address = URL.createObjectURL(new Blob([JSON.parse(block)], { type: 'text/javascript' }));
  return () => new Worker(address);
}

async function start({ answers = {}, screens, entries }: PageParts): Promise<void> {
  setHost(browserHost(answers));
  setWorkerScript(workerInPage());
  const [startup] = await Promise.all([
    call('app.start'),
    // A browser may be set to refuse a page's own fonts.
    document.fonts.load('1rem Fredoka').catch(() => {}),
  ]);
  startPreferences(startup.preferences);
  players.value = startup.players;
  await startNavigation({ ...PAGE_SCREENS, ...screens });
  await followHistory(entries);
  listenToKeyboard();
  listenToGamepads();
  const root = document.createElement('div');
  // A browser's "Save page as" keeps the screen that was showing, in place of the line about previews.
  document.body.replaceChildren(root, ...document.querySelectorAll('body > script'));
  render(<ScreenStack />, root);
}

export function startPage(parts: () => Promise<PageParts>): void {
  parts()
    .then(start)
    .catch((error) => document.querySelector('.no-game')?.replaceChildren(messageOf(error)));
}
