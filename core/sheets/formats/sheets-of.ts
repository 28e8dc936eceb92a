import { FILE_TOO_BIG, MAX_FILE_BYTES, Unreadable } from '../limits';
import type { Message, SheetFile } from '../reading';
import type { Sheet } from '../sheet';
import { splitPackedRows } from './csv-rows';
import { FORMATS, type Format, TEXT } from './formats';
import { otherFile, otherKind } from './other-files';
import { causeOf } from './parsing/tabs';
import { listZip } from './parsing/zip';

export const GLIMPSE_LENGTH = 4096;

async function partNames(bytes: Uint8Array, start: string): Promise<string[]> {
  if (start.startsWith('PK\x03\x04')) return listZip(bytes).map(({ name }) => name);
  if (start.startsWith('\xD0\xCF\x11\xE0'))
    return [...(await import('./parsing/compound-file')).compoundParts(bytes).keys()];
  return [];
}

/** By its content. Throws if it is recognisably no sheet. */
export async function formatOfFile(bytes: Uint8Array): Promise<Format> {
  const start = String.fromCharCode(...bytes.subarray(0, GLIMPSE_LENGTH));
  const glimpse = { start, parts: (await partNames(bytes, start)).map((name) => name.toLowerCase()) };
  const format = FORMATS.find(({ recognises }) => recognises(glimpse));
  const other = format ? undefined : otherKind(glimpse);
  if (other) throw otherFile(other);
  return format ?? TEXT;
}

/** Every sheet of a file in any format, hidden ones too. `failure` puts what it throws into words. */
export async function sheetsAsSaved(
  file: SheetFile,
  onProgress: (share: number) => void = () => {},
): Promise<Sheet[]> {
  if (file.bytes.length > MAX_FILE_BYTES) throw new Unreadable(FILE_TOO_BIG);
  return (await (await formatOfFile(file.bytes)).load()).read(file, onProgress);
}

/** The same, with rows that are packed into one cell each cut up. */
export async function sheetsOf(file: SheetFile, onProgress?: (share: number) => void): Promise<Sheet[]> {
  return (await sheetsAsSaved(file, onProgress)).map(splitPackedRows);
}

export function failure(file: string, error: unknown): Message {
  if (error instanceof Unreadable)
    return { file, message: error.message, ...(error.kind && { fileKind: error.kind }) };
  const mend = 'Open it in your spreadsheet program and save it again.';
  return { file, message: `This file seems to be damaged, or only half saved (${causeOf(error)}). ${mend}` };
}
