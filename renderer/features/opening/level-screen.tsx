import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { MazeScreen } from '../../games/maze/maze-screen';
import { Button } from '../../kit/controls/button';
import { focusFirst } from '../../kit/controls/focus';
import { call } from '../../platform/host';
import { goBack, openScreen, useIsShown } from '../../platform/navigation';
import { LeaveRun } from '../../play/leave-run';
import { AssignmentTicks } from '../assignment/assignment-ticks';
import { LevelBanner } from './level-banner';
import { allowsSameRun, type GoodLevel, LiveLevel } from './loading/live-level';
import { OpeningDialog } from './opening-dialog';

/** A gamepad's way to the buttons above the maze. It waits for the pause dialog to give the focus back. */
function visitBanner(resume: () => void): void {
  resume();
  setTimeout(() =>
    document.querySelector<HTMLElement>('.screen:not([hidden]) .level-banner button')?.focus(),
  );
}

function Playing({ live, newest }: { live: LiveLevel; newest: GoodLevel }): JSX.Element {
  const { token } = live.origin;
  const isShown = useIsShown();
  /** The reading that the run began on. A new design would begin a new run. */
  const [played, play] = useState(newest);
  const [inProgress, setInProgress] = useState(false);
  const [declined, decline] = useState<GoodLevel>();
  const isCurrent = useMemo(() => allowsSameRun(played.reading, newest.reading), [played, newest]);
  const wasDeclined = useMemo(
    () => declined !== undefined && allowsSameRun(declined.reading, newest.reading),
    [declined, newest],
  );
  const isDue = !isCurrent && !wasDeclined && isShown;
  const playNewest = (): void => {
    play(newest);
    decline(undefined);
  };
  useLayoutEffect(() => {
    if (isDue && !inProgress) playNewest();
  });

  const { design, title } = played.reading;
  useLayoutEffect(() => {
    if (token) void call('levels.opened', { token, title });
  }, [token, title]);

  // The control that brought this maze on has gone, and the focus with it.
  useEffect(() => {
    const screen = document.querySelector('.screen:not([hidden])');
    if (screen && played && document.activeElement === document.body) focusFirst(screen);
  }, [played]);

  const shown = isCurrent ? newest : played;
  return (
    <>
      <MazeScreen
        design={design}
        title={title}
        placement={shown.reading.drawing}
        ownSprites={shown.ownSprites}
        banner={
          <>
            <LevelBanner live={live} shown={shown} onPlayNewer={isCurrent ? undefined : playNewest} />
            <AssignmentTicks design={() => newest.reading.design} />
          </>
        }
        pauseMenu={(resume) => (
          <Button icon="file" onClick={() => (isCurrent ? visitBanner(resume) : playNewest())}>
            {isCurrent ? 'File and warnings' : 'New version'}
          </Button>
        )}
        fleeting={!token}
        onRunInProgress={setInProgress}
        onEdit={() => openScreen('editor', { design: newest.reading.design, token })}
      />
      {isDue && inProgress && (
        <LeaveRun
          title="The maze has changed"
          goOn="Play the new version"
          onAnswer={(leave) => (leave ? playNewest() : decline(newest))}
        >
          Playing the new version ends the run that you have begun.
        </LeaveRun>
      )}
    </>
  );
}

/** Plays a level from the user's files and follows their saves. It takes a token, or a level that is already being read. */
export function LevelScreen(props: { token: string } | { live: LiveLevel }): JSX.Element {
  const [live] = useState(() => ('live' in props ? props.live : new LiveLevel({ token: props.token })));
  useLayoutEffect(() => () => live.close(), [live]);
  const newest = live.good.value;
  return newest ? <Playing live={live} newest={newest} /> : <OpeningDialog live={live} onClose={goBack} />;
}
