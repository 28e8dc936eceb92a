import { failure, sheetsOf } from '../formats/sheets-of';
import type { Answers, LevelRefused, Message, Reading, SheetFile } from '../reading';
import type { Sheet } from '../sheet';
import { type ParsedFiles, readSheets } from './read-sheets';
import { recall } from './remembered';

type Progress = (share: number) => void;

/** Turning bytes into cells takes about this much of the time. */
const PARSING_SHARE = 0.9;
const NO_FILE = { file: '', message: 'There is no file to open. Choose a maze.' };

export function refusal(problems: readonly Message[]): LevelRefused {
  return { ok: false, problems, questions: [], readings: [], warnings: [], pictures: [] };
}

/** Turns files into cells. It never throws. */
export async function parseFiles(
  files: readonly SheetFile[],
  onProgress: Progress = () => {},
): Promise<ParsedFiles> {
  const sheets: Sheet[] = [];
  const unread: Message[] = files.length === 0 ? [NO_FILE] : [];
  const totalBytes = files.reduce((sum, file) => sum + file.bytes.length, 1);
  let bytesRead = 0;
  for (const file of files) {
    const { length } = file.bytes;
    try {
      sheets.push(
        ...(await sheetsOf(file, (share) =>
          onProgress((PARSING_SHARE * (bytesRead + share * length)) / totalBytes),
        )),
      );
    } catch (error) {
      unread.push(failure(file.name, error));
    }
    bytesRead += length;
  }
  return { sheets, unread };
}

/** It never throws: what goes wrong is a problem. */
async function readSafely<Result>(
  files: readonly SheetFile[],
  onProgress: Progress | undefined,
  read: (parsed: ParsedFiles) => Result,
): Promise<Result | { reading: Reading }> {
  const parsed = await parseFiles(files, onProgress);
  try {
    return read(parsed);
  } catch (error) {
    return { reading: refusal([failure(files[0].name, error)]) };
  } finally {
    onProgress?.(1);
  }
}

/** Reads a level from its files, given in any order. */
export async function readLevel(
  files: readonly SheetFile[],
  answers: Answers = {},
  onProgress?: Progress,
): Promise<Reading> {
  return (await readSafely(files, onProgress, (parsed) => readSheets(parsed, answers))).reading;
}

export interface AnsweredReading {
  readonly reading: Reading;
  /** Whether any of the answers still holds. */
  readonly isAnswered?: boolean;
}

/** Likewise, with remembered answers. */
export function readAnswered(
  files: readonly SheetFile[],
  known: Answers,
  onProgress?: Progress,
): Promise<AnsweredReading> {
  return readSafely(files, onProgress, (parsed) => {
    const { reading, answers, answeredNames } = recall(parsed, known);
    const { tab, cells, borders, hidden, roles, wall, start, exit } = answers;
    const used = [tab, cells, borders, hidden, roles?.[0], wall, start, exit, answeredNames[0]];
    return { reading, isAnswered: used.some((one) => one !== undefined) };
  });
}
