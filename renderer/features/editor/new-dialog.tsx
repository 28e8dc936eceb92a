import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { blankDesign, SMALLEST_BLANK_SIDE } from '../../../core/editing/resize';
import type { Design } from '../../../core/level/design';
import { DIFFICULTIES, type Difficulty } from '../../../core/rules/game';
import { seedFrom } from '../../../core/rules/seed-words';
import { CLASSIC_SIZE, MAX_SIZE, MIN_SIZE } from '../../../core/solver/generator/request';
import { Button } from '../../kit/controls/button';
import { Choice } from '../../kit/controls/choice';
import { Dialog } from '../../kit/controls/dialog';
import { useLoaded } from '../../kit/controls/use-loaded';
import { runJob } from '../../platform/jobs';
import { replaceScreen } from '../../platform/navigation';
import { reportFailure } from '../../platform/toasts';
import { Form, SizeFields } from './fields';
import { leftDrafts, offerDrafts } from './files/offer-drafts';

const KINDS = { blank: 'An empty room', generated: 'A generated maze' } as const;
const SMALLEST_BLANK = { width: SMALLEST_BLANK_SIDE, height: SMALLEST_BLANK_SIDE };

export function NewDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [kind, setKind] = useState<keyof typeof KINDS>('blank');
  const [size, setSize] = useState(CLASSIC_SIZE);
  const [difficulty, setDifficulty] = useState<Difficulty>('normal');
  const [busy, setBusy] = useState(false);
  const drafts = useLoaded(leftDrafts, []) ?? [];
  const closed = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => closed.abort(), [closed]);
  const isBlank = kind === 'blank';

  const make = async (): Promise<Design> => {
    if (isBlank) return blankDesign(size);
    const request = { ...size, difficulty, seed: seedFrom(Math.random()) };
    return (await runJob('generate', request, { signal: closed.signal })).design;
  };
  const start = async (): Promise<void> => {
    setBusy(true);
    try {
      const design = await make();
      onClose();
      await replaceScreen('editor', { design });
    } catch (error) {
      setBusy(false);
      if (!closed.signal.aborted) throw error;
    }
  };
  const recover = (): Promise<void> => {
    onClose();
    return offerDrafts();
  };
  return (
    <Dialog title="A new maze" onCancel={onClose}>
      <Form onSubmit={() => busy || reportFailure(start)}>
        <Choice
          label="Start from"
          options={['blank', 'generated']}
          names={KINDS}
          value={kind}
          onChange={setKind}
        />
        <SizeFields
          size={size}
          least={isBlank ? SMALLEST_BLANK : MIN_SIZE}
          most={isBlank ? undefined : MAX_SIZE}
          onChange={setSize}
        />
        {!isBlank && (
          <Choice label="Difficulty" options={DIFFICULTIES} value={difficulty} onChange={setDifficulty} />
        )}
        <div class="actions">
          <Button kind="primary" submit>
            {busy ? 'Making it…' : 'Start drawing'}
          </Button>
          {drafts.length > 0 && <Button onClick={recover}>Recover a draft…</Button>}
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </Form>
    </Dialog>
  );
}
