import type { JSX } from 'preact';
import { count, withCommas } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import type { ClassMarking, ClassView } from './class-marking';
import { addLaterWork } from './later-work';
import { FILTERS, type Filter } from './rows';
import { NamePart } from './whose-work';

interface SummaryProps {
  readonly marking: ClassMarking;
  readonly view: ClassView;
  readonly filter: Filter | null;
  readonly onFilter: (filter: Filter | null) => void;
}

/** What stands out in the class, as filters, and how far the marking has got. */
export function ClassSummary({ marking, view, filter, onFilter }: SummaryProps): JSX.Element {
  const { results, pupils, marked, running } = view;
  const isPartMarked = results.some(({ waitsFor }) => waitsFor === 'marking');
  return (
    <div class="class-summary">
      <fieldset aria-label="Show only">
        <button type="button" aria-pressed={filter === null} onClick={() => onFilter(null)}>
          {count(results.length, 'pupil')}
        </button>
        {(Object.keys(FILTERS) as Filter[]).map((name) => {
          const times = results.filter((result) => FILTERS[name](result, view)).length;
          return (
            times > 0 && (
              <button
                key={name}
                type="button"
                class={name === 'to settle' ? 'is-urgent' : undefined}
                aria-pressed={filter === name}
                onClick={() => onFilter(filter === name ? null : name)}
              >
                {`${withCommas(times)} ${name}`}
              </button>
            )
          );
        })}
      </fieldset>
      <NamePart naming={view.naming} onChange={(namePart) => marking.change({ namePart })} />
      {running && (
        <label class="class-progress">
          {isPartMarked ? `Marked ${withCommas(marked)} of ${withCommas(pupils)}` : 'Looking harder at a few'}
          <progress max={pupils} value={marked} />
        </label>
      )}
      {running || isPartMarked ? (
        <Button
          icon={running ? 'pause' : 'restart'}
          onClick={() => (running ? marking.stop() : marking.markTheRest())}
        >
          {running ? 'Stop' : 'Mark the rest'}
        </Button>
      ) : (
        <Button icon="import" onClick={() => addLaterWork(marking, view)}>
          Add later work
        </Button>
      )}
    </div>
  );
}
