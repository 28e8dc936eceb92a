import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TeacherAction } from '../../../core/marking/decisions/decision';
import type { PupilResult, PupilTick } from '../../../core/marking/pupils/result';
import { bestText } from '../../../core/marking/solving/solving';
import { Button } from '../../kit/controls/button';
import { Stars } from '../../kit/controls/icon';
import { TickIcon } from '../assignment/assignment-ticks';
import { showsPoints } from './rows';

interface MarksProps {
  readonly result: PupilResult;
  readonly decide: (change: TeacherAction) => void;
}

/** A click turns a check over, and the next gives it back to the game. An open one goes to met, then to not met. */
function nextState({ met, byTeacher, found }: PupilTick): boolean | null {
  if (!byTeacher) return !met;
  return found === null && met ? false : null;
}

function Check({ tick, decide }: { tick: PupilTick; decide: MarksProps['decide'] }): JSX.Element {
  const { key, met, demand, remark, points, byTeacher } = tick;
  return (
    <button
      type="button"
      title="TeacherAction this check"
      onClick={() => decide({ check: key, met: nextState(tick) })}
    >
      <TickIcon tick={tick} />
      <span>
        {demand}
        <small>{byTeacher ? 'You decided this.' : met ? '' : remark}</small>
      </span>
      {`${met === null ? '?' : met ? points : 0} / ${points}`}
    </button>
  );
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
export function PupilMarks({ result, decide }: MarksProps): JSX.Element {
  // A maze that hasn't been read yet has failed nothing.
  const isUnread = result.waitsFor === 'answer' || (!!result.doubt && !result.overview?.maze);
  const ticks = result.ticks.map((tick) =>
    isUnread ? { ...tick, found: null, met: tick.byTeacher ? tick.met : null } : tick,
  );
  return (
    <fieldset class="pupil-marks scrolls" aria-label="Marks" disabled={result.waitsFor === 'marking'}>
      <div class="pupil-checks">
        {result.solving?.mazes.map((maze, index) => (
          <p key={index} class="row">
            <bdi class="spacer cut-short">{maze.title}</bdi>
            <small class="soft">{bestText(maze)}</small>
            <Stars count={maze.stars} />
          </p>
        ))}
        {ticks.map((tick, index) => (
          <Check key={index} tick={tick} decide={decide} />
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
