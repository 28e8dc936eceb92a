import { buildApp, buildIfStale } from './bundle.mjs';
import { runOnDisplay, usesPrivateDisplay } from './display.mjs';
import { installModules } from './modules.mjs';
import { renderIcons } from './package/icons.mjs';
import { makeRelease, packageIfStale } from './package/release.mjs';
import { testsChangedSince } from './quick.mjs';
import { describeRuntime, findRuntime } from './runtime/find.mjs';
import { fromRoot } from './support/paths.mjs';
import { runInForeground, runNpm, say } from './support/run.mjs';
import { installMissing, missingLibraries, missingPrograms } from './support/system-packages.mjs';

const node = process.execPath;
/** npm runs scripts in the project's folder, but paths on the command line are the caller's. */
const callersFolder = process.env.INIT_CWD ?? process.cwd();

function setUpRuntime() {
  installModules();
  const runtime = findRuntime();
  say(describeRuntime(runtime));
  return runtime;
}

/** @param {import('./support/system-packages.mjs').Program[]} programs */
function setUpToPlay(...programs) {
  const { executable } = setUpRuntime();
  if (usesPrivateDisplay()) programs.push('Xvfb', 'xauth', 'openbox');
  installMissing([...missingLibraries(executable), ...missingPrograms([...programs, 'xdotool'])]);
}

/** @param {string} script */
function check(script) {
  try {
    runNpm(['run', script], { cwd: fromRoot(), stdio: 'inherit' });
  } catch {
    throw new Error(`"npm run ${script}" failed.`);
  }
}

/** @param {string[]} args */
function playThrough(args) {
  return runOnDisplay(node, [fromRoot('node_modules/@playwright/test/cli.js'), 'test', ...args]);
}

/**
 * Each task sets up what it needs, and may return an exit code.
 * @type {Record<string, (args: string[]) => void | Promise<number | void>>}
 */
export const TASKS = {
  prepare() {
    installModules();
    buildIfStale();
  },
  build() {
    installModules();
    buildApp();
  },
  start(args) {
    installModules();
    buildIfStale();
    return runInForeground(node, [fromRoot('out/cli/candy.js'), ...args], { cwd: callersFolder });
  },
  async dev(args) {
    installModules();
    return (await import('./dev.mjs')).develop(args);
  },
  format() {
    installModules();
    return runInForeground(node, [fromRoot('node_modules/@biomejs/biome/bin/biome'), 'check', '--write']);
  },
  async quick([base = 'main']) {
    installModules();
    for (const script of ['lint', 'types']) check(script);
    const tests = testsChangedSince(base);
    if (tests.length === 0) return say(`No unit test is touched by the changes since ${base}.`);
    // These test what is built.
    if (tests.some((test) => /^(cli|build)\//.test(test))) buildIfStale();
    return runInForeground(node, [
      fromRoot('node_modules/vitest/vitest.mjs'),
      'run',
      '--maxWorkers=100%',
      ...tests,
    ]);
  },
  test() {
    setUpToPlay('tmux');
    for (const script of ['lint', 'types', 'build', 'unit']) check(script);
    return playThrough([]);
  },
  e2e(args) {
    setUpToPlay();
    buildIfStale();
    return playThrough(args);
  },
  bench(args) {
    setUpToPlay();
    buildIfStale();
    return runOnDisplay(node, ['--import', 'tsx', fromRoot('e2e/bench/run.ts'), ...args]);
  },
  display([program, ...args]) {
    if (!program) throw new Error('Name a command, as in: npm run display -- npm start');
    setUpToPlay();
    return runOnDisplay(program, args, { cwd: callersFolder });
  },
  package() {
    const runtime = findRuntime();
    buildIfStale();
    return packageIfStale(runtime);
  },
  dist(targets) {
    const runtime = setUpRuntime();
    buildIfStale();
    return makeRelease(runtime, targets);
  },
  icons: renderIcons,
};
