import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DraftSummary } from '../../../../core/bridge/editor-calls';
import { Button } from '../../../kit/controls/button';
import { Dialog } from '../../../kit/controls/dialog';
import { ask, prompt } from '../../../kit/controls/prompts';
import { call } from '../../../platform/host';
import { openScreen } from '../../../platform/navigation';
import { liveDrafts } from './draft-keeper';
import './dialogs.css';

export async function leftDrafts(): Promise<DraftSummary[]> {
  return (await call('drafts.list')).filter(({ id }) => !liveDrafts.has(id));
}

interface DraftsProps {
  readonly found: readonly DraftSummary[];
  readonly done: (recover: string | null) => void;
}

function DraftsDialog({ found, done }: DraftsProps): JSX.Element {
  const [drafts, setDrafts] = useState(found);
  const discard = async ({ id, title }: DraftSummary): Promise<void> => {
    const answer = await ask({
      title: 'Delete this draft?',
      message: `The unsaved changes to "${title}" will be gone for good.`,
      answers: { delete: 'Delete' },
      dangerous: 'delete',
    });
    if (!answer) return;
    await call('drafts.drop', id);
    if (drafts.length === 1) done(null);
    else setDrafts(drafts.filter((draft) => draft.id !== id));
  };
  return (
    <Dialog title="Your unsaved work is safe" onCancel={() => done(null)}>
      <p>The game stopped before {found.length > 1 ? 'these mazes were' : 'this maze was'} saved.</p>
      <ul class="drafts">
        {drafts.map((draft) => (
          <li key={draft.id} class="panel">
            <span>
              <strong>{draft.title}</strong>
              <small class="soft">
                {new Date(draft.savedAt).toLocaleString(undefined, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </small>
            </span>
            <Button kind="primary" icon="pencil" onClick={() => done(draft.id)}>
              Recover
            </Button>
            <Button icon="bin" label={`Delete the draft of ${draft.title}`} onClick={() => discard(draft)} />
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button onClick={() => done(null)}>Keep for later</Button>
      </div>
    </Dialog>
  );
}

export async function offerDrafts(): Promise<void> {
  const found = await leftDrafts();
  if (found.length === 0) return;
  const id = await prompt<string | null>((done) => <DraftsDialog found={found} done={done} />);
  if (id) await openScreen('editor', { draft: await call('drafts.read', id) });
}
