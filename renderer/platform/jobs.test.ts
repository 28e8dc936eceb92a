import { MessageChannel } from 'node:worker_threads';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { runJob, serveJobs, setWorkerScript } from './jobs';

const JOBS = {
  double(number, onProgress) {
    onProgress(0.5);
    return number * 2;
  },
  fail() {
    throw new Error('No sheet.');
  },
  hang: () => new Promise(() => {}),
};

let workers = [];

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  workers = [];
  setWorkerScript(() => {
    const { port1, port2 } = new MessageChannel();
    serveJobs(JOBS, port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  });
});

afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

const ended = () => workers.map(({ terminate }) => terminate.mock.calls.length > 0);

it('tells of progress, uses a warm worker again, and closes it once it is idle', async () => {
  const onProgress = vi.fn();
  expect([await runJob('double', 2, { onProgress }), await runJob('double', 3)]).toEqual([4, 6]);
  expect(onProgress.mock.calls).toEqual([[0.5]]);
  expect(ended()).toEqual([false]);
  vi.runAllTimers();
  expect(ended()).toEqual([true]);
});

it('runs jobs side by side, and a cancel ends only its own', async () => {
  const stop = new AbortController();
  const hanging = runJob('hang', null, { signal: stop.signal });
  const doubling = runJob('double', 1);
  stop.abort(new Error('Cancelled.'));
  await expect(hanging).rejects.toThrow('Cancelled.');
  expect(await doubling).toBe(2);
  expect(ended()).toEqual([true, false]);
  await expect(runJob('double', 1, { signal: stop.signal })).rejects.toThrow('Cancelled.');
});

it("passes on a failure's message, and does not use that worker again", async () => {
  await expect(runJob('fail', null)).rejects.toThrow('No sheet.');
  expect(await runJob('double', 1)).toBe(2);
  expect(ended()).toEqual([true, false]);
});
