import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** The folder of all saved data, the same for the app and the command. It may not exist yet. */
export function candyHome(): string {
  const { CANDY_HOME, APPDATA, XDG_DATA_HOME } = process.env;
  if (CANDY_HOME) return resolve(CANDY_HOME);
  switch (process.platform) {
    case 'win32':
      return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Captured by Candy');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Captured by Candy');
    default: {
      const data = XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : null;
      return join(data ?? join(homedir(), '.local', 'share'), 'captured-by-candy');
    }
  }
}
