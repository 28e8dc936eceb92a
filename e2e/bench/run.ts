// Runs each *.bench.ts in a process of its own. Arguments pick benchmarks by name.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) => file.endsWith('.bench.ts') && (wanted.length === 0 || wanted.some((name) => file.includes(name))),
);

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
for (const file of files) {
  const path = join(import.meta.dirname, file);
  const { status } = spawnSync(process.execPath, [...process.execArgv, '--expose-gc', path], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
