import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Assignment,
  CHECK_NAMES,
  type Check,
  type CheckName,
  checkName,
  checkProblem,
  MOST_CHECKS,
  takesBounds,
  totalPoints,
} from '../../../core/marking/assignment/assignment';
import { demandOf } from '../../../core/marking/assignment/ticks';
import { capitalised, count } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { runJob } from '../../platform/jobs';
import './assignment.css';
import { call } from '../../platform/host';
import { toast } from '../../platform/toasts';
import { assignmentIn } from './take-assignment';

/** Answers whether it was saved. */
export async function saveWorkshop(assignment: Assignment | null): Promise<boolean> {
  const saved = await call('share.saveWorkshop', assignment);
  if (saved) toast(`Saved ${saved.name}. Pupils open it in a web browser, and need no app.`);
  return saved !== null;
}

const FIELDS = { least: 'At least', most: 'At most', points: 'Points' } as const;
type NumberField = keyof typeof FIELDS;

type TypedCheck = { readonly check: CheckName } & Readonly<Record<NumberField, string>>;

function rowOf({ check, least, most, points }: Check): TypedCheck {
  return { check, least: `${least ?? ''}`, most: `${most ?? ''}`, points: `${points}` };
}

function checkOf({ check, least, most, points }: TypedCheck): Check {
  const number = (text: string): number | undefined => (text.trim() ? Number(text) : undefined);
  const bounds = takesBounds(check) && { least: number(least), most: number(most) };
  return { check, ...bounds, points: number(points.replace(',', '.')) ?? Number.NaN };
}

interface RowProps {
  readonly row: TypedCheck;
  readonly onChange: (row: TypedCheck | null) => void;
}

function CheckRow({ row, onChange }: RowProps): JSX.Element {
  const check = checkOf(row);
  const problem = checkProblem(check);
  const name = checkName(row.check);
  return (
    <tr>
      <td>
        <select
          aria-label="Check"
          value={row.check}
          onChange={({ currentTarget }) => onChange({ ...row, check: currentTarget.value as CheckName })}
        >
          {CHECK_NAMES.map((one) => (
            <option key={one} value={one}>
              {capitalised(checkName(one))}
            </option>
          ))}
        </select>
      </td>
      {(Object.keys(FIELDS) as NumberField[]).map((field) => (
        <td key={field}>
          {(field === 'points' || takesBounds(row.check)) && (
            <input
              inputMode="decimal"
              aria-label={`${FIELDS[field]}: ${name}`}
              value={row[field]}
              onInput={({ currentTarget }) => onChange({ ...row, [field]: currentTarget.value })}
            />
          )}
        </td>
      ))}
      <td class={problem ? 'check-words is-wrong' : 'check-words'}>{problem ?? demandOf(check)}</td>
      <td>
        <Button kind="quiet" icon="bin" label={`Remove ${name}`} onClick={() => onChange(null)} />
      </td>
    </tr>
  );
}

interface FormProps {
  readonly assignment: Assignment;
  /** The open class, whose hand-ins a saved sheet must not replace. */
  readonly id?: string;
  /** Called when it is used, and when it is saved for pupils. */
  readonly onKeep: (assignment: Assignment) => Promise<void>;
}

function AssignmentForm({
  assignment,
  id,
  onKeep,
  onClose,
}: FormProps & { onClose: () => void }): JSX.Element {
  const [rows, setRows] = useState(assignment.map(rowOf));
  const checks = rows.map(checkOf);
  const isSound = checks.length > 0 && !checks.some(checkProblem);
  const add = (): void => {
    const check = CHECK_NAMES.find((name) => !rows.some((row) => row.check === name)) ?? 'sweets';
    setRows([...rows, rowOf({ check, least: 1, points: 1 })]);
  };
  const open = async (): Promise<void> => {
    const file = await call('class.chooseSheet', 'assignment');
    if (file) setRows(assignmentIn(await runJob('readAssignment', file)).map(rowOf));
  };
  const save = async (): Promise<void> => {
    const content = await runJob('writeAssignment', checks);
    const name = await call('class.save', { id, kind: 'assignment', name: 'assignment.csv', content });
    if (!name) return;
    await onKeep(checks);
    toast(`Saved ${name}. Pupils open it in the game to see their ticks.`);
  };
  return (
    <Dialog title="Assignment" class="assignment-form" onCancel={onClose}>
      <div class="check-rows">
        <table class="table">
          <thead>
            <tr>
              {['Check', ...Object.values(FIELDS), 'What pupils read'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              <th>
                <span class="visually-hidden">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <CheckRow
                key={index}
                row={row}
                onChange={(next) => setRows(next ? rows.with(index, next) : rows.toSpliced(index, 1))}
              />
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <Button icon="plus" disabled={rows.length >= MOST_CHECKS} onClick={add}>
          Add a check
        </Button>
        <span class="spacer" />
        <strong role="status">{isSound && `${count(totalPoints(checks), 'point')} in all`}</strong>
      </div>
      <div class="actions">
        <Button kind="primary" icon="check" disabled={!isSound} onClick={() => onKeep(checks).then(onClose)}>
          Use it
        </Button>
        <Button icon="save" disabled={!isSound} onClick={save}>
          Save for pupils
        </Button>
        <Button
          icon="share"
          disabled={!isSound}
          onClick={async () => (await saveWorkshop(checks)) && onKeep(checks)}
        >
          Save as a workshop
        </Button>
        <Button icon="open" onClick={open}>
          Open one
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

export function editAssignment(props: FormProps): Promise<void> {
  return prompt<void>((done) => <AssignmentForm {...props} onClose={() => done()} />);
}
