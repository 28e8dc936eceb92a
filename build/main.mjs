// The entry of the npm scripts. It runs on a fresh clone, so nothing that it loads at first may need a library.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const version = process.versions.node;

/** Each alternative of the range: `^20.19.0` keeps to its major version, and `>=22.12.0` does not. */
const ranges = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, major, minor]) => ({
  words: `${major}.${minor} or ${sign === '^' ? `a later ${major}` : 'newer'}`,
  holds:
    version.localeCompare(`${major}.${minor}`, 'en', { numeric: true }) >= 0 &&
    (sign === '>=' || version.startsWith(`${major}.`)),
}));

try {
  // Checked before the tasks load: an older Node would stumble over their syntax.
  if (!ranges.some(({ holds }) => holds)) {
    throw new Error(
      `Captured by Candy needs Node ${ranges.map(({ words }) => words).join(', or ')}. This is ${version}.`,
    );
  }
  const { TASKS } = await import('./tasks.mjs');
  const [name, ...args] = process.argv.slice(2);
  process.exitCode = (await TASKS[name](args)) ?? 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
