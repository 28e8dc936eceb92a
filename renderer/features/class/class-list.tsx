import type { ClassSettings } from '../../../core/marking/settings';
import './class.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { KeptAssignment } from '../../../core/bridge/class-calls';
import { grouped } from '../../../core/marking/hand-ins/grouped';
import { count } from '../../../core/text/words';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { Page } from '../../kit/controls/page';
import { ask, prompt } from '../../kit/controls/prompts';
import { useLoaded } from '../../kit/controls/use-loaded';
import { call, messageOf } from '../../platform/host';
import { openScreen, useIsShown } from '../../platform/navigation';
import { toast } from '../../platform/toasts';
import { AssignmentButton } from './assignment-button';
import { lastAssignment } from './class-marking';
import { type Names, NamesForm } from './names-form';
import { type Arrival, NewDownloadDialog } from './new-download';

/** Two buttons, as a file dialog on Linux or Windows takes either files or folders. */
async function choose(kind: 'zip' | 'folder'): Promise<void> {
  const token = await call('class.choose', kind);
  if (token) await openScreen('classFolder', { token });
}

function DropZone({ trouble }: { trouble?: string }): JSX.Element {
  return (
    <div class="class-start">
      <img src={trouble ? DOUG_PICTURES.dizzy : DOUG_PICTURES.cheer} alt="" />
      <h2>{trouble ? "This can't be marked" : 'Drop the hand-ins here'}</h2>
      <p class="soft" role={trouble ? 'alert' : undefined}>
        {trouble ??
          'The zip from Moodle, Canvas, Teams or Classroom, or a folder with one folder for each pupil.'}
      </p>
      <div class="row">
        <Button kind="primary" icon="file" autofocus onClick={() => choose('zip')}>
          Choose a zip
        </Button>
        <Button icon="open" onClick={() => choose('folder')}>
          Choose a folder
        </Button>
      </div>
    </div>
  );
}

const titleOf = ({ className, name }: Names): string => (name ? `${className}, ${name}` : className);

const sizeAndDate = ({ handIns, changed }: KeptAssignment): string =>
  `${count(handIns, 'hand-in')}, ${new Date(changed).toLocaleDateString(undefined, { dateStyle: 'medium' })}`;

function askNames(given: Names, others: readonly KeptAssignment[]): Promise<Names | null> {
  return prompt((done) => (
    <Dialog title="Rename" onCancel={() => done(null)}>
      <NamesForm
        given={given}
        others={others}
        action="Rename"
        onDone={async (names) => done(names)}
        onCancel={() => done(null)}
      />
    </Dialog>
  ));
}

function KeptClasses({ all, onChange }: { all: readonly KeptAssignment[]; onChange(): void }): JSX.Element {
  const kept = all.filter(({ isDeleted }) => !isDeleted);
  const deleted = all.filter(({ isDeleted }) => isDeleted);
  const change = async (some: readonly KeptAssignment[], settings: Partial<ClassSettings>): Promise<void> => {
    await Promise.all(some.map(({ id }) => call('class.change', { id, settings }))).finally(onChange);
  };
  const tools = (names: Names, some: readonly KeptAssignment[]): JSX.Element => {
    const rename = async (): Promise<void> => {
      const others = kept.filter((one) => !some.includes(one));
      const chosen = await askNames(names, others);
      if (chosen) await change(some, chosen);
    };
    const remove = async (): Promise<void> => {
      await change(some, { isDeleted: true });
      toast(`${titleOf(names)} is under Deleted, where you can bring it back.`);
    };
    return (
      <>
        <Button kind="quiet" icon="pencil" label={`Rename ${titleOf(names)}`} onClick={rename} />
        <Button kind="quiet" icon="bin" label={`Delete ${titleOf(names)}`} onClick={remove} />
      </>
    );
  };
  const bringBack = async (one: KeptAssignment): Promise<void> => {
    const isTaken = kept.some((other) => titleOf(other) === titleOf(one));
    const names = isTaken ? await askNames(one, kept) : {};
    if (names) await change([one], { ...names, isDeleted: false });
  };
  const erase = async (one: KeptAssignment): Promise<void> => {
    const isSure = await ask({
      title: `Erase ${titleOf(one)}?`,
      message: `Your marks and comments go for good, with the game's copy of ${count(one.handIns, 'hand-in')}.`,
      answers: { yes: 'Erase it' },
      dangerous: 'yes',
    });
    if (isSure) await call('class.erase', one.id).finally(onChange);
  };
  return (
    <div class="kept-classes">
      {[...grouped(kept, ({ className }) => className)].map(([className, assignments]) => (
        <section key={className} class="panel" aria-label={className}>
          <div class="kept-line">
            <h2 class="cut-short" dir="auto">
              {className}
            </h2>
            {tools({ className }, assignments)}
          </div>
          {assignments.map((one) => (
            <div key={one.id} class="kept-line">
              <Button onClick={() => openScreen('markedClass', { id: one.id })}>
                <bdi class="cut-short">{one.name}</bdi> <small>{sizeAndDate(one)}</small>
              </Button>
              {tools({ className, name: one.name }, [one])}
            </div>
          ))}
        </section>
      ))}
      {deleted.length > 0 && (
        <details class="panel">
          <summary>Deleted ({deleted.length})</summary>
          {deleted.map((one) => (
            <div key={one.id} class="kept-line">
              <bdi class="cut-short">{titleOf(one)}</bdi>
              <small class="soft">{sizeAndDate(one)}</small>
              <Button icon="undo" label={`Bring back ${titleOf(one)}`} onClick={() => bringBack(one)}>
                Bring back
              </Button>
              <Button kind="quiet" label={`Erase ${titleOf(one)}`} onClick={() => erase(one)}>
                Erase
              </Button>
            </div>
          ))}
        </details>
      )}
    </div>
  );
}

/** The teacher's classes. `token` is a new download's, which `into` says is meant for one assignment. */
export function ClassList({ token, into }: { token?: string; into?: string }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const [arrival, setArrival] = useState<Arrival>();
  const [trouble, setTrouble] = useState<string>();
  const all = useLoaded(() => call('class.list'), [changes, useIsShown()]);
  const examine = async (namePart?: number): Promise<void> => {
    if (!token) return;
    const found = await call('class.examine', { token, namePart });
    setArrival({ ...found, token, into, namePart, assignment: await lastAssignment() });
  };
  useLayoutEffect(() => void examine().catch((error) => setTrouble(messageOf(error))), [token]);
  return (
    <Page title="Mark a class" actions={<AssignmentButton />}>
      <div class="class-list">
        {all && all.length > 0 && <KeptClasses all={all} onChange={() => setChanges((times) => times + 1)} />}
        <DropZone trouble={trouble} />
      </div>
      {arrival && (
        <NewDownloadDialog arrival={arrival} onNamePart={examine} onClose={() => setArrival(undefined)} />
      )}
    </Page>
  );
}
