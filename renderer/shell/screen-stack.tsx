import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Announcer } from '../kit/controls/announcer';
import { openDialogs } from '../kit/controls/dialog';
import { focusFirst } from '../kit/controls/focus';
import { Prompts } from '../kit/controls/prompts';
import { Toasts } from '../kit/controls/toasts';
import { useMusic } from '../kit/music/music';
import { type OpenScreen, ScreenKey, stack } from '../platform/navigation';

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

/** The open screens, and all that lies over them. */
export function ScreenStack(): JSX.Element {
  useMusic();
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
