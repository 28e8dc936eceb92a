import { messageOf } from './host';

/** Work that would freeze the page, by name. The worker script fills this in, as the shell does the screens. */
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface Jobs {}

/** Says how far a job has got, from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface JobOptions {
  /** Ends the job at once, however deep in a search it is. */
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

type InputOf<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type AnswerOf<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;
type Reply = { readonly progress: number } | { readonly answer: unknown } | { readonly failure: string };

/** Long enough to serve a burst of jobs; after that a worker's memory is worth more than its warmth. */
const IDLE_MS = 3000;

let startWorker: (() => Worker) | null = null;

/** Hands in the way to start the worker script, before any job is run. */
export function setWorkerScript(start: (() => Worker) | null): void {
  startWorker = start;
}

/** A contest's page has no worker, and so gives no hints or routes. */
export function hasSolver(): boolean {
  return startWorker !== null;
}

/** One worker, which remembers things between jobs. Start a job only once the last has ended. */
export class JobWorker {
  private readonly worker = startWorker?.();

  run<Name extends keyof Jobs>(
    name: Name,
    input: InputOf<Name>,
    { signal, onProgress }: JobOptions = {},
  ): Promise<AnswerOf<Name>> {
    const { worker } = this;
    let abort: () => void;
    return new Promise<AnswerOf<Name>>((resolve, reject) => {
      if (!worker) throw new Error('Only the app can do that.');
      abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      worker.onerror = (event) => reject(new Error(event.message || 'The work could not be started.'));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('answer' in data) resolve(data.answer as AnswerOf<Name>);
        else if ('failure' in data) reject(new Error(data.failure));
        else if (!signal?.aborted) onProgress?.(data.progress);
      };
      worker.postMessage({ name, input });
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  close(): void {
    this.worker?.terminate();
  }
}

/** Each with the timer that will close it. */
const idle = new Map<JobWorker, number>();

/** Runs a job in a worker that has no other, so that jobs use every core and one can be ended alone. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: InputOf<Name>,
  options: JobOptions = {},
): Promise<AnswerOf<Name>> {
  options.signal?.throwIfAborted();
  const [worker = new JobWorker()] = idle.keys();
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  const close = (): void => {
    idle.delete(worker);
    worker.close();
  };
  try {
    const answer = await worker.run(name, input, options);
    idle.set(worker, window.setTimeout(close, IDLE_MS));
    return answer;
  } catch (error) {
    close();
    throw error;
  }
}

/** Called once inside a worker. */
export function serveJobs(
  jobs: Record<string, (input: never, onProgress: OnProgress) => unknown>,
  port: Window = self,
): void {
  const reply = (message: Reply): void => port.postMessage(message);
  port.onmessage = async ({ data: { name, input } }: MessageEvent<{ name: string; input: never }>) => {
    try {
      reply({ answer: await jobs[name](input, (progress) => reply({ progress })) });
    } catch (error) {
      reply({ failure: messageOf(error) });
    }
  };
}
