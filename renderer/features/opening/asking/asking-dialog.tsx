import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasAnswers } from '../../../../core/asking/proposal';
import { type Answers, type Message, messageLine, type SheetFile } from '../../../../core/sheets/reading';
import { hasBorder } from '../../../../core/sheets/sheet';
import { Button } from '../../../kit/controls/button';
import { Dialog } from '../../../kit/controls/dialog';
import { prompt } from '../../../kit/controls/prompts';
import { Switch } from '../../../kit/controls/switch';
import { AnswerRow, questionText } from './answer-row';
import { Asking, isOn, type StepProps } from './asking';
import { LookList } from './look-list';
import { MazePane } from './maze-pane';
import { SheetPane } from './sheet-pane';
import { WhichMaze } from './which-maze';
import './asking.css';

export interface AskingProps {
  readonly files: readonly SheetFile[];
  /** Which of a pack's tabs it is about. */
  readonly tab?: string;
  /** As they were stored. */
  readonly answers: Answers;
  /** The big button's words, if they aren't "Play". */
  readonly doneLabel?: string;
  /** A problem or a warning whose cell is shown first. */
  readonly pointOut?: Message;
}

/** The ways of reading that only some sheets allow. */
function Switches({ asking, proposal }: StepProps): JSX.Element | null {
  const { drawing, guessed } = proposal;
  const sheet = asking.opened.value.sheets.find((one) => drawing && isOn(one, drawing));
  if (!drawing || !sheet) return null;
  const { top, left, bottom, right } = drawing.cells;
  const hasLines = sheet.styles.some(hasBorder);
  const hasHidden =
    sheet.hiddenRows?.some((row) => row >= top && row <= bottom) ||
    sheet.hiddenColumns?.some((column) => column >= left && column <= right);
  return (
    <>
      {hasLines && (
        <Switch
          label="Lines are walls"
          on={drawing.borders}
          onChange={(borders) => asking.chooseDrawing({ ...drawing, borders })}
        />
      )}
      {hasHidden && (
        <Switch
          label="Use hidden cells"
          on={Boolean(guessed.hidden)}
          onChange={(on) => asking.chooseHidden(on)}
        />
      )}
    </>
  );
}

function Note({ asking, proposal: { reading } }: StepProps): JSX.Element {
  const [message] = reading.ok ? reading.warnings : reading.problems;
  const sheet = asking.sheet.value;
  const isInView = message && sheet && isOn(sheet, { file: message.file, tab: message.sheet });
  const text =
    asking.refusal.value ||
    (message && messageLine(isInView ? { file: message.cell ?? '', message: message.message } : message));
  return (
    <p
      role="status"
      class={asking.refusal.value || !reading.ok ? 'asking-note bad' : 'asking-note'}
      title={text}
    >
      {text}
    </p>
  );
}

/** Settles how some files are read. `onDone` gets the answers to store, or null if the user backs out. */
export function AskingDialog(
  props: AskingProps & { onChange?: () => void; onDone: (answers: Answers | null) => unknown },
): JSX.Element {
  const { files, tab, answers, doneLabel = 'Play', pointOut, onChange, onDone } = props;
  const [asking] = useState(() => new Asking(answers, onChange));
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => asking.open(files, pointOut, tab), [asking, files, pointOut, tab]);
  useLayoutEffect(() => () => asking.close(), [asking]);
  const [step, sheet] = [asking.step.value, asking.sheet.value];
  const showsOffers = asking.showsOffers.value;
  const question = step ? questionText({ asking, proposal: step }) : 'Reading the sheet…';
  // The control that had the focus may have gone with its question.
  useLayoutEffect(() => {
    if (!step || showsOffers || document.activeElement?.matches('dialog :enabled, dialog [tabindex]')) return;
    const dialog = foot.current?.closest('dialog');
    const guess =
      step.open.length > 0
        ? dialog?.querySelector<HTMLElement>('.answer-row :is([aria-pressed="true"], .button)')
        : null;
    (
      guess ??
      dialog?.querySelector<HTMLElement>('.primary:enabled') ??
      dialog?.querySelector<HTMLElement>('[tabindex]')
    )?.focus();
  }, [step, question, showsOffers]);

  if (showsOffers)
    return (
      <Dialog title="Which is your maze?" class="asking" onCancel={() => onDone(null)}>
        <WhichMaze asking={asking} onDone={onDone} />
      </Dialog>
    );

  const canUndo = asking.earlier.value.length > 0;
  return (
    <Dialog title={question} class="asking" onCancel={() => onDone(null)}>
      <p class="visually-hidden" role="status">
        {question}
      </p>
      {step ? (
        <div class="asking-body" aria-busy={asking.waiting.value > 0}>
          <AnswerRow asking={asking} proposal={step} />
          {sheet ? <SheetPane asking={asking} sheet={sheet} /> : <div />}
          <MazePane asking={asking} proposal={step} />
          <LookList asking={asking} proposal={step} />
        </div>
      ) : (
        // With the focus on Cancel, an Enter meant for the first picture would close the dialog.
        <progress aria-label="Reading the sheet" tabIndex={-1} data-autofocus />
      )}
      {/* A new foot gives up the focus once there is something to answer. */}
      <div key={Boolean(step)} ref={foot} class="asking-foot">
        {step && (
          <>
            <Button icon="undo" label="Undo" disabled={!canUndo} onClick={() => asking.undo()} />
            <Button
              icon="restart"
              label="Forget my answers"
              disabled={!hasAnswers(step.answers)}
              onClick={() => asking.forget()}
            />
            <Switches asking={asking} proposal={step} />
            <Note asking={asking} proposal={step} />
          </>
        )}
        <Button onClick={() => onDone(null)}>Cancel</Button>
        {step && (
          <Button
            kind="primary"
            icon={step.reading.ok && !props.doneLabel ? 'play' : 'check'}
            disabled={!step.reading.ok && !canUndo}
            onClick={() => asking.finish(onDone)}
          >
            {step.reading.ok || !canUndo ? doneLabel : 'Keep'}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** Shows the asking screen over any other. It gives the answers to store, or null if the user backs out. */
export function askAboutLevel(props: AskingProps): Promise<Answers | null> {
  return prompt((done) => <AskingDialog {...props} onDone={done} />);
}
