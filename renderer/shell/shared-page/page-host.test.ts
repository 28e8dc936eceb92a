// As the app's fault test does: fail the browser's first write, then its second, and so on, and reload after each.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { mazeRun } from '../../../fixtures/stored/runs';

afterEach(() => vi.unstubAllGlobals());

const contest = mazeRun();
const unfinished = (inputs) => ({
  earlier: [],
  current: { inputs, times: [0], turnStarts: [0], timeMs: 5, assisted: false },
  undone: [],
});

async function load(stored, refuses = () => false) {
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, text) {
      if (refuses()) throw new Error('The quota is exceeded.');
      stored.set(key, text);
    },
  });
  vi.resetModules();
  const { bestRun, boardOf, pageAnswers } = await import('./page-host');
  const host = (await import('./browser-host')).browserHost(pageAnswers({ mazes: [contest] }));
  const call = async (name, payload) => (await host.call(name, payload)).value;
  const read = async () => [
    await call('app.start'),
    await call('progress.open', { contest }),
    bestRun(contest),
  ];
  return { call, read, slot: { player: 'Player', board: boardOf(contest) } };
}

const WRITES = {
  'a move': ({ call, slot }) => call('progress.save', { slot, progress: unfinished('@2,0') }),
  'a win': ({ call, slot }) => call('progress.save', { slot, progress: null, win: mazeRun() }),
  'a hint': ({ call, slot }) => call('progress.markHelped', slot),
  'a name': ({ call }) => call('app.choosePlayer', 'Red'),
  'a setting': async ({ call }) =>
    call('app.savePreferences', { ...(await call('app.start')).preferences, volume: 1 }),
};

describe.each([
  ['refusal', (count, at) => count === at],
  ['kill', (count, at) => count >= at],
])('a %s at each write in turn', (_, fails) => {
  test.each(Object.entries(WRITES))('%s keeps the old until the new is stored', async (_, write) => {
    const start = new Map();
    const first = await load(start);
    await first.call('progress.save', { slot: first.slot, progress: unfinished('d') });
    const before = await first.read();
    const clean = await load(new Map(start));
    await write(clean);
    const after = await clean.read();
    expect(after).not.toEqual(before);
    // A browser can't store two things at once, so a win may stand beside the run that led to it.
    const both = [...before.slice(0, -1), after.at(-1)];
    for (let at = 1, count = 0; at === 1 || count >= at - 1; at++) {
      const stored = new Map(start);
      count = 0;
      const page = await load(stored, () => fails(++count, at));
      await write(page);
      expect(await page.read(), `write ${at}`).toEqual(after);
      expect(count < at ? [after] : [before, both], `write ${at}`).toContainEqual(
        await (await load(stored)).read(),
      );
    }
  });
});

test('a longer win without help becomes the best, and takes no stars away', async () => {
  const stored = new Map();
  const { call, slot } = await load(stored);
  const helped = { ...mazeRun(), assisted: true };
  const longer = { ...mazeRun(), moves: helped.moves + 8, times: Array(helped.moves + 8).fill(0) };
  for (const win of [helped, longer]) await call('progress.save', { slot, progress: null, win });
  const bests = await (await load(stored)).call('runs.bestMoves', { boards: [slot.board] });
  expect(bests).toEqual([{ unassisted: longer.moves, assisted: helped.moves }]);
  expect((await import('./page-host')).winsIn(contest)).toEqual([longer, helped]);
});
