import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { blankDesign } from '../../../core/editing/resize';
import { toLevel } from '../../../core/level/design';
import { sketchOf } from '../../../core/sketch/sketch';
import { pupilAssignment } from '../../features/assignment/assignment-ticks';
import { DemandList } from '../../features/assignment/take-assignment';
import { LevelCard } from '../../features/packs/level-card';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { Button } from '../../kit/controls/button';
import { Page } from '../../kit/controls/page';
import { ask } from '../../kit/controls/prompts';
import { useCommand } from '../../platform/commands';
import { openFromHome, openScreen, useIsShown } from '../../platform/navigation';
import { reportFailure } from '../../platform/toasts';
import { forgetMaze, type KeptMaze, keptMazes, newId } from './kept-mazes';
import { readGiven } from './open-files';
import { UNTITLED, type WorkshopEditorProps } from './workshop-editor';

/** Its tiles are as large as a fingertip on a tablet. */
const ROOM = { width: 17, height: 11 };
/** More would only slow the page. Older ones show as these are deleted. */
const MOST_SHOWN = 60;

const begin = (maze: Omit<WorkshopEditorProps, 'ids'>, from?: string): Promise<void> =>
  openFromHome('workshop', { ...maze, ids: [newId(), from] });

export async function openFiles(files: readonly File[]): Promise<void> {
  const read = files.length > 0 && (await readGiven(files));
  if (read) await begin({ design: read.design, title: read.title, placement: read.drawing, isNew: true });
}

function KeptMazes(): JSX.Element | null {
  const [deleted, setDeleted] = useState('');
  const isShown = useIsShown();
  const mazes = useMemo(
    () =>
      (isShown ? keptMazes() : [])
        .slice(0, MOST_SHOWN)
        .map((maze) => ({ ...maze, sketch: sketchOf(toLevel(maze.design)) })),
    [isShown, deleted],
  );
  const remove = async ({ id, title }: KeptMaze): Promise<void> => {
    const answer = await ask({
      title: 'Delete this maze?',
      message: `"${title}" will be gone from this browser for good. If others use this computer, make sure that it is yours.`,
      answers: { delete: 'Delete' },
      dangerous: 'delete',
    });
    if (!answer) return;
    forgetMaze(id);
    setDeleted(id);
  };
  if (mazes.length === 0) return null;
  return (
    <section class="level-cards">
      <h2>Kept in this browser</h2>
      {mazes.map(({ savedAt, sketch, ...maze }) => {
        const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
        return (
          <div key={maze.id} class="kept-maze">
            <LevelCard name={<bdi>{maze.title}</bdi>} sketch={sketch} onChoose={() => begin(maze, maze.id)}>
              <small>{when}</small>
            </LevelCard>
            <Button icon="bin" label={`Delete ${maze.title}, ${when}`} onClick={() => remove(maze)} />
          </div>
        );
      })}
    </section>
  );
}

export function WorkshopHome(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const assignment = pupilAssignment.value;
  const open = (): void => chooser.current?.click();
  const draw = (): Promise<void> => begin({ design: blankDesign(ROOM), title: UNTITLED });
  useCommand('open', open);
  useCommand('new-level', draw);
  return (
    <Page
      title="Maze workshop"
      actions={
        <>
          <Button kind="quiet" icon="help" label="How to play" onClick={() => openScreen('help', {})} />
          <Button kind="quiet" icon="settings" label="Settings" onClick={() => openScreen('settings', {})} />
        </>
      }
    >
      <div class="workshop-start">
        <section class="workshop-ways">
          <img src={DOUG_PICTURES.cheer} alt="" />
          <p>Make a maze for Doug, see if it can be won, and save it to hand in.</p>
          <Button kind="primary" icon="open" autofocus onClick={open}>
            Open my maze
          </Button>
          <Button icon="pencil" onClick={draw}>
            Draw a maze
          </Button>
          <input
            ref={chooser}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget }) => {
              const files = [...(currentTarget.files ?? [])];
              // Or choosing the same file again, once it is mended, would be no change.
              currentTarget.value = '';
              void reportFailure(() => openFiles(files));
            }}
          />
        </section>
        {assignment && (
          <section class="panel on-cream">
            <h2>Your assignment</h2>
            <DemandList assignment={assignment} />
          </section>
        )}
      </div>
      <KeptMazes />
    </Page>
  );
}
