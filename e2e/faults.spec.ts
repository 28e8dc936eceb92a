// Every playthrough relies on these being noticed.
import { expect, test } from './support/app';

test('uncaught errors and CSP violations are noticed', async ({ launch }) => {
  const { app, page, faults } = await launch();
  await page.waitForLoadState();
  await app.evaluate(() => {
    setTimeout(() => {
      throw new Error('main slip');
    });
  });
  await page.evaluate(() => {
    void Promise.reject(new Error('page slip'));
    const policy = { httpEquiv: 'Content-Security-Policy', content: "img-src 'none'" };
    document.head.append(Object.assign(document.createElement('meta'), policy));
    new Image().src = 'blocked.png';
  });
  for (const words of ['main slip', 'page slip', 'blocked.png']) {
    await expect.poll(() => faults.join()).toContain(words);
  }
  faults.length = 0;
});
