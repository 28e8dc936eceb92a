import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { GAME_IDS } from '../core/games/names';
import { classroom } from '../fixtures/maze-files';
import { expect, test } from './support/app';
import { button, chooseMenuItem, playfield, playRoute, startGame, tap } from './support/play';

test('the page has no Node, and can neither leave nor reach out', async ({ launch }, info) => {
  let visits = 0;
  const server = createServer((_request, response) => response.end(String(++visits)));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  const ownServer = `http://127.0.0.1:${server.address().port}/`;
  mkdirSync(info.outputPath(), { recursive: true });
  writeFileSync(info.outputPath('note.html'), 'private');
  const note = pathToFileURL(info.outputPath('note.html')).href;

  const { app, page, faults } = await launch();
  await expect(button(page, 'Play Maze')).toBeVisible();
  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
  });

  const seen = await page.evaluate(
    async (addresses) => {
      const script = document.createElement('script');
      script.textContent = 'window.ranInline = true';
      document.head.append(script);
      const fetched = await Promise.all(
        addresses.map((address) =>
          fetch(address).then(
            () => true,
            () => false,
          ),
        ),
      );
      return {
        node: ['require', 'process', 'Buffer', 'module'].filter((name) => name in window),
        bridge: Object.keys(window.candy),
        ranInline: 'ranInline' in window,
        fetched,
        opened: addresses.map((address) => window.open(address) !== null),
        notifications: await Notification.requestPermission(),
      };
    },
    [ownServer, note],
  );
  expect(seen).toEqual({
    node: [],
    bridge: ['call', 'listen', 'drop'],
    ranInline: false,
    fetched: [false, false],
    opened: [false, false],
    notifications: 'denied',
  });

  await app.evaluate(({ webContents }) => {
    webContents.getAllWebContents()[0].once('will-frame-navigate', (event) => {
      globalThis.navigationStopped = event.defaultPrevented;
    });
  });
  await page.evaluate((address) => location.assign(address), ownServer);
  await expect.poll(() => app.evaluate(() => globalThis.navigationStopped)).toBe(true);
  expect(
    await app.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((contents) => contents.getURL()),
    ),
  ).toEqual(['app://candy/index.html']);
  expect(visits).toBe(0);

  const statuses = await app.evaluate(
    ({ net }, paths) =>
      Promise.all(paths.map(async (path) => (await net.fetch(`app://candy/${path}`)).status)),
    ['index.html', '..%2Fcli%2Fcandy.js', '../cli/candy.js', 'assets/..%5C..%5Ccli%5Ccandy.js'],
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
  expect(faults.splice(0).join()).toContain('Content Security Policy');
  server.close();
});

test('the gateway refuses wrong payloads, unchosen paths and other windows', async ({ launch }) => {
  const { maze } = classroom('both');
  const { app, page } = await launch();
  await expect(button(page, 'Play Maze')).toBeVisible();
  const attempts = [
    ['levels.load', maze],
    ['levels.load', '123e4567-e89b-42d3-a456-426614174000'],
    ['runs.save', { game: 'maze', moves: 1 }],
    ['runs.read', { board: '../..', id: 'players' }],
    ['runs.clear', '..'],
    ['runs.page', { board: 'runner', assisted: false, offset: -1, limit: 1e9 }],
    ['app.savePreferences', { volume: 'loud' }],
    ['app.constructor', null],
    ['__proto__', null],
    [42, null],
  ];
  const answers = await page.evaluate(
    (attempts) => Promise.all(attempts.map(([name, payload]) => window.candy.call(name, payload))),
    attempts,
  );
  expect(answers).toEqual(
    attempts.map(() => ({
      ok: false,
      message: expect.stringMatching(/not understood|not chosen|no such|refused/),
    })),
  );

  // A file that the page makes up has no path, whatever it is called.
  await app.evaluate(({ ipcMain }) => {
    ipcMain.once('candy:drop', (_event, paths) => {
      globalThis.dropped = paths;
    });
  });
  await page.evaluate((path) => window.candy.drop([new File(['x,o'], path)]), maze);
  await expect.poll(() => app.evaluate(() => globalThis.dropped)).toEqual([]);
  await expect(button(page, 'Play Maze')).toBeVisible();

  const fromStranger = await app.evaluate(async ({ app, BrowserWindow }) => {
    const stranger = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/preload.cjs` },
    });
    await stranger.loadURL('about:blank');
    return stranger.webContents.executeJavaScript('candy.call("runs.boards")');
  });
  expect(fromStranger).toEqual({ ok: false, message: 'The request was refused.' });
});

test('a whole playthrough makes no network request', async ({ launch }, info) => {
  const { maze, route } = classroom('both');
  mkdirSync(info.outputPath(), { recursive: true });
  const log = info.outputPath('net.json');
  const { app, page } = await launch({ args: [`--log-net-log=${log}`, maze] });
  await playRoute(page, route);
  await button(page, 'Score and name').click();
  await page.getByRole('textbox').fill('Mispeled');
  await button(page, 'Leaderboard').click();
  for (const game of GAME_IDS) {
    await chooseMenuItem(app, 'home');
    await startGame(page, game);
    await expect(playfield(page)).toBeVisible();
    await tap(page, 'ArrowRight');
  }
  // Proof that the log would show a request: one of the test's own, to a port that Chromium itself refuses.
  await app.evaluate(({ net }) => net.fetch('http://127.0.0.1:1/proof').catch(() => {}));
  await app.close();
  const addresses = [...readFileSync(log, 'utf8').matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url);
  expect([...new Set(addresses)]).toEqual(['http://127.0.0.1:1/proof']);
});
