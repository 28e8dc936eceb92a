import { batch, signal } from '@preact/signals';
import type { LevelFiles } from '../../../../core/bridge/level-calls';
import { toLevel } from '../../../../core/level/design';
import { presentationOf } from '../../../../core/level/presentation';
import type { Answers, LevelRead } from '../../../../core/sheets/reading';
import { call, messageOf, watchLevel } from '../../../platform/host';
import { type LoadedLevel, loadLevel, readFiles } from './load-level';

/** Files that the host follows, or what can be read only once: pasted cells, or the files that a browser was given. */
export type Origin =
  | { readonly token: string; readonly given?: undefined }
  | { readonly token?: undefined; readonly given: Omit<LevelFiles, 'answers'>; readonly isPasted?: boolean };

export type GoodLevel = LoadedLevel & { readonly reading: LevelRead };

/** A reading that is over sooner shows no progress, which would only flash. */
const SLOW_MS = 300;
/** Before the reader has begun, a wait is more likely a busy computer than a large maze. */
const STUCK_MS = 3000;

/** A level that follows its files: each save and each answer reads it again. */
export class LiveLevel {
  readonly latest = signal<LoadedLevel | null>(null);
  /** The last reading that could be played. */
  readonly good = signal<GoodLevel | null>(null);
  /** From 0 to 1, while a slow reading goes on. */
  readonly progress = signal<number | null>(null);
  /** While answers are being given, a good save is not played: that would end the asking, and lose them. */
  readonly isHeld = signal(false);
  /** Where there is no token to store them under. */
  private answers: Answers = {};
  private reading = new AbortController();
  private readonly stopWatching?: () => void;

  constructor(readonly origin: Origin) {
    void this.read();
    if (origin.token) this.stopWatching = watchLevel(origin.token, () => void this.read());
  }

  /** Stores these in place of any earlier answers. */
  async answer(answers: Answers): Promise<void> {
    const { token } = this.origin;
    if (token) await call('levels.remember', { token, answers });
    else this.answers = answers;
    await this.read();
  }

  close(): void {
    this.reading.abort();
    this.stopWatching?.();
  }

  async read(): Promise<void> {
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    const loaded = await this.load(signal).catch((error) =>
      readFiles({ files: [], problems: [{ file: '', message: messageOf(error) }], answers: {} }),
    );
    if (signal.aborted) return;
    batch(() => {
      this.progress.value = null;
      this.latest.value = loaded;
      this.takeLatest();
    });
  }

  hold(isHeld: boolean): void {
    if (isHeld === this.isHeld.peek()) return;
    this.isHeld.value = isHeld;
    this.takeLatest();
  }

  private takeLatest(): void {
    const loaded = this.latest.peek();
    if (loaded?.reading.ok && !this.isHeld.peek()) this.good.value = { ...loaded, reading: loaded.reading };
  }

  private async load(signal: AbortSignal): Promise<LoadedLevel> {
    let share = 0;
    const show = (): void => {
      if (!signal.aborted) this.progress.value = share;
    };
    let timer = window.setTimeout(show, STUCK_MS);
    let begun = false;
    const onProgress = (done: number): void => {
      share = done;
      if (this.progress.peek() !== null) show();
      if (begun) return;
      begun = true;
      clearTimeout(timer);
      timer = window.setTimeout(show, SLOW_MS);
    };
    const { token, given } = this.origin;
    const options = { signal, onProgress, onLarge: show };
    try {
      return await (given
        ? readFiles({ ...given, answers: this.answers }, options)
        : loadLevel(token, options));
    } finally {
      clearTimeout(timer);
    }
  }
}

function allButWalls({ design, title }: LevelRead): string {
  const { width, start, exit, items, settings } = toLevel(design);
  return JSON.stringify([
    title,
    presentationOf(design),
    width,
    start,
    exit,
    settings,
    [...items].sort(([one], [other]) => one - other),
  ]);
}

/** Whether a run of one reading is a run of the other too. Pictures, names and the order of rows may differ. */
export function allowsSameRun(one: LevelRead, other: LevelRead): boolean {
  const [walls, otherWalls] = [one.design.walls, other.design.walls];
  return (
    walls.length === otherWalls.length &&
    allButWalls(one) === allButWalls(other) &&
    walls.every((wall, cell) => wall === otherWalls[cell])
  );
}
