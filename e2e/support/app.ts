import { test as base, expect } from '@playwright/test';
import { type Launched, type LaunchOptions, launchApp, type Running } from './launch';
import { launchPackaged, type Packaged } from './packaged';

export { chooseInDialog, saveInDialog } from './dialogs';
export { expect };

interface Fixtures {
  /** Every app that the test has started. */
  running: Running[];
  launch(options?: LaunchOptions): Promise<Launched>;
  /** The release build. It lets nothing into its main process, so there is a page but no `app`. */
  launchPackaged(options?: LaunchOptions): Promise<Packaged>;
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
  launch: ({ running }, use) => use(async (options) => keep(running, await launchApp(options))),
  launchPackaged: ({ running }, use) => use(async (options) => keep(running, await launchPackaged(options))),
});

function keep<App extends Running>(running: Running[], app: App) {
  running.push(app);
  return app;
}
