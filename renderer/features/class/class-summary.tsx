import type { JSX } from 'preact';
import { count, withCommas } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { ask } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { openFromHome } from '../../platform/navigation';
import type { ClassMarking, ClassProps, ClassView } from './class-marking';
import { FILTERS, type Filter } from './rows';
import { NamePart } from './whose-work';

/** Chooses another download for this assignment, or takes back one that was added by a slip. */
export async function addLaterWork(marking: ClassMarking, { updated }: ClassView): Promise<void> {
  const kind = await ask({
    title: 'Add a download',
    message: 'It may hold all the hand-ins, or only the late ones. Your marks and comments stay.',
    answers: {
      zip: 'Choose a zip',
      folder: 'Choose a folder',
      ...(updated.length > 0 && { back: 'Take back the last one' }),
    } as Record<'zip' | 'folder' | 'back', string>,
  });
  if (kind === 'back') {
    const isSure = await ask({
      title: 'Take back the last download?',
      message: `It brought new work by ${count(updated.length, 'pupil')}. To see that work again, you will need the download.`,
      answers: { yes: 'Take it back' },
      dangerous: 'yes',
    });
    if (!isSure) return;
    await call('class.takeBack', marking.id);
    return marking.open();
  }
  const token = kind && (await call('class.choose', kind));
  if (token) await openFromHome('classFolder', { token, into: marking.id });
}

interface SummaryProps extends ClassProps {
  readonly filter: Filter | null;
  readonly onFilter: (filter: Filter | null) => void;
}

/** What stands out in the class, as filters, and how far the marking has got. */
export function ClassSummary({ marking, view, filter, onFilter }: SummaryProps): JSX.Element {
  const { results, pupils, marked, running } = view;
  const isPartMarked = results.some(({ waitsFor }) => waitsFor === 'marking');
  const tally = (name: Filter): number => results.filter((result) => FILTERS[name](result, view)).length;
  const filters = (Object.keys(FILTERS) as Filter[]).filter((name) => tally(name) > 0);
  return (
    <div class="class-summary">
      <fieldset class="choice" aria-label="Show only">
        {[null, ...filters].map((name) => (
          <button
            key={name}
            type="button"
            class={name === 'to settle' ? 'is-urgent' : undefined}
            aria-pressed={filter === name}
            onClick={() => onFilter(filter === name ? null : name)}
          >
            {name ? `${withCommas(tally(name))} ${name}` : count(results.length, 'pupil')}
          </button>
        ))}
      </fieldset>
      <NamePart naming={view.naming} onChange={(namePart) => marking.change({ namePart })} />
      {running && (
        <label class="class-progress">
          {isPartMarked ? `Marked ${withCommas(marked)} of ${withCommas(pupils)}` : 'Looking harder at a few'}
          <progress class="work-progress" max={pupils} value={marked} />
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
