import { call } from '../app/bridge';
import { useCommand } from '../app/commands';
import { openFromHome } from '../app/navigation';

export function useWaysIn(): void {
  useCommand('open', async () => {
    const token = await call('levels.choose');
    if (token) await openFromHome('level', { token });
  });
}
