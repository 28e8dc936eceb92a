import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Design, toLevel } from '../../../core/level/design';
import { cellOf } from '../../../core/level/level';
import { presentationOf } from '../../../core/level/presentation';
import { type Pack, placeName } from '../../../core/packs/pack';
import { type ClassMazes, menuOf, menuTitle } from '../../../core/sharing/share-class';
import {
  CONTEST_LIMITS,
  doubtAbout,
  pageOf,
  type SharedMaze,
  sharedMaze,
} from '../../../core/sharing/shared-maze';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { count, inKilobytes, listOf } from '../../../core/text/words';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { Switch } from '../../kit/controls/switch';
import { withProgress } from '../../kit/controls/with-progress';
import { call, messageOf } from '../../platform/host';
import { runJob } from '../../platform/jobs';
import { toast } from '../../platform/toasts';
import type { TitledDesign } from '../../play/level-actions';
import { pngOf } from './small-pictures';
import './sharing.css';

const NOTHING_TO_SHARE = 'There is no maze here that can be won, so there is nothing to share.';

interface ShareDialogProps {
  readonly title: string;
  readonly mazes: readonly SharedMaze[];
  /** The page's title, until another is typed. */
  readonly name?: string;
  readonly done: () => void;
  readonly children?: ComponentChildren;
}

function ShareDialog(props: ShareDialogProps): JSX.Element {
  const { title, mazes, name = menuTitle(mazes), done, children } = props;
  const [typed, setTyped] = useState<string>();
  const [contest, setContest] = useState(false);
  const [trouble, setTrouble] = useState<string>();
  const save = async (): Promise<void> => {
    const pageTitle = typed?.trim() || name;
    const saved = await call('share.save', pageOf(pageTitle, mazes, contest));
    if (!saved) return;
    toast(`Saved ${saved.name} (${inKilobytes(saved.bytes)}). Send it to anyone.`);
    done();
  };
  return (
    <Dialog title={title} class="share" onCancel={done}>
      <p>One file that plays in a web browser, with no app and no internet.</p>
      <label class="row">
        Title
        <input
          class="spacer"
          value={typed ?? name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {children}
      <Switch
        label="Contest"
        detail="No hints and no route. Drop the runs that come back on this window, to see everyone’s best."
        on={contest}
        onChange={setContest}
      />
      {contest && <p class="share-note">{CONTEST_LIMITS}</p>}
      {trouble && <p class="problem" role="alert">{`The page was not saved. ${trouble}`}</p>}
      <div class="actions">
        <Button
          kind="primary"
          icon="share"
          autofocus
          onClick={() => save().catch((error) => setTrouble(messageOf(error)))}
        >
          Save the page
        </Button>
        <Button onClick={done}>Cancel</Button>
      </div>
    </Dialog>
  );
}

interface ShareLevelProps {
  readonly maze: SharedMaze;
  readonly design: Design;
  readonly doubt?: string;
  readonly done: () => void;
}

function ShareLevelDialog({ maze, design, doubt, done }: ShareLevelProps): JSX.Element {
  // The maze may be a pupil's, so these go only if they are asked for.
  const [withWords, setWithWords] = useState(false);
  const words = [design.author && `By ${design.author}.`, design.tip, design.clue].filter(Boolean);
  return (
    <ShareDialog
      title="Share this maze"
      mazes={[withWords ? { ...maze, ...presentationOf(design) } : maze]}
      done={done}
    >
      {doubt && <p class="problem">{doubt}</p>}
      {words.length > 0 && (
        <Switch
          label="With its author, tip and clue"
          detail={words.join(' ')}
          on={withWords}
          onChange={setWithWords}
        />
      )}
    </ShareDialog>
  );
}

export async function sharePack({ title, mazes, leftOut }: Pack): Promise<void> {
  if (mazes.length === 0) throw new Error(NOTHING_TO_SHARE);
  await prompt<void>((done) => (
    <ShareDialog
      title="Share this pack"
      name={mazes.length > 1 ? title : undefined}
      mazes={mazes}
      done={done}
    >
      <p>
        It holds {count(mazes.length, 'maze')} in your order, with their titles, authors and tips.
        {leftOut.length > 0 && ` It leaves out ${listOf(leftOut.map(placeName), 'and')}.`}
      </p>
    </ShareDialog>
  ));
}

export async function shareLevel(level: TitledDesign): Promise<void> {
  const { design, ownSprites } = level;
  const verdict = await withProgress('Finding par', ({ signal }) =>
    runJob('diagnose', { level: toLevel(design), ms: SOLVER_MS }, { signal }),
  );
  if (!verdict) return;
  const maze = await sharedMaze(level, verdict, (piece) => pngOf(ownSprites?.get(cellOf(design, piece))));
  await prompt<void>((done) => (
    <ShareLevelDialog maze={maze} design={design} doubt={doubtAbout(verdict)} done={done} />
  ));
}

function ShareMenuDialog({ found, done }: { found: ClassMazes; done: () => void }): JSX.Element {
  const [withNames, setWithNames] = useState(false);
  const mazes = useMemo(() => menuOf(found, withNames), [found, withNames]);
  return (
    <ShareDialog title={`Share ${count(mazes.length, 'maze')}`} mazes={mazes} done={done}>
      <details>
        <summary>
          What the menu lists{found.leftOut.length > 0 && `, and ${found.leftOut.length} left out`}
        </summary>
        <ol class="share-list">
          {mazes.map(({ title, author }, index) => (
            <li key={index}>{author ? `${title}, by ${author}` : title}</li>
          ))}
        </ol>
        {found.leftOut.map(({ file, reason }) => (
          <p key={file} class="soft dialog-text">{`Left out ${file}: ${reason}`}</p>
        ))}
      </details>
      <Switch
        label="Show pupils’ names"
        detail="Otherwise the mazes are numbered, and no title or other text of a pupil’s is shown."
        on={withNames}
        onChange={setWithNames}
      />
    </ShareDialog>
  );
}

export async function shareMenu(found: ClassMazes): Promise<void> {
  if (found.entries.length === 0) throw new Error(NOTHING_TO_SHARE);
  await prompt<void>((done) => <ShareMenuDialog found={found} done={done} />);
}
