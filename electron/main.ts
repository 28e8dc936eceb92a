import { app, Menu } from 'electron';
import { openGateway, pendingCalls } from './gateway';
import { deliverLaunch, listenForLaunches } from './launch';
import { launchRequestOf } from './launch-request';
import { installMenu } from './menu';
import { registerPageScheme, servePage } from './page-scheme';
import { placeBrowserProfile } from './profile';
import { recentLevels } from './recent';
import { keepOffline, lockDownSession } from './security';
import { filesSettled } from './stored-files';
import { createWindow } from './window';
import { windowFile } from './window-state';

/** A write that hangs, on a lost network drive say, must not keep a windowless app alive. */
const QUIT_PATIENCE_MS = 5000;

async function start(): Promise<void> {
  // The disk is read while Chromium starts.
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
