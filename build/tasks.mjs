import { runOnDisplay } from './display.mjs';
import { run, say } from './run.mjs';
import { describeRuntime, findRuntime } from './runtime/find.mjs';

const [task, ...args] = process.argv.slice(2);
if (task === 'e2e') {
  say(describeRuntime(findRuntime()));
  run('vite', ['build'], { stdio: 'inherit' });
  process.exitCode = await runOnDisplay('playwright', ['test', ...args]);
} else process.exitCode = await runOnDisplay(args[0], args.slice(1));
