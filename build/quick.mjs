import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRoot } from './support/paths.mjs';
import { run } from './support/run.mjs';

/** @param {string[]} args */
const filesFromGit = (...args) =>
  run('git', [...args, '-z'], { cwd: fromRoot() })
    .split('\0')
    .filter(Boolean);

/**
 * The tests beside a changed file, and those that import it. Following imports any further would reach nearly all.
 * @param {readonly string[]} changed
 * @param {Record<string, string>} tests The text of each.
 */
export function touchedTests(changed, tests) {
  const paths = Object.keys(tests);
  /** @type {(folder: string) => string[]} */
  const nearest = (folder) => {
    const here = paths.filter((test) => posix.dirname(test) === folder);
    return here.length > 0 || !folder.includes('/') ? here : nearest(posix.dirname(folder));
  };
  const bare = (/** @type {string} */ path) => path.replace(/\.\w+$/, '');
  const modules = new Set(changed.map(bare));
  const importsChange = (/** @type {string} */ test) =>
    [...tests[test].matchAll(/from '(\.[^']+)'/g)].some(([, path]) =>
      modules.has(bare(posix.join(posix.dirname(test), path))),
    );
  const beside = changed.flatMap((file) => (file.endsWith('.test.ts') ? file : nearest(posix.dirname(file))));
  return paths.filter((test) => beside.includes(test) || importsChange(test));
}

/** For all that has changed since this branch left `base`, committed or not. @param {string} base */
export function testsChangedSince(base) {
  const added = filesFromGit('ls-files', '--others', '--exclude-standard');
  const changed = [...filesFromGit('diff', '--name-only', '--merge-base', base), ...added];
  const deleted = filesFromGit('ls-files', '--deleted');
  const tests = [...filesFromGit('ls-files'), ...added].filter(
    (file) => file.endsWith('.test.ts') && !deleted.includes(file),
  );
  return touchedTests(
    changed,
    Object.fromEntries(tests.map((test) => [test, readFileSync(fromRoot(test), 'utf8')])),
  );
}
