// Whether long play leaks, in the packaged app. Each level is a new file, dropped on the window.
import { launchPackaged } from '../support/packaged';
import { button, tap } from '../support/play';
import { corridorMaze, homeWithWindow } from './app/workshop';
import { reportRatio } from './measure';

const LEVELS = 200;
const FIRST_LEVELS = 20;
const MOVES_PER_LEVEL = 50;

const { page, close } = await launchPackaged({ home: homeWithWindow('heap') });
const session = await page.context().newCDPSession(page);
await button(page, 'Play Maze').waitFor();

async function heapMb() {
  await page.waitForTimeout(1000);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + embedderHeapUsedSize + backingStorageSize) / 2 ** 20;
}

/** Asked over the bare protocol: Playwright's own waiting would leave things on the page's heap. */
async function until(expression: string) {
  for (const end = Date.now() + 20_000; Date.now() < end; await page.waitForTimeout(10)) {
    if ((await session.send('Runtime.evaluate', { expression })).result.value === true) return;
  }
  throw new Error(`This never came true: ${expression}`);
}

let early = 0;
for (let level = 1; level <= LEVELS; level++) {
  const data = {
    items: [],
    files: [corridorMaze(`room${level}`, 35 + 2 * (level % 5), 19)],
    dragOperationsMask: 1,
  };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  await until(
    `document.querySelector('.screen:not([hidden]) .play h1')?.textContent.toLowerCase() === 'room${level}'`,
  );
  for (let move = 0; move < MOVES_PER_LEVEL; move++) await tap(page, move % 10 < 5 ? 'd' : 'a');
  await until(
    `document.querySelector('.screen:not([hidden]) [data-meter=Moves] strong').textContent === '${MOVES_PER_LEVEL}'`,
  );
  if (level === FIRST_LEVELS) early = await heapMb();
  if (level < LEVELS) await tap(page, 'r');
}
reportRatio(
  'Heap after 10,000 moves and 200 changes of level, against the first 20',
  await heapMb(),
  early,
  'MB',
  1.1,
);
await close();
