import { parentPort } from 'node:worker_threads';
import { markWork, type WorkJob } from '../../core/marking/pupils/mark-work';

// A job that throws ends the thread, and the pool hears why.
parentPort?.on('message', async (job: WorkJob) => parentPort?.postMessage(await markWork(job)));
