import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { MarkingPool } from '../../core/marking/engine/class-marker';
import type { MarkedWork, WorkJob } from '../../core/marking/pupils/mark-work';

/** Built beside this file, from mark-worker.ts. */
const WORKER = 'mark-worker.js';

/** Runs each job on a thread of its own, which is kept for the next unless the job fails. */
export class ThreadPool implements MarkingPool {
  private readonly idle: Worker[] = [];

  constructor(readonly lanes: number) {}

  async run(job: WorkJob, signal: AbortSignal): Promise<MarkedWork> {
    signal.throwIfAborted();
    const worker = this.idle.pop() ?? new Worker(new URL(WORKER, import.meta.url)).on('error', () => {});
    try {
      worker.ref();
      worker.postMessage(job);
      const [answer] = await once(worker, 'message', { signal });
      worker.unref();
      this.idle.push(worker);
      return answer;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }
}
