import type { ImportProgress } from '../runs/board';
import type { AppCalls, Command, Launch } from './app-calls';
import type { ClassCalls } from './class-calls';
import type { DraftCalls, EditorCalls } from './editor-calls';
import type { PrintCalls, ShareCalls } from './export-calls';
import type { LevelCalls } from './level-calls';
import type { ProgressCalls, RunCalls } from './run-calls';
import type { ShelfCalls } from './shelf-calls';

/** All that the page can ask of the main process. A name's first word is its area. */
export interface Calls
  extends AppCalls,
    RunCalls,
    ProgressCalls,
    LevelCalls,
    EditorCalls,
    DraftCalls,
    ClassCalls,
    PrintCalls,
    ShareCalls,
    ShelfCalls {}

/** All that the main process tells the page unasked. */
export interface Pushes {
  command: Command;
  launch: Launch;
  notice: string;
  /** The level's token. */
  'level-changed': string;
  /** Null while the files are being counted. */
  importProgress: ImportProgress | null;
}

/** A thrown error loses all but its message between processes, so failures travel as values. */
export type Result<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly message: string };

export const CHANNELS = { call: 'candy:call', push: 'candy:push', drop: 'candy:drop' } as const;

/** All that the page asks of its surroundings. In Electron, the preload gives it. */
export interface Host {
  call<Name extends keyof Calls>(
    name: Name,
    payload: Parameters<Calls[Name]>[0],
  ): Promise<Result<ReturnType<Calls[Name]>>>;
  listen(listener: (name: keyof Pushes, payload: unknown) => void): void;
  /** Only a file that the user really dropped has a path, so the page can't name one of its own. */
  drop(files: readonly File[]): void;
}
