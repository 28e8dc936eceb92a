import './class.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Assignment } from '../../../core/marking/assignment/assignment';
import type { FileName } from '../../../core/marking/pupils/open-work';
import { count } from '../../../core/text/words';
import { announce } from '../../kit/controls/announcer';
import { Button } from '../../kit/controls/button';
import { Icon } from '../../kit/controls/icon';
import { TitleBar } from '../../kit/controls/page';
import { useCommand } from '../../platform/commands';
import { useFileTaker } from '../../platform/file-taker';
import { call } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { openScreen } from '../../platform/navigation';
import { editAssignment } from '../assignment/assignment-form';
import { assignmentIn } from '../assignment/take-assignment';
import { ClassMarking, type ClassView, lastAssignment } from './class-marking';
import { ClassStart } from './class-start';
import { ClassSummary } from './class-summary';
import { ClassTable } from './class-table';
import { printClass, shareClass, takeGradebook } from './hand-back';
import { HandBackDialog } from './hand-back-dialog';
import { PupilDialog } from './pupil-dialog';
import { BY_NAME, FILTERS, type Filter, sorted } from './rows';

/** The assignment's form. One that is dropped on the screen opens in it too, and a gradebook joins the class. */
function AssignmentButton({ marking }: { marking?: ClassMarking }): JSX.Element {
  const edit = async (given?: Assignment): Promise<void> => {
    const view = marking?.view.peek();
    await editAssignment({
      assignment: given ?? view?.assignment ?? (await lastAssignment()),
      handle: view?.handle,
      onKeep: (kept) =>
        marking && view ? marking.setAssignment(kept) : call('class.setLastAssignment', kept),
    });
  };
  useFileTaker(async (token) => {
    const [file] = (await call('levels.load', token)).files;
    if (!file) return false;
    const reading = await runJob('readAssignment', file);
    if (!reading.ok && !reading.recognised) return !!marking && takeGradebook(marking, file, token);
    void edit(assignmentIn(reading));
    return true;
  });
  return (
    <Button icon="class" onClick={() => edit()}>
      Assignment
    </Button>
  );
}

function EarlierMarking({
  marking,
  view: { similar },
}: {
  marking: ClassMarking;
  view: ClassView;
}): JSX.Element | null {
  if (!similar) return null;
  const day = new Date(similar.changed).toLocaleDateString(undefined, { dateStyle: 'medium' });
  return (
    <div class="class-notice">
      <p>
        You marked other work by these pupils on {day}, in <bdi>{similar.name}</bdi>. Is this the same
        assignment?
      </p>
      <Button onClick={() => marking.open(similar.id)}>Use those marks and comments</Button>
    </div>
  );
}

function ReadAnew({ marking }: { marking: ClassMarking }): JSX.Element {
  return (
    <div class="class-notice">
      <Icon shape="warning" />
      <p role="status">
        The game now reads drawings differently than when you marked this class, so look over the automatic
        marks. Your own marks, comments and answers are kept.
      </p>
      <Button onClick={() => marking.noteTold()}>Got it</Button>
    </div>
  );
}

const maybeRun = ({ own }: FileName): boolean => /\.json$/i.test(own);

/** Such a folder is no class, and its rows would only be pupils named after files. */
function holdsOnlyRuns({ results }: ClassView): boolean {
  return results.every(({ files, otherFiles }) => files.length === 0 && otherFiles.every(maybeRun));
}

/** A contest's entries come in a folder or a zip, as hand-ins do. */
function ReturnedRuns({ token, view }: { token: string; view: ClassView }): JSX.Element | null {
  const runs = view.results.flatMap(({ otherFiles }) => otherFiles).filter(maybeRun);
  if (runs.length === 0) return null;
  return (
    <div class={holdsOnlyRuns(view) ? 'class-start' : 'class-notice'}>
      <p>{count(runs.length, 'file')} here may be recorded runs, such as a contest’s entries.</p>
      <Button
        kind="primary"
        icon="import"
        onClick={async () => (await import('../scores/import-runs')).importRuns({ token })}
      >
        Import the runs
      </Button>
    </div>
  );
}

function Pupils({ marking, view }: { marking: ClassMarking; view: ClassView }): JSX.Element {
  const [wanted, setWanted] = useState<Filter | null>(null);
  const [order, setOrder] = useState(BY_NAME);
  /** The rows as they were when one was opened, so that a change of mark doesn't change who comes next. */
  const [opened, setOpened] = useState<{ keys: readonly string[]; place: number }>();
  const [lastSeen, setLastSeen] = useState<{ key: string }>();
  const { results, running, marked } = view;
  const matching = wanted ? results.filter(FILTERS[wanted]) : [];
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

function MarkedClass({ token }: { token: string }): JSX.Element {
  const marking = useMemo(() => new ClassMarking(token), [token]);
  const [isHandingBack, setHandingBack] = useState(false);
  useLayoutEffect(() => {
    void marking.open();
    return () => marking.close();
  }, [marking]);
  const view = marking.view.value;
  const trouble = marking.trouble.value;
  const isClass = view !== null && !holdsOnlyRuns(view);
  const isReady = isClass && !view.running;
  useCommand('print', isReady ? () => printClass(marking, view) : null);
  useCommand('share', isReady ? () => shareClass(marking) : null);
  return (
    <>
      <TitleBar title={view?.name ?? 'Mark a class'}>
        {isClass && (
          <>
            <Button
              kind="quiet"
              icon="open"
              label="Mark another zip or folder"
              onClick={() => openScreen('classFolder', {})}
            />
            <AssignmentButton marking={marking} />
            <Button icon="share" disabled={!isReady} onClick={() => shareClass(marking)}>
              Share
            </Button>
            <Button kind="primary" icon="export" disabled={!isReady} onClick={() => setHandingBack(true)}>
              Hand back
            </Button>
          </>
        )}
      </TitleBar>
      {view && trouble && <p class="problem" role="alert">{`It can't be read again. ${trouble}`}</p>}
      {isClass && marking.isReadAnew.value && <ReadAnew marking={marking} />}
      {isClass && <EarlierMarking marking={marking} view={view} />}
      {view && <ReturnedRuns token={token} view={view} />}
      {isClass && <Pupils marking={marking} view={view} />}
      {view && isHandingBack && (
        <HandBackDialog marking={marking} view={view} onClose={() => setHandingBack(false)} />
      )}
      {!view && trouble && <ClassStart trouble={trouble} onRetry={() => marking.open()} />}
      {!view && !trouble && <p class="class-start soft">Looking for pupils…</p>}
    </>
  );
}

/** `token` is a zip's or a folder's. Without one, the screen asks for it. */
export function ClassScreen({ token }: { token?: string }): JSX.Element {
  if (token) return <MarkedClass token={token} />;
  return (
    <>
      <TitleBar title="Mark a class">
        <AssignmentButton />
      </TitleBar>
      <ClassStart />
    </>
  );
}
