import { app, Menu } from 'electron';
import { prepareStart } from './calls/app';
import { openGateway, pendingCalls } from './gateway';
import { registerPageScheme, servePage } from './page/page-scheme';
import { keepOffline, lockDownSession } from './page/security';
import { placeBrowserProfile } from './stored/profile';
import { recentLevels } from './stored/recent';
import { filesSettled } from './stored/stored-files';
import { windowFile } from './stored/window-state';
import { deliverLaunch, listenForLaunches } from './window/launch';
import { launchRequestOf } from './window/launch-request';
import { installMenu } from './window/menu';
import { createWindow } from './window/window';

/** A write that hangs, on a lost network drive say, must not keep a windowless app alive. */
const QUIT_PATIENCE_MS = 5000;

async function start(): Promise<void> {
  // The disk is read while Chromium starts.
  prepareStart();
  const [place, recent] = await Promise.all([windowFile.read(), recentLevels(), app.whenReady()]);
  lockDownSession();
  servePage();
  openGateway();
  installMenu(recent);
  createWindow(place);
}

async function quitOnceSaved(): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, QUIT_PATIENCE_MS));
  await Promise.race([pendingCalls().then(filesSettled), patience]);
  app.exit();
}

placeBrowserProfile();
const request = launchRequestOf(process.argv.slice(process.defaultApp ? 1 : 0), process.cwd());

if (app.requestSingleInstanceLock(request)) {
  // Spares Electron building its own menu first.
  Menu.setApplicationMenu(null);
  // A few short sounds and a network that is never used don't earn a process each.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  keepOffline();
  registerPageScheme();
  listenForLaunches();
  deliverLaunch(request);
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    void quitOnceSaved();
  });
  void start();
} else {
  app.quit();
}
