import { strToU8, unzipSync, Zip, ZipDeflate } from 'fflate';
import { inflate, listZip } from '../formats/parsing/zip';
import { MAX_UNZIPPED_BYTES } from '../limits';
import { CannotKeep } from './sheet-changes';

/** A file in an archive. Its pieces are packed as they come, so a large one is never held whole. */
export type ZipPart<Piece = string | Uint8Array> = readonly [name: string, pieces: Iterable<Piece>];

/** One date for all, so that the same parts always give the same bytes. */
const PACKED_AT = new Date(2000, 0, 1);
const BATCH_LETTERS = 256 * 1024;

export function unzipped(bytes: Uint8Array): Record<string, Uint8Array> {
  let room = MAX_UNZIPPED_BYTES;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    room -= originalSize;
    if (room < 0) throw new CannotKeep('The workbook is too large for the game to change.');
    return true;
  };
  return unzipSync(bytes, { filter });
}

export function zipOf(parts: Iterable<ZipPart>): Uint8Array {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    packed.push(chunk);
  });
  for (const [name, pieces] of parts) {
    const file = new ZipDeflate(name, { level: 1 });
    file.mtime = PACKED_AT;
    zip.add(file);
    let batch = '';
    const flush = (isLast = false): void => {
      if (batch || isLast) file.push(strToU8(batch), isLast);
      batch = '';
    };
    for (const piece of pieces) {
      if (typeof piece === 'string') batch += piece;
      if (typeof piece !== 'string' || batch.length > BATCH_LETTERS) flush();
      if (typeof piece !== 'string') file.push(piece);
    }
    flush(true);
  }
  zip.end();
  const bytes = new Uint8Array(packed.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of packed) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

async function holdsText(content: AsyncIterable<Uint8Array>, pieces: Iterable<string>): Promise<boolean> {
  const [wanted, decoder] = [pieces[Symbol.iterator](), new TextDecoder()];
  let ahead = '';
  const lookAhead = (length: number): void => {
    while (ahead.length < length) {
      const { done, value } = wanted.next();
      if (done) return;
      ahead += value;
    }
  };
  for await (const bytes of content) {
    const text = decoder.decode(bytes, { stream: true });
    lookAhead(text.length);
    if (ahead.slice(0, text.length) !== text) return false;
    ahead = ahead.slice(text.length);
  }
  lookAhead(1);
  return ahead === '';
}

/** Whether an archive holds just these parts. Unpacking is far quicker than packing, and stops at a difference. */
export async function zipHolds(bytes: Uint8Array, parts: readonly ZipPart<string>[]): Promise<boolean> {
  const entries = listZip(bytes);
  for (const [index, [name, pieces]] of parts.entries())
    if (entries[index]?.name !== name || !(await holdsText(inflate(entries[index]), pieces))) return false;
  return entries.length === parts.length;
}
