import { useEffect, useRef } from 'preact/hooks';
import { hasPainted } from '../../../platform/first-paint';
import { call } from '../../../platform/host';
import { stack } from '../../../platform/navigation';
import { reportFailure } from '../../../platform/toasts';

/** Offers what a crash left unsaved. A launch straight into a game is not interrupted: the offer waits for Home. */
export function useDraftRecovery(): void {
  const offered = useRef(false);
  const atHome = stack.value.length === 1 && hasPainted.value;
  useEffect(() => {
    if (!atHome || offered.current) return;
    offered.current = true;
    void reportFailure(async () => {
      if ((await call('drafts.list')).length > 0) await (await import('./offer-drafts')).offerDrafts();
    });
  }, [atHome]);
}
