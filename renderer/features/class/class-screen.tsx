import './class.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { HandIn } from '../../../core/marking/hand-ins/hand-in';
import { withRanks } from '../../../core/marking/solving/solving';
import { count } from '../../../core/text/words';
import { announce } from '../../kit/controls/announcer';
import { Button } from '../../kit/controls/button';
import { Icon } from '../../kit/controls/icon';
import { TitleBar } from '../../kit/controls/page';
import { useCommand } from '../../platform/commands';
import { AssignmentButton } from './assignment-button';
import { ClassMarking, type ClassProps } from './class-marking';
import { addLaterWork, ClassSummary } from './class-summary';
import { ClassTable } from './class-table';
import { HandBackDialog, printClass, shareClass } from './hand-back';
import { PupilDialog } from './pupil-dialog';
import { BY_NAME, FILTERS, type Filter, sorted } from './rows';

function ReadAnew({ marking }: { marking: ClassMarking }): JSX.Element {
  return (
    <div class="class-notice">
      <Icon shape="warning" />
      <p role="status">
        The game now reads drawings differently than when you marked this class, so look over the automatic
        marks. Your own marks, comments and answers are kept.
      </p>
      <Button onClick={() => marking.change({ isReadAnew: false })}>Got it</Button>
    </div>
  );
}

/** No mark or comment goes out of sight with its pupil's files. Earlier releases kept no files at all. */
function WithoutRows({ marking, view }: ClassProps): JSX.Element | null {
  const rows: readonly Pick<HandIn, 'key' | 'formerKeys'>[] = view.handIns.length > 0 ? view.results : [];
  // A row that was given to a pupil keeps its own mark, and doesn't take the one that they had.
  const shown = new Set(
    rows.flatMap(({ key, formerKeys = [] }) => (view.decisions[key]?.pupils ? key : [key, ...formerKeys])),
  );
  const lines = Object.entries(view.decisions)
    .filter(([key, { mark, comment }]) => !shown.has(key) && (mark || comment))
    .map(([key, { mark, comment }]) => {
      const own = key.slice(key.indexOf(':') + 1);
      const name = view.roster?.entries.find(({ id }) => id === own)?.name ?? own;
      return (
        <li key={key}>
          <strong>{name}</strong> {mark && `${mark.points} / ${mark.outOf}`}{' '}
          {comment && <q dir="auto">{comment}</q>}
        </li>
      );
    });
  if (view.handIns.length === 0)
    return (
      <div class="class-start">
        <h2>Add the hand-ins once more</h2>
        <p class="soft">Your marks and comments are kept, but the game has no copy of the pupils' files.</p>
        <ul class="class-unlisted">{lines}</ul>
        <Button kind="primary" icon="import" autofocus onClick={() => addLaterWork(marking, view)}>
          Add the hand-ins
        </Button>
      </div>
    );
  if (lines.length === 0) return null;
  return (
    <div class="class-notice">
      <Icon shape="warning" />
      <p>You marked {count(lines.length, 'pupil')} whose work isn't here under that name.</p>
      <ul class="class-unlisted">{lines}</ul>
    </div>
  );
}

function Pupils({ marking, view }: ClassProps): JSX.Element {
  const [wanted, setWanted] = useState<Filter | null>(null);
  const [order, setOrder] = useState(BY_NAME);
  /** The rows as they were when one was opened, so that a change of mark doesn't change who comes next. */
  const [opened, setOpened] = useState<{ keys: readonly string[]; place: number }>();
  const [lastSeen, setLastSeen] = useState<{ key: string }>();
  const { running, marked } = view;
  const results = useMemo(() => withRanks(view.results), [view.results]);
  const matching = wanted ? results.filter((result) => FILTERS[wanted](result, view)) : [];
  const filter = matching.length > 0 ? wanted : null;
  const rows = sorted(filter ? matching : results, order);
  const pupil = opened && results.find(({ key }) => key === opened.keys[opened.place]);
  useLayoutEffect(() => {
    if (!running) announce(`${count(marked, 'pupil')} marked.`);
  }, [running]);
  return (
    <>
      <ClassSummary marking={marking} view={view} filter={filter} onFilter={setWanted} />
      <ClassTable
        rows={rows}
        order={order}
        filter={filter}
        returnTo={lastSeen}
        onOrder={setOrder}
        onOpen={(place) => setOpened({ keys: rows.map(({ key }) => key), place })}
      />
      {opened && pupil && (
        <PupilDialog
          marking={marking}
          result={pupil}
          place={opened.place}
          pupils={opened.keys.length}
          onMove={(place) => setOpened({ ...opened, place })}
          onClose={() => {
            setOpened(undefined);
            setLastSeen({ key: pupil.key });
          }}
        />
      )}
    </>
  );
}

/** One assignment of one class. */
export function ClassScreen({ id }: { id: string }): JSX.Element {
  const marking = useMemo(() => new ClassMarking(id), [id]);
  const [isHandingBack, setHandingBack] = useState(false);
  useLayoutEffect(() => {
    void marking.open();
    return () => marking.close();
  }, [marking]);
  const view = marking.view.value;
  const trouble = marking.trouble.value;
  const isClass = view !== null && view.handIns.length > 0;
  const isReady = isClass && !view.running;
  useCommand('print', isReady && !view.mazes ? () => printClass(marking, view) : null);
  useCommand('share', isReady && !view.mazes ? () => shareClass(marking) : null);
  return (
    <>
      <TitleBar title={view?.name ?? 'Mark a class'}>
        {isClass && (
          <>
            <AssignmentButton marking={marking} />
            {!view.mazes && (
              <Button icon="share" disabled={!isReady} onClick={() => shareClass(marking)}>
                Share
              </Button>
            )}
            <Button kind="primary" icon="export" disabled={!isReady} onClick={() => setHandingBack(true)}>
              Hand back
            </Button>
          </>
        )}
      </TitleBar>
      {isClass && view.isReadAnew && <ReadAnew marking={marking} />}
      {view && <WithoutRows marking={marking} view={view} />}
      {isClass && <Pupils marking={marking} view={view} />}
      {view && isHandingBack && (
        <HandBackDialog marking={marking} view={view} onClose={() => setHandingBack(false)} />
      )}
      {trouble && (
        <p class="class-start" role="alert">
          {trouble}
        </p>
      )}
    </>
  );
}
