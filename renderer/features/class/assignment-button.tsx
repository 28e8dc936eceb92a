import type { JSX } from 'preact';
import type { Assignment } from '../../../core/marking/assignment/assignment';
import { Button } from '../../kit/controls/button';
import { ask } from '../../kit/controls/prompts';
import { useFileTaker } from '../../platform/file-taker';
import { call } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { editAssignment } from '../assignment/assignment-form';
import { assignmentIn } from '../assignment/take-assignment';
import { type ClassMarking, lastAssignment } from './class-marking';
import { takeGradebook } from './gradebook';
import { chooseMazes } from './set-mazes';

const inShort = (assignment: Assignment): string =>
  JSON.stringify(assignment, ['check', 'least', 'most', 'points']);

/** Next week's checks are easily made with this week's marks in view, and must not change them unasked. */
async function keep(assignment: Assignment, marking?: ClassMarking): Promise<void> {
  const view = marking?.view.peek();
  if (view && !view.mazes && inShort(view.assignment) !== inShort(assignment)) {
    const answer = await ask({
      title: 'What are these checks for?',
      message: `They differ from those of ${view.name}.`,
      answers: { next: 'The next assignment', again: 'Mark this one again' },
    });
    if (answer === null) return;
    if (answer === 'again') await marking?.change({ assignment });
  }
  await call('class.setLastAssignment', assignment);
}

/** The assignment's form. One that is dropped on the screen opens in it too, and a gradebook joins the class. */
export function AssignmentButton({ marking }: { marking?: ClassMarking }): JSX.Element {
  const edit = async (given?: Assignment): Promise<void> => {
    const assignment = given ?? marking?.view.peek()?.assignment ?? (await lastAssignment());
    await editAssignment({ assignment, id: marking?.id, onKeep: (kept) => keep(kept, marking) });
  };
  useFileTaker(async (token) => {
    const [file] = (await call('levels.load', token)).files;
    if (!file) return false;
    const reading = await runJob('readAssignment', file);
    if (!reading.ok && !reading.recognised) return !!marking && takeGradebook(marking, file, token);
    void edit(assignmentIn(reading));
    return true;
  });
  const isSolving = !!marking?.view.value?.mazes;
  const changeMazes = async (): Promise<void> => {
    const isSure =
      !marking?.results().some(({ solving }) => solving?.won) ||
      (await ask({
        title: 'Mark these runs again?',
        message: "Other mazes change these marks. The next assignment's are chosen with its hand-ins.",
        answers: { yes: 'Choose other mazes' },
      }));
    const mazes = isSure && (await chooseMazes());
    if (!mazes) return;
    await marking?.change({ mazes });
    await marking?.open();
  };
  return (
    <Button icon="class" onClick={() => (isSolving ? changeMazes() : edit())}>
      {isSolving ? 'Change the mazes' : 'Assignment'}
    </Button>
  );
}
