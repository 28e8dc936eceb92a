import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { TeacherAction } from '../../../core/marking/decisions/decision';
import type { PupilResult } from '../../../core/marking/pupils/result';
import { withCommas } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { reportFailure } from '../../platform/toasts';
import type { ClassMarking } from './class-marking';
import { PupilMarks } from './pupil-marks';
import { PupilWork } from './pupil-work';
import { askWhoseWork } from './whose-work';

interface PupilDialogProps {
  readonly marking: ClassMarking;
  readonly result: PupilResult;
  /** Among `pupils`, from 0. */
  readonly place: number;
  readonly pupils: number;
  readonly onMove: (place: number) => void;
  readonly onClose: () => void;
}

export function PupilDialog({
  marking,
  result,
  place,
  pupils,
  onMove,
  onClose,
}: PupilDialogProps): JSX.Element {
  const { key, label } = result;
  // While a pupil is marked again their last work stays in view, and so does the control with the focus.
  const work = useRef(result);
  if (result.waitsFor !== 'marking' || work.current.key !== key) work.current = result;
  const decide = (change: TeacherAction): void =>
    void reportFailure(() => marking.decide(key, change), 'That was not saved.');
  const roster = marking.view.value?.roster;
  const giveAway = async (): Promise<void> => {
    const pupils = roster && (await askWhoseWork(roster, result));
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
