import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDraftRecovery } from '../editor/use-draft-recovery';
import { focusFirst } from '../input/focus';
import { useWaysIn } from '../opening/use-ways-in';
import { Announcer } from '../ui/announcer';
import { openDialogs } from '../ui/dialog';
import { Prompts } from '../ui/prompts';
import { Toasts } from '../ui/toasts';
import { call } from './bridge';
import { connectMenu, useCommand } from './commands';
import { goHome, leaveGuards, mayLeave, type OpenScreen, openScreen, ScreenKey, stack } from './navigation';
import { startAfresh } from './start-afresh';
import { useUndoCommands } from './undo-commands';

function Screen({ screen, shown }: { screen: OpenScreen; shown: boolean }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<EventTarget | null>(null);
  const inFront = shown && openDialogs.value.length === 0;
  useLayoutEffect(() => {
    if (!inFront || !element.current || element.current.contains(document.activeElement)) return;
    if (lastFocus.current instanceof HTMLElement && lastFocus.current.isConnected) lastFocus.current.focus();
    else focusFirst(element.current);
  }, [inFront]);
  return (
    <div
      ref={element}
      class="screen"
      data-screen={screen.name}
      hidden={!shown}
      onFocusIn={(event) => {
        lastFocus.current = event.target;
      }}
    >
      <ScreenKey.Provider value={screen.key}>{screen.node}</ScreenKey.Provider>
    </div>
  );
}

async function closeWindow(): Promise<void> {
  if (await mayLeave(0)) await call('app.close');
}

export function App(): JSX.Element {
  useCommand('home', goHome);
  useCommand('new-level', () => startAfresh('editor', {}));
  useCommand('class-folder', async () => (await import('../class/choose-folder')).chooseClassFolder());
  useCommand('import-runs', async () => (await import('../scores/import-runs')).importRuns());
  useCommand('template-workbook', async () =>
    (await import('../editor/save-template')).saveTemplate('workbook'),
  );
  useCommand('template-csv', async () => (await import('../editor/save-template')).saveTemplate('csv'));
  useCommand('leaderboards', () => openScreen('leaderboards', {}));
  useCommand('settings', () => openScreen('settings', {}));
  useCommand('help', () => openScreen('help', {}));
  useCommand('close', leaveGuards.value.size > 0 ? closeWindow : null);
  useLayoutEffect(connectMenu, []);
  useUndoCommands(null);
  useWaysIn();
  useDraftRecovery();
  return (
    <>
      <main>
        {stack.value.map((screen) => (
          <Screen key={screen.key} screen={screen} shown={screen === stack.value.at(-1)} />
        ))}
      </main>
      <Prompts />
      <Toasts />
      <Announcer />
    </>
  );
}
