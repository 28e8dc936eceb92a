import { app, session } from 'electron';
import { DEV_SERVER } from './page-scheme';

/** Beneath the page's content policy: Chromium itself can find no host and looks for no proxy. */
export function keepOffline(): void {
  app.commandLine.appendSwitch(
    'host-resolver-rules',
    DEV_SERVER ? 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' : 'MAP * ~NOTFOUND',
  );
  app.commandLine.appendSwitch('no-proxy-server');
}

export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spellchecker downloads its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on('will-download', (event) => event.preventDefault());

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      if (!DEV_SERVER || event.url !== DEV_SERVER) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
