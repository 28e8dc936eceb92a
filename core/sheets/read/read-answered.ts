import { failure } from '../formats/sheets-of';
import type { Answers, Reading, SheetFile } from '../reading';
import { parseFiles, refusal } from './read-level';
import { recall } from './remembered';

export interface AnsweredReading {
  readonly reading: Reading;
  /** Whether any of the answers still holds. */
  readonly isAnswered: boolean;
}

/** Reads a level from its files with remembered answers. It never throws. */
export async function readAnswered(
  files: readonly SheetFile[],
  known: Answers,
  onProgress?: (share: number) => void,
): Promise<AnsweredReading> {
  const parsed = await parseFiles(files, onProgress);
  try {
    const { reading, answers, answeredNames } = recall(parsed, known);
    onProgress?.(1);
    const { tab, cells, borders, hidden, roles, wall, start, exit } = answers;
    const used = [tab, cells, borders, hidden, roles?.[0], wall, start, exit, answeredNames[0]];
    return { reading, isAnswered: used.some((one) => one !== undefined) };
  } catch (error) {
    return { reading: refusal([failure(files[0].name, error)]), isAnswered: false };
  }
}
