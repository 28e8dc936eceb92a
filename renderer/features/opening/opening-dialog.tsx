import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LevelRefused, Message } from '../../../core/sheets/reading';
import { count } from '../../../core/text/words';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { openScreen } from '../../platform/navigation';
import { reportFailure } from '../../platform/toasts';
import { AskingDialog } from './asking/asking-dialog';
import type { LiveLevel } from './loading/live-level';
import type { LoadedLevel } from './loading/load-level';
import { MessagesDialog } from './messages-dialog';
import { OtherFileDialog } from './other-file-dialog';

interface OpeningDialogProps {
  readonly live: LiveLevel;
  readonly onClose: () => void;
}

function ProgressDialog({ live, onClose }: OpeningDialogProps): JSX.Element {
  return (
    <Dialog
      title="Reading the maze…"
      class="reading"
      picture={<img class="result-picture" src={DOUG_PICTURES.right} alt="" />}
      onCancel={onClose}
    >
      <progress aria-label="Reading the maze" value={live.progress.value ?? 1} />
      <div class="actions">
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

interface LiveAskingProps extends OpeningDialogProps {
  readonly loaded: LoadedLevel;
  readonly pointOut?: Message;
  /** Once the level has been read with the new answers. */
  readonly onAnswered: () => void;
}

/** The asking screen for a level that follows its files, and stores its answers. */
export function LiveAsking({ live, loaded, pointOut, onAnswered, onClose }: LiveAskingProps): JSX.Element {
  const { files, answers } = loaded.source;
  useLayoutEffect(() => () => live.hold(false), [live]);
  return (
    <AskingDialog
      files={files}
      answers={answers}
      pointOut={pointOut}
      onChange={() => live.hold(true)}
      doneLabel={live.origin.given && !live.origin.isPasted ? 'Edit' : undefined}
      onDone={(given) => (given ? live.answer(given).then(onAnswered) : onClose())}
    />
  );
}

interface RefusalProps extends OpeningDialogProps {
  readonly reading: LevelRefused;
  readonly onAsk: (about: Message) => void;
}

function RefusalDialog({ live, reading, onAsk, onClose }: RefusalProps): JSX.Element {
  const { problems, warnings, pictures = [] } = reading;
  const other = problems.find(({ fileKind }) => fileKind);
  if (other) return <OtherFileDialog problem={other} token={live.origin.token} onClose={onClose} />;
  const { origin } = live;
  const again = origin.given && (origin.isPasted ? 'copy and paste it again.' : 'save it and open it again.');
  const advice = `Mend it in your spreadsheet, then ${again ?? 'save. The game reads it again by itself.'}`;
  return (
    <MessagesDialog
      title={pictures.length > 0 ? `${count(problems.length, 'thing')} to mend` : "This can't be opened"}
      problems={problems}
      warnings={warnings}
      pictures={pictures}
      {...(pictures.length > 0 && { advice, onAsk })}
      onClose={onClose}
    />
  );
}

/** Where clicking can't settle everything, the rest is shown first. */
export function isAllQuestions({ problems, questions }: LevelRefused): boolean {
  // No flag says what an item does.
  const effects = questions.filter(({ about }) => about === 'effect');
  return questions.length > 0 && problems.filter(({ flags }) => !flags).length <= effects.length;
}

/** Whatever stands between a level's files and playing it: the wait, questions or problems. `onOpen` gets a maze that came with an assignment. */
export function OpeningDialog(
  props: OpeningDialogProps & { readonly onOpen?: (token: string) => Promise<void> },
): JSX.Element | null {
  const { latest, progress, isHeld } = props.live;
  const loaded = latest.value;
  const assignment = loaded?.assignment;
  useLayoutEffect(() => {
    if (!assignment) return;
    props.onClose();
    void reportFailure(async () =>
      (await import('../assignment/take-assignment')).takeAssignment(
        assignment,
        props.live.origin.token,
        props.onOpen ?? ((token) => openScreen('level', { token })),
      ),
    );
  }, [assignment]);
  const refused = loaded && !loaded.reading.ok && !assignment ? loaded.reading : undefined;
  /** Once answering has begun, it goes on through later saves, so that no answer is lost. */
  const [asked, ask] = useState<{ readonly about?: Message }>();
  const mustAsk = refused !== undefined && isAllQuestions(refused);
  useLayoutEffect(() => {
    if (mustAsk) ask((now) => now ?? {});
  }, [mustAsk]);
  if (loaded && (mustAsk || (asked && (refused || isHeld.value)))) {
    const back = (): void => ask(undefined);
    return (
      <LiveAsking
        {...props}
        loaded={loaded}
        pointOut={asked?.about}
        onAnswered={back}
        onClose={asked?.about ? back : props.onClose}
      />
    );
  }
  if (progress.value !== null) return <ProgressDialog {...props} />;
  return refused ? <RefusalDialog {...props} reading={refused} onAsk={(about) => ask({ about })} /> : null;
}
