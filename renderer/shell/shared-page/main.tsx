import '../../kit/styles/base.css';
import '../../kit/styles/controls.css';
import '../../kit/styles/overlays.css';
import { render } from 'preact';
import { parsePageData } from '../../../core/page-format/page-data';
import { PAGE_FORMAT, SOLVER_ID } from '../../../core/page-format/page-mark';
import { listenToGamepads } from '../../kit/input/gamepad';
import { listenToKeyboard } from '../../kit/input/keyboard';
import { call, messageOf, setHost } from '../../platform/host';
import { setWorkerScript } from '../../platform/jobs';
import { startNavigation } from '../../platform/navigation';
import { players } from '../../platform/players';
import { startPreferences } from '../../platform/preferences';
import { ScreenStack } from '../screen-stack';
import { followHistory } from './page-history';
import { pageHost } from './page-host';
import { pagePack } from './page-pack';
import { blockText, pageScreens } from './page-screens';
import './shared-page.css';
import './phone.css';

/** A contest's page has no such block. */
function solverInPage(): (() => Worker) | null {
  const block = blockText(SOLVER_ID);
  if (!block) return null;
  const address = URL.createObjectURL(new Blob([JSON.parse(block)], { type: 'text/javascript' }));
  return () => new Worker(address);
}

async function start(): Promise<void> {
  const page = parsePageData(blockText(PAGE_FORMAT));
  setHost(pageHost(page));
  setWorkerScript(solverInPage());
  const [startup, pack] = await Promise.all([
    call('app.start'),
    pagePack(page),
    // A browser may be set to refuse a page's own fonts.
    document.fonts.load('1rem Fredoka').catch(() => {}),
  ]);
  startPreferences(startup.preferences);
  players.value = startup.players;
  await startNavigation(pageScreens(page, pack));
  await followHistory(pack);
  listenToKeyboard();
  listenToGamepads();
  const root = document.createElement('div');
  // A browser's "Save page as" keeps the screen that was showing, in place of the line about previews.
  document.body.replaceChildren(root, ...document.querySelectorAll('body > script'));
  render(<ScreenStack />, root);
}

start().catch((error) => document.querySelector('.no-game')?.replaceChildren(messageOf(error)));
