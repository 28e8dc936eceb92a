import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameId } from '../../core/games/names';
import { Button } from '../kit/controls/button';
import { Dialog } from '../kit/controls/dialog';
import type { IconShape } from '../kit/controls/icon';
import { keyName } from '../kit/input/key-names';
import { goBack, openScreen, useCanGoBack, useIsShown } from '../platform/navigation';

/** A game's own part of the pause dialog, where a gamepad can reach it. */
export interface PauseMenu {
  /** With this, the controls get a page of their own, behind one button. */
  readonly page?: { readonly title: string; readonly icon: IconShape };
  readonly controls: ComponentChildren;
}

interface PauseDialogProps {
  readonly game: GameId;
  readonly menu: PauseMenu;
  readonly onResume: () => void;
  readonly onAgain: () => void;
  /** The scorekeeper's button. */
  readonly children: ComponentChildren;
}

export function PauseDialog({
  game,
  menu: { page, controls },
  onResume,
  onAgain,
  children,
}: PauseDialogProps): JSX.Element {
  const canGoBack = useCanGoBack();
  const [isOnPage, setOnPage] = useState(false);
  useLayoutEffect(() => setOnPage(false), [useIsShown()]);
  if (page && isOnPage)
    return (
      <Dialog key="page" title={page.title} class="pause" waits onCancel={() => setOnPage(false)}>
        {controls}
        <div class="actions lesser">
          <Button onClick={() => setOnPage(false)}>Back</Button>
        </div>
      </Dialog>
    );
  return (
    <Dialog key="first" title="Paused" class="pause" waits onCancel={onResume}>
      <Button kind="primary" icon="play" shortcut={keyName('pause')} autofocus onClick={onResume}>
        Resume
      </Button>
      <Button icon="restart" shortcut={keyName('restart')} onClick={onAgain}>
        Restart
      </Button>
      {page ? (
        <Button icon={page.icon} onClick={() => setOnPage(true)}>
          {page.title}
        </Button>
      ) : (
        controls
      )}
      {children}
      <div class="actions lesser">
        <Button onClick={() => openScreen('help', { game })}>How to play</Button>
        <Button onClick={() => openScreen('settings', {})}>Settings</Button>
        {canGoBack && <Button onClick={goBack}>Leave</Button>}
      </div>
    </Dialog>
  );
}
