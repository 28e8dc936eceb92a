import '../kit/styles/base.css';
import '../kit/styles/controls.css';
import '../kit/styles/overlays.css';
import { render } from 'preact';
import type { Host } from '../../core/bridge/bridge';
import { listenToGamepads } from '../kit/input/gamepad';
import { listenToKeyboard } from '../kit/input/keyboard';
import { watchFirstPaint } from '../platform/first-paint';
import { call, onPush, setHost } from '../platform/host';
import { startNavigation } from '../platform/navigation';
import { players } from '../platform/players';
import { startPreferences } from '../platform/preferences';
import { reportFailure, toast } from '../platform/toasts';
import { App } from './app';
import { launch } from './launch';
import { SCREENS } from './screens';

const showNotice = (message: string): void => void toast(message, { tone: 'warning' });

export async function start(host: Host): Promise<void> {
  setHost(host);
  onPush('notice', showNotice);
  onPush('launch', (wanted) => void reportFailure(() => launch(wanted)));
  const [startup] = await Promise.all([
    call('app.start'),
    startNavigation(SCREENS),
    document.fonts.load('1rem Fredoka'),
  ]);
  startPreferences(startup.preferences);
  players.value = startup.players;
  startup.notices.forEach(showNotice);
  if (startup.launch) await launch(startup.launch);
  watchFirstPaint();
  listenToKeyboard();
  listenToGamepads();
  render(<App />, document.body);
}
