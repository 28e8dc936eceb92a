import type { Host } from '../core/bridge/bridge';
import { setWorkerScript } from './platform/jobs';
import { start } from './shell/start';

declare global {
  interface Window {
    /** From Electron's preload. */
    readonly candy: Host;
  }
}

setWorkerScript(() => new Worker(new URL('./shell/worker.ts', import.meta.url), { type: 'module' }));
void start(window.candy);
