import { serveApp } from '../build/dev.mjs';
import { expect, test } from './support/app';
import { button, meter } from './support/play';

test('shows a changed component and a changed style with no reload, and runs jobs', async ({
  launch,
}, info) => {
  const edits = new Map<string, (source: string) => string>();
  const server = await serveApp(info.outputPath(), [
    { name: 'edits', enforce: 'pre', transform: (source, file) => edits.get(file)?.(source) },
  ]);
  const edit = async (url: string, change: (source: string) => string) => {
    const { file } = await server.environments.client.moduleGraph.getModuleByUrl(url);
    edits.set(file, change);
    server.watcher.emit('change', file);
  };
  try {
    const { page } = await launch({ main: info.outputPath() });
    await button(page, 'Draw a maze').waitFor();
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    await edit('/shell/home-screen.tsx', (source) => source.replace('Your own mazes', 'Mazes of your own'));
    const heading = page.getByRole('heading', { name: 'Mazes of your own' });
    await expect(heading).toBeVisible();
    await edit('/shell/home.css', (source) => `${source} #own-mazes { color: red }`);
    await expect(heading).toHaveCSS('color', 'rgb(255, 0, 0)');
    await button(page, /^(Play|Start) Maze/).click();
    await expect(meter(page, 'Par')).toHaveText(/\d/, { timeout: 60_000 });
    expect(await page.evaluate(() => 'isSamePage' in window)).toBe(true);
  } finally {
    await server.close();
  }
});
