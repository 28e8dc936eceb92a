import { OBEYED } from '../../core/text/words';

export const EXIT = { fine: 0, negative: 1, badInput: 2, undecided: 3 } as const;

export interface OutputOptions {
  readonly json?: boolean;
}

/** Any text as one line that shows just what it holds, so that a title or a file name can't forge another. */
export function printable(line: string): string {
  return line.replace(OBEYED, (sign) => (/\s/.test(sign) ? ' ' : '\uFFFD'));
}

export function printLines(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function printErrors(lines: readonly string[]): void {
  console.error(lines.map(printable).join('\n'));
}

/** A script reads the same values from the escapes. */
export function printJson(result: unknown): void {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(result).replace(OBEYED, escaped));
}

/** Prints a result as JSON for scripts, or else as lines for people. */
export function print(options: OutputOptions, result: unknown, lines: () => readonly string[]): void {
  if (options.json) printJson(result);
  else printLines(lines());
}

/** Replaces the last such text on a terminal. An empty one clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Says why the command can't go on, and sets its exit status. */
export function fail(lines: readonly string[], status: number = EXIT.badInput): undefined {
  printErrors(lines);
  process.exitCode = status;
}
