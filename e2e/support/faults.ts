import type { BrowserContext, ConsoleMessage, ElectronApplication, Page } from 'playwright';

/** Returns a list that gathers every page's uncaught errors and CSP violations, from its first script on. */
export async function watchForFaults(context: BrowserContext) {
  const faults: string[] = [];
  const note = (fault: string) => {
    if (!faults.includes(fault)) faults.push(fault);
  };
  const noteError = (error: Error) => note(error.stack || error.message);
  const noteViolation = (message: ConsoleMessage) => {
    if (
      message.type() === 'error' &&
      /Content.Security.Policy|Trusted ?(Type|HTML|Script)/i.test(message.text())
    )
      note(message.text());
  };
  const watch = async (page: Page) => {
    page.on('pageerror', noteError).on('console', noteViolation);
    // Electron answers "beforeunload" itself. With no listener Playwright would too, and throw.
    page.on('dialog', () => {});
    // A window may close before it answers.
    for (const error of await page.pageErrors().catch(() => [])) noteError(error);
    for (const message of await page.consoleMessages().catch(() => [])) noteViolation(message);
  };
  context.on('page', watch);
  await Promise.all(context.pages().map(watch));
  return faults;
}

const MAIN_FAULT = 'Uncaught in the main process:';

/** Left alone, Electron shows such an error in a box that no test can see, and the test merely hangs. */
export async function watchMainProcess(app: ElectronApplication, faults: string[]) {
  app.on('console', (message) => {
    if (message.text().startsWith(MAIN_FAULT)) faults.push(message.text());
  });
  await app.evaluate((_electron, prefix) => {
    process.on('uncaughtException', (error) => console.error(`${prefix} ${error.stack}`));
  }, MAIN_FAULT);
}
