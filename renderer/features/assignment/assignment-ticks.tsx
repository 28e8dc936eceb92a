import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Design } from '../../../core/level/design';
import { type Assignment, needsAnalysis, totalPoints } from '../../../core/marking/assignment/assignment';
import { TICK_LOOKS, type Tick, tickState, ticksOf } from '../../../core/marking/assignment/ticks';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { Icon } from '../../kit/controls/icon';
import { useLoaded } from '../../kit/controls/use-loaded';
import { runJob } from '../../platform/jobs';
import { hasScreen } from '../../platform/navigation';
import './assignment.css';

/** `about` names the check, where no text beside it does. */
export function TickIcon({ tick, about }: { tick: Pick<Tick, 'met'>; about?: string }): JSX.Element {
  const name = tickState(tick);
  const { words, shape } = TICK_LOOKS[name];
  const label = about ? `${about}: ${words}` : words;
  return (
    <span class={`tick is-${name}`} role="img" aria-label={label} title={about && label}>
      <Icon shape={{ path: shape }} />
    </span>
  );
}

/** What goes in a line of a `.tick-list`. */
export function TickLine({ tick, remark }: { tick: Tick; remark: string }): JSX.Element {
  return (
    <>
      <TickIcon tick={tick} />
      <span>
        <strong>{tick.demand}</strong>
        <small>{remark}</small>
      </span>
      {`${tick.met === null ? '?' : tick.met ? tick.points : 0} / ${tick.points}`}
    </>
  );
}

/** The assignment that a pupil is working to. */
export const pupilAssignment = signal<Assignment | null>(null);

/** The brush must rest this long before the solver is asked. */
const REST_MS = 200;

function TicksDialog({ ticks, onClose }: { ticks: readonly Tick[]; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Your assignment" onCancel={onClose}>
      <ul class="tick-list">
        {ticks.map((tick, index) => (
          <li key={index}>
            <TickLine tick={tick} remark={tick.remark} />
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button kind="primary" onClick={onClose}>
          Close
        </Button>
        {/* A workshop's assignment is its teacher's, and stays. */}
        {hasScreen('level') && <Button onClick={() => (pupilAssignment.value = null)}>Put it away</Button>}
      </div>
    </Dialog>
  );
}

function TickBar({ assignment, design }: { assignment: Assignment; design: Design }): JSX.Element {
  const [isListed, setListed] = useState(false);
  const withAnalysis = needsAnalysis(assignment);
  const loaded = useLoaded(
    async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
      const facts = await runJob('facts', { design, ms: SOLVER_MS, withAnalysis }, { signal });
      return { design, withAnalysis, facts };
    },
    [design, withAnalysis],
  );
  const checked = loaded?.withAnalysis === withAnalysis ? loaded : undefined;
  const ticks = checked ? ticksOf(assignment, checked.facts) : [];
  const next = ticks.find(({ met }) => met === false) ?? ticks.find(({ met }) => met === null);
  const points = totalPoints(ticks.filter(({ met }) => met));
  return (
    <section class="tick-bar" aria-label="Assignment" aria-busy={checked?.design !== design}>
      <span class="ticks">
        {ticks.map((tick, index) => (
          <TickIcon key={index} tick={tick} about={tick.demand} />
        ))}
      </span>
      <p role="status">
        <strong>{checked ? `${points} of ${totalPoints(assignment)} points` : 'Checking…'}</strong>{' '}
        {checked && (next ? `Next: “${next.demand}”. ${next.remark}` : 'Every check is met. Well done!')}
      </p>
      <Button icon="class" disabled={!checked} onClick={() => setListed(true)}>
        Checks
      </Button>
      {isListed && <TicksDialog ticks={ticks} onClose={() => setListed(false)} />}
    </section>
  );
}

/** A row of ticks while a pupil has an assignment open. `design` may read signals, and only this row then redraws. */
export function AssignmentTicks({ design }: { design: () => Design }): JSX.Element | null {
  const assignment = pupilAssignment.value;
  return assignment && <TickBar assignment={assignment} design={design()} />;
}
