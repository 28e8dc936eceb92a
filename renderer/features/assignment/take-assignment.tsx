import type { JSX } from 'preact';
import type { Assignment } from '../../../core/marking/assignment/assignment';
import type { AssignmentReading, FoundAssignment } from '../../../core/marking/assignment/assignment-sheet';
import { demandOf } from '../../../core/marking/assignment/ticks';
import { messageLine } from '../../../core/sheets/reading';
import { count } from '../../../core/text/words';
import { ask } from '../../kit/controls/prompts';
import { runCommand } from '../../platform/commands';
import { call } from '../../platform/host';
import { stack } from '../../platform/navigation';
import { pupilAssignment } from './assignment-ticks';

const SCREENS_WITH_TICKS: readonly unknown[] = ['editor', 'level'];

export function DemandList({ assignment }: { assignment: Assignment }): JSX.Element {
  return (
    <ul class="tick-list">
      {assignment.map((check, index) => (
        <li key={index}>
          <span>{demandOf(check)}</span>
          {count(check.points, 'point')}
        </li>
      ))}
    </ul>
  );
}

async function offerToStart(assignment: Assignment): Promise<void> {
  if (SCREENS_WITH_TICKS.includes(stack.peek().at(-1)?.name)) return;
  const next = await ask({
    title: 'Your assignment',
    message: <DemandList assignment={assignment} />,
    answers: { 'new-level': 'Draw a maze', open: 'Open my maze' },
    cancel: 'Later',
  });
  if (next) runCommand(next);
}

/** Throws its problems, if it has any. */
export function assignmentIn(reading: AssignmentReading): Assignment {
  if (reading.ok) return reading.assignment;
  const [first, ...others] = reading.problems;
  const more = others.length > 0 ? ` (And ${others.length} more.)` : '';
  throw new Error(`The assignment can't be used. ${messageLine(first)}${more}`);
}

/** For an assignment that was opened where a maze was expected. `openMaze` gets any files that came with it. */
export async function takeAssignment(
  { reading, name }: FoundAssignment,
  token: string | undefined,
  openMaze: (token: string) => Promise<void>,
): Promise<void> {
  const assignment = assignmentIn(reading);
  pupilAssignment.value = assignment;
  const others = token && (await call('class.filesBeside', { token, name }));
  await (others ? openMaze(others) : offerToStart(assignment));
}
