import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SET_USER_ID = 0o4000;

/** Kernel settings that deny Chromium its user namespace. Ubuntu has set the first since 23.10. */
const RESTRICTIONS = {
  'kernel/apparmor_restrict_unprivileged_userns': '1',
  'kernel/unprivileged_userns_clone': '0',
  'user/max_user_namespaces': '0',
};

/**
 * What to do if this system keeps the sandbox of the Electron in `folder` from starting, or else null.
 * @param {string} folder
 */
export function sandboxAdvice(folder, settings = '/proc/sys') {
  const restricted = Object.entries(RESTRICTIONS).some(([name, value]) => {
    const path = join(settings, name);
    return existsSync(path) && readFileSync(path, 'utf8').trim() === value;
  });
  const helper = join(folder, 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (!restricted || !stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return null;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return [
    "This system lets Electron's sandbox start only through a helper that root owns. Run this once, then try again:",
    `  sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`,
  ].join('\n');
}
