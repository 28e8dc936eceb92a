import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { EXIT, printErrors } from './support/output';

interface CommandModule {
  register(program: Command): void;
}

const commands = import.meta.glob<CommandModule>(['./commands/*.ts', '!**/*.test.ts'], { eager: true });

const program = new Command('candy')
  .description('Captured by Candy: draw a maze in a spreadsheet, then play it.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Run "candy --help" to see what it can do.')
  // A mistake's message repeats what was typed. Only Commander's own suggestion gets a second line.
  .configureOutput({
    outputError: (text) => printErrors(text.trimEnd().split(/\n(?=\(Did you mean [\w ,-]+\?\)$)/)),
  })
  .exitOverride();

for (const command of Object.values(commands)) command.register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
  else (await import('./support/saving')).failToSave(error);
}
