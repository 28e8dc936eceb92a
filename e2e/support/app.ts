import { test as base, expect } from '@playwright/test';
import { type Launched, type LaunchOptions, launchApp, type Running } from './launch';

export { chooseInDialog, saveInDialog } from './dialogs';
export { expect };

interface Fixtures {
  /** Every app that the test has started. */
  running: Running[];
  launch(options?: LaunchOptions): Promise<Launched>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  running: async ({}, use) => {
    const running: Running[] = [];
    await use(running);
    // Last first: a relaunch may be using the home of an earlier launch.
    for (const each of running.toReversed()) await each.close();
    expect(
      running.flatMap(({ faults }) => faults),
      'uncaught errors and CSP violations',
    ).toEqual([]);
  },
  launch: ({ running }, use) =>
    use(async (options) => {
      const launched = await launchApp(options);
      running.push(launched);
      return launched;
    }),
});
