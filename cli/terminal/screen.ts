import { emitKeypressEvents, type Key } from 'node:readline';

export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

const CSI = '\u001B[';
/** The alternate screen, with no cursor and no wrapping of long lines. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ERASE_REST_OF_LINE = `${CSI}K`;

/** Some pseudo-terminals report no size at all. */
const USUAL_SIZE: TerminalSize = { columns: 80, rows: 24 };

/** The whole terminal, borrowed until `close` or the end of the process, however that comes. */
export class Screen {
  /** Counts resizes, after each of which the picture must be drawn again. */
  resizes = 0;
  private shown: readonly string[] = [];
  private isOpen = true;

  constructor(private readonly onKey: (key: Key) => void) {
    // The monitor runs before a crash is printed, so the report lands on the screen that stays.
    process.on('uncaughtExceptionMonitor', this.close).on('exit', this.close);
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', this.passKey).resume();
    process.stdout.on('resize', this.forgetShown).write(ENTER);
  }

  get size(): TerminalSize {
    return {
      columns: process.stdout.columns || USUAL_SIZE.columns,
      rows: process.stdout.rows || USUAL_SIZE.rows,
    };
  }

  /** Writes over only the rows that changed, in one write and with no clearing first, so nothing flickers. */
  draw(lines: readonly string[]): void {
    if (!this.isOpen) return;
    const rows = Array.from({ length: this.size.rows }, (_, row) => lines[row] ?? '');
    const changes = rows.map((line, row) =>
      line === this.shown[row] ? '' : `${CSI}${row + 1};1H${line}${ERASE_REST_OF_LINE}`,
    );
    const text = changes.join('');
    if (text !== '') process.stdout.write(text);
    this.shown = rows;
  }

  readonly close = (): void => {
    if (!this.isOpen) return;
    this.isOpen = false;
    process.off('uncaughtExceptionMonitor', this.close).off('exit', this.close);
    process.stdout.off('resize', this.forgetShown).write(LEAVE);
    process.stdin.off('keypress', this.passKey).setRawMode(false).pause();
  };

  private readonly passKey = (_text: string | undefined, key: Key): void => this.onKey(key);

  /** A terminal may move or cut its rows when it is resized. */
  private readonly forgetShown = (): void => {
    this.shown = [];
    this.resizes++;
  };
}
