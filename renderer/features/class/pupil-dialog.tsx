import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TeacherAction } from '../../../core/marking/decision';
import type { PupilResult, PupilTick } from '../../../core/marking/pupils/result';
import { bestText } from '../../../core/marking/solving/solving';
import { withCommas } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { Stars } from '../../kit/controls/icon';
import { prompt } from '../../kit/controls/prompts';
import { reportFailure } from '../../platform/toasts';
import { TickLine } from '../assignment/assignment-ticks';
import type { ClassMarking } from './class-marking';
import { PupilWork } from './pupil-work';
import { showsPoints } from './rows';
import { WhoseDialog } from './whose-work';

interface MarksProps {
  readonly result: PupilResult;
  readonly decide: (change: TeacherAction) => void;
}

/** A click turns a check over, and the next gives it back to the game. An open one goes to met, then to not met. */
function nextState({ met, byTeacher, found }: PupilTick): boolean | null {
  if (!byTeacher) return !met;
  return found === null && met ? false : null;
}

function MarkField({ result, decide }: MarksProps): JSX.Element {
  const { points, outOf, changedFrom, doubt } = result;
  const [typed, setTyped] = useState<string>();
  /** The teacher's own mark before this typing, which a mistyped one leaves as it was. */
  const before = useRef<number | null>(null);
  const numberIn = (text: string): number => Number(text.replace(',', '.'));
  const isMark = (text: string): boolean => numberIn(text) >= 0 && numberIn(text) <= outOf;
  // The template meets checks that its pupil has done nothing for.
  const offered = doubt === 'untouched' ? 0 : points;
  const isWrong = typed !== undefined && !isMark(typed);
  return (
    <div class="row">
      <label class="class-field">
        Mark
        <input
          inputMode="decimal"
          size={3}
          aria-invalid={isWrong}
          value={typed ?? (showsPoints(result) ? points : '')}
          onFocus={({ currentTarget }) => {
            before.current = changedFrom === undefined ? null : points;
            currentTarget.select();
          }}
          onBlur={() => setTyped(undefined)}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            decide({ points: !value.trim() ? null : isMark(value) ? numberIn(value) : before.current });
          }}
        />
      </label>
      <span class="spacer" role="status">
        {isWrong ? <span class="is-wrong">Give a number from 0 to {outOf}.</span> : `out of ${outOf}`}
      </span>
      {doubt && <Button icon="check" onClick={() => decide({ points: offered })}>{`Give ${offered}`}</Button>}
      {changedFrom !== undefined && (
        <Button icon="undo" onClick={() => decide({ points: null })}>
          {result.outdated === 'work' ? `Give ${changedFrom}, as the checks do` : `Back to ${changedFrom}`}
        </Button>
      )}
    </div>
  );
}

/** The checks, the mark and the comment. Each change is stored as it is made. */
function PupilMarks({ result, decide }: MarksProps): JSX.Element {
  // A maze that hasn't been read yet has failed nothing.
  const isUnread = result.waitsFor === 'answer' || (!!result.doubt && !result.overview?.maze);
  const ticks = result.ticks.map((tick) =>
    isUnread ? { ...tick, found: null, met: tick.byTeacher ? tick.met : null } : tick,
  );
  const turn = (tick: PupilTick): void => decide({ check: tick.key, met: nextState(tick) });
  return (
    <fieldset class="pupil-marks scrolls" aria-label="Marks" disabled={result.waitsFor === 'marking'}>
      <div class="tick-list">
        {result.solving?.mazes.map((maze, index) => (
          <p key={index}>
            <bdi class="spacer cut-short">{maze.title}</bdi>
            <small class="soft">{bestText(maze)}</small>
            <Stars count={maze.stars} />
          </p>
        ))}
        {ticks.map((tick, index) => (
          <button key={index} type="button" title="Change this check" onClick={() => turn(tick)}>
            <TickLine
              tick={tick}
              remark={tick.byTeacher ? 'You decided this.' : tick.met ? '' : tick.remark}
            />
          </button>
        ))}
      </div>
      <MarkField result={result} decide={decide} />
      <textarea
        aria-label="Comment"
        placeholder="A comment for the pupil"
        dir="auto"
        value={result.comment}
        onInput={({ currentTarget }) => decide({ comment: currentTarget.value })}
      />
    </fieldset>
  );
}

interface PupilDialogProps {
  readonly marking: ClassMarking;
  readonly result: PupilResult;
  /** Among `pupils`, from 0. */
  readonly place: number;
  readonly pupils: number;
  readonly onMove: (place: number) => void;
  readonly onClose: () => void;
}

export function PupilDialog(props: PupilDialogProps): JSX.Element {
  const { marking, result, place, pupils, onMove, onClose } = props;
  const { key, label } = result;
  // While a pupil is marked again their last work stays in view, and so does the control with the focus.
  const work = useRef(result);
  if (result.waitsFor !== 'marking' || work.current.key !== key) work.current = result;
  const decide = (change: TeacherAction): void =>
    void reportFailure(() => marking.decide(key, change), 'That was not saved.');
  const roster = marking.view.value?.roster;
  const giveAway = async (): Promise<void> => {
    const pupils =
      roster &&
      (await prompt<readonly string[] | null>((done) => (
        <WhoseDialog roster={roster} result={result} done={done} />
      )));
    if (pupils) decide({ pupils });
  };
  const move = (by: number) => (): void => onMove((place + by + pupils) % pupils);
  return (
    <Dialog title={label} class="pupil-dialog" onCancel={onClose}>
      <div class="row">
        {roster && result.verdict !== 'missing' && (
          <Button kind={result.entries?.length ? 'plain' : 'primary'} icon="player" onClick={giveAway}>
            Whose work?
          </Button>
        )}
        <Button kind="quiet" icon="back" label="Previous pupil" onClick={move(-1)} />
        <span class="soft" role="status">
          <span class="visually-hidden">{label}, </span>
          {`${withCommas(place + 1)} of ${withCommas(pupils)}`}
        </span>
        <Button kind="quiet" icon="next" label="Next pupil" autofocus onClick={move(1)} />
        <Button onClick={onClose}>Done</Button>
      </div>
      <PupilWork marking={marking} result={work.current} decide={decide} />
      <PupilMarks key={key} result={result} decide={decide} />
    </Dialog>
  );
}
