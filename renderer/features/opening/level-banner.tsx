import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Message, messageLine } from '../../../core/sheets/reading';
import { count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Icon } from '../../kit/controls/icon';
import { LeftOut, useLeftOut } from './left-out';
import type { GoodLevel, LiveLevel } from './loading/live-level';
import { MessagesDialog } from './messages-dialog';
import { isAllQuestions, LiveAsking, OpeningDialog } from './opening-dialog';

interface LevelBannerProps {
  readonly live: LiveLevel;
  readonly shown: GoodLevel;
  /** Given while a newer level waits for the run to be given up. */
  readonly onPlayNewer?: () => void;
}

function ReadingProgress({ live }: { live: LiveLevel }): JSX.Element | null {
  const share = live.progress.value;
  return share === null ? null : <progress aria-label="Reading the maze" value={share} />;
}

/** Says which files are being played, and what is wrong with their last save. It keeps one height, so the maze holds still. */
export function LevelBanner({ live, shown, onPlayNewer }: LevelBannerProps): JSX.Element {
  const [dialog, setDialog] = useState<'problems' | 'warnings' | null>(null);
  const [asked, ask] = useState<{ readonly about?: Message }>();
  const loaded = live.latest.value ?? shown;
  const { reading: latest } = loaded;
  const { used, warnings, pictures = [] } = shown.reading;
  const refused = latest.ok ? null : latest;
  const [leftOut, dismiss] = useLeftOut(warnings, live.origin.token);
  const showsLeftOut = leftOut.length > 0 && !refused;
  const isMoot = dialog === 'problems' ? latest.ok && !live.isHeld.value : warnings.length === 0;
  useLayoutEffect(() => {
    if (isMoot) setDialog(null);
  }, [isMoot, dialog]);

  const closeAll = (): void => {
    setDialog(null);
    ask(undefined);
  };
  const text = refused ? messageLine(refused.problems[0]) : used.join(' + ');
  return (
    <div class={refused ? 'level-banner broken' : 'level-banner'}>
      {showsLeftOut ? (
        <LeftOut warnings={leftOut} onChange={() => ask({ about: leftOut[0] })} onDismiss={dismiss} />
      ) : (
        <>
          <Icon shape={refused ? 'warning' : 'file'} />
          <p role="status" title={text}>
            {refused && <strong>Not reloaded. </strong>}
            <bdi>{text}</bdi>
          </p>
        </>
      )}
      <ReadingProgress live={live} />
      {refused ? (
        <Button onClick={() => setDialog('problems')}>
          {isAllQuestions(refused) ? 'Answer' : `Show ${count(refused.problems.length, 'problem')}`}
        </Button>
      ) : (
        <>
          {onPlayNewer ? (
            <Button kind="primary" icon="restart" onClick={onPlayNewer}>
              Play the new version
            </Button>
          ) : (
            live.origin.token && !showsLeftOut && <span class="soft">Reloads when you save</span>
          )}
          {warnings.length > 0 && (
            <Button icon="warning" onClick={() => setDialog('warnings')}>
              {count(warnings.length, 'warning')}
            </Button>
          )}
          <Button icon="eye" onClick={() => ask({})}>
            {shown.isAnswered ? 'Change my answers' : 'How it was read'}
          </Button>
        </>
      )}
      {dialog === 'problems' && <OpeningDialog live={live} onClose={closeAll} />}
      {asked && (
        <LiveAsking
          live={live}
          loaded={loaded}
          pointOut={asked.about}
          onAnswered={closeAll}
          onClose={() => ask(undefined)}
        />
      )}
      {dialog === 'warnings' && !isMoot && !asked && (
        <MessagesDialog
          title={count(warnings.length, 'warning')}
          problems={[]}
          warnings={warnings}
          pictures={pictures}
          advice="The maze can be played as it is."
          onAsk={(about) => ask({ about })}
          onClose={closeAll}
        />
      )}
    </div>
  );
}
