import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Look, type Message, messageLine, sameLook } from '../../../core/sheets/reading';
import { count, listOf, quote } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { focusFirst } from '../../kit/controls/focus';
import { Icon } from '../../kit/controls/icon';
import { call } from '../../platform/host';
import { reportFailure } from '../../platform/toasts';
import { Swatch } from './asking/swatches';
import type { GoodLevel, LiveLevel } from './loading/live-level';
import { MessagesDialog } from './messages-dialog';
import { isAllQuestions, LiveAsking, OpeningDialog } from './opening-dialog';

type LeftOutWarning = Message & Required<Pick<Message, 'leftOut'>>;

const MOST_SHOWN = 4;

const isAmong = (looks: readonly Look[], look: Look): boolean => looks.some((one) => sameLook(one, look));

/** One warning for each left-out look that is new to the user, and the way to put them away. Pasted cells have no token. */
function useLeftOut(warnings: readonly Message[], token?: string): [LeftOutWarning[], () => void] {
  const [untold, setUntold] = useState<readonly Look[]>([]);
  const all = warnings
    .filter((one): one is LeftOutWarning => one.leftOut !== undefined)
    .filter(
      (one, at, list) => list.findIndex(({ leftOut }) => sameLook(leftOut.look, one.leftOut.look)) === at,
    );
  const looks = all.map(({ leftOut }) => leftOut.look);
  useEffect(() => {
    if (looks.length === 0) return;
    void reportFailure(async () => {
      const added = token ? await call('levels.tellOf', { token, looks }) : looks;
      setUntold((earlier) => [...earlier, ...added]);
    });
  }, [token, JSON.stringify(looks)]);
  const dismiss = (): void => {
    setUntold([]);
    const screen = document.querySelector('.screen:not([hidden])');
    if (screen) focusFirst(screen);
  };
  return [all.filter(({ leftOut }) => isAmong(untold, leftOut.look)), dismiss];
}

interface LeftOutProps {
  readonly warnings: readonly LeftOutWarning[];
  readonly onChange: () => void;
  readonly onDismiss: () => void;
}

/** Shows the colours and words of a drawing that count as plain floor. */
function LeftOut({ warnings, onChange, onDismiss }: LeftOutProps): JSX.Element {
  const names = warnings.map(({ leftOut: { look, typed }, cell }) =>
    'text' in look ? quote(typed) : `the colour of ${cell}`,
  );
  return (
    <div class="left-out">
      <Icon shape="warning" />
      <p role="status">
        Left out:
        <span class="visually-hidden"> {listOf(names, 'and')}.</span>
        {warnings.slice(0, MOST_SHOWN).map(({ leftOut }) => (
          <Swatch key={JSON.stringify(leftOut.look)} {...leftOut} />
        ))}
        {warnings.length > MOST_SHOWN && '…'}
        <span class="soft"> {warnings.length > 1 ? 'They count' : 'It counts'} as floor.</span>
      </p>
      <Button onClick={onChange}>Change</Button>
      <Button kind="quiet" icon="close" label="Leave it out" onClick={onDismiss} />
    </div>
  );
}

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
          <p class="cut-short" role="status" title={text}>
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
