// The packaged app against a blank window of the same Electron, and against itself with 10,000 stored runs.

import { fillHome } from '../../fixtures/stored/runs';
import type { LaunchOptions } from '../support/launch';
import { launchPackaged, packagedExecutable } from '../support/packaged';
import { blankApp, homeWithWindow } from './app/workshop';
import { median, reportRatio } from './measure';

const ROUNDS = 15;
/** The debugger attaches only after this, so that it costs neither side anything. */
const SETTLE_MS = 2000;

const executablePath = packagedExecutable();
const sides = {
  blank: blankApp(),
  few: { executablePath, home: homeWithWindow('few') },
  many: { executablePath, home: homeWithWindow('many') },
};
// A board opens on each player's best, so ten players fill its first page on both sides.
const players = Array.from({ length: 10 }, (_, index) => `Player ${index + 1}`);
await fillHome(sides.few.home, 10, { players });
await fillHome(sides.many.home, 10_000, { players });

/** When the largest thing on the page was on screen. On Home that is a game's picture, and its button works by then. */
const PAINTED = `new Promise((resolve) => new PerformanceObserver((list) =>
  resolve(performance.timeOrigin + list.getEntries().at(-1).startTime)).observe({ type: 'largest-contentful-paint', buffered: true }))`;

const OPEN_BOARD = `(async () => {
  const started = performance.now();
  document.querySelector('[aria-label=Leaderboards]').click();
  while (document.querySelectorAll('tbody th').length < 10) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
})()`;

async function timeLaunch(options: LaunchOptions, hasBoard: boolean) {
  const started = Date.now();
  const app = await launchPackaged(options, SETTLE_MS);
  const launch = ((await app.page.evaluate(PAINTED)) as number) - started;
  const board = hasBoard ? ((await app.page.evaluate(OPEN_BOARD)) as number) : 0;
  await app.close();
  return { launch, board };
}

const times = { blank: [], few: [], many: [] };
// The first round warms the disk's cache and each profile, and is not counted.
for (let round = -1; round < ROUNDS; round++) {
  for (const [side, options] of Object.entries(sides)) {
    const measured = await timeLaunch(options, side !== 'blank');
    if (round >= 0) times[side].push(measured);
  }
}
const medianOf = (side: string, what: string) => median(times[side].map((measured) => measured[what]));
reportRatio(
  'Launch to a playable home screen, against a blank window',
  medianOf('few', 'launch'),
  medianOf('blank', 'launch'),
  'ms',
  1.25,
);
reportRatio(
  'Start-up with 10,000 runs, against 10',
  medianOf('many', 'launch'),
  medianOf('few', 'launch'),
  'ms',
  1.2,
);
reportRatio(
  'Opening a board of 10,000 runs, against 10',
  medianOf('many', 'board'),
  medianOf('few', 'board'),
  'ms',
  1.2,
);
