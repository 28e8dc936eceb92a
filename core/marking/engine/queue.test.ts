import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MarkingQueue } from './queue';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function queueWithLog() {
  const log: string[] = [];
  const queue = new MarkingQueue({
    lanes: 1,
    rounds: [
      { budgetMs: 10, limitMs: 100 },
      { budgetMs: 500, limitMs: 1000 },
    ],
    async attempt(job, budgetMs) {
      if (job === 'crash' || (job === 'late crash' && budgetMs > 10)) throw new Error('no memory');
      await new Promise((resolve) => job === 'hang' || setTimeout(resolve, budgetMs));
      return { budgetMs, settled: job.startsWith('easy') };
    },
    onAnswer: (job, answer) => log.push(`${job} ${answer.budgetMs}`),
    onFailure: (job, error) => log.push(`${job} ${error}`),
    onProgress() {},
  });
  return { queue, log };
}

test('slow, hanging and crashing jobs wait until the others are done', async () => {
  const { queue, log } = queueWithLog();
  queue.add(['hang', 'hard', 'crash', 'late crash', 'easy']);
  await vi.advanceTimersByTimeAsync(130);
  expect([log.splice(0), queue.left]).toEqual([['hard 10', 'late crash 10', 'easy 10'], 4]);
  await vi.runAllTimersAsync();
  expect([log, queue.left]).toEqual([
    ['hang Error: it took too long', 'hard 500', 'crash Error: no memory'],
    0,
  ]);
});

test('nothing is heard after a stop', async () => {
  const { queue, log } = queueWithLog();
  queue.add(['easy', 'hard']);
  queue.stop();
  await vi.runAllTimersAsync();
  expect([log, queue.left]).toEqual([[], 0]);
});

test('a job added again loses its old attempt and goes first', async () => {
  const { queue, log } = queueWithLog();
  queue.add(['easy 1', 'easy 2', 'easy 3']);
  queue.add(['easy 3', 'easy 1']);
  await vi.runAllTimersAsync();
  expect(log).toEqual(['easy 3 10', 'easy 1 10', 'easy 2 10']);
});
