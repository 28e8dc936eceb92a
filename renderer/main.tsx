import './styles/base.css';
import './styles/controls.css';
import './styles/overlays.css';
import { render } from 'preact';
import { App } from './app/app';
import { call, onPush } from './app/bridge';
import { launch } from './app/launch';
import { startNavigation } from './app/navigation';
import { players } from './app/players';
import { startPreferences } from './app/preferences';
import { SCREENS } from './app/screens';
import { listenToGamepads } from './input/gamepad';
import { listenToKeyboard } from './input/keyboard';
import { toast } from './ui/toasts';

const showNotice = (message: string): void => void toast(message, { tone: 'warning' });

onPush('notice', showNotice);
onPush('launch', (wanted) => void launch(wanted));

async function start(): Promise<void> {
  const [startup] = await Promise.all([
    call('app.start'),
    startNavigation(SCREENS),
    document.fonts.load('1rem Fredoka'),
  ]);
  startPreferences(startup.preferences);
  players.value = startup.players;
  startup.notices.forEach(showNotice);
  if (startup.launch) await launch(startup.launch);
  listenToKeyboard();
  listenToGamepads();
  render(<App />, document.body);
}

void start();
