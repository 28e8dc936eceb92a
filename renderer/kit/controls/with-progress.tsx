import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { JobOptions } from '../../platform/jobs';
import { Button } from './button';
import { Dialog } from './dialog';
import { prompt } from './prompts';

/** Quicker work needs no dialog, which would only flash. */
const PATIENCE_MS = 400;

/** Shows how far slow work has got. Null if the user cancels it. */
export async function withProgress<Result>(
  doing: string,
  work: (options: JobOptions) => Promise<Result>,
): Promise<Result | null> {
  // Until the work says how far it is, the bar shows only that it goes on.
  const share = signal<number | undefined>(undefined);
  const Bar = (): JSX.Element => <progress class="work-progress" aria-label={doing} value={share.value} />;
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  const onProgress = (done: number): void => {
    share.value = done;
  };
  const working = work({ signal: stop.signal, onProgress });
  const showProgress = (): Promise<unknown> =>
    prompt((done) => {
      working.then(done, done);
      return (
        <Dialog title={`${doing}…`} onCancel={cancel}>
          <Bar />
          <div class="actions">
            <Button onClick={cancel}>Cancel</Button>
          </div>
        </Dialog>
      );
    });
  const timer = setTimeout(showProgress, PATIENCE_MS);
  try {
    return await working;
  } catch (error) {
    if (stop.signal.aborted) return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
