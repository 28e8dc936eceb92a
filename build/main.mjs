// The entry of the npm scripts. It runs on a fresh clone, so nothing that it loads at first may need a library.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const oldest = engines.node.replace('>=', '');

try {
  // Checked before the tasks load: an older Node would stumble over their syntax.
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    throw new Error(`Captured by Candy needs Node ${oldest} or newer, and this is ${process.versions.node}.`);
  }
  const { TASKS } = await import('./tasks.mjs');
  const [name, ...args] = process.argv.slice(2);
  process.exitCode = (await TASKS[name](args)) ?? 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
