import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { blankDesign, SMALLEST_BLANK_SIDE } from '../../core/editing/resize';
import { DIFFICULTIES, type Difficulty } from '../../core/rules/game';
import { seedFrom } from '../../core/rules/seed-words';
import type { Design } from '../../core/sheets/design';
import { CLASSIC_SIZE, MAX_SIZE, MIN_SIZE } from '../../core/solver/generator/request';
import { replaceScreen } from '../app/navigation';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { reportFailure } from '../ui/toasts';
import { useLoaded } from '../ui/use-loaded';
import { solver } from '../work/solver';
import { Form, SizeFields } from './fields';
import { leftDrafts, offerDrafts } from './offer-drafts';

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
    return (await solver.run('generate', request, { signal: closed.signal })).design;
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
