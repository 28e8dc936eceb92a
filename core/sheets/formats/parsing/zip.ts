import { crc32 } from '@exodus/bytes/crc.js';
import { deflateSync, inflateSync } from 'fflate';
import { decodeNames } from './name-encodings';

/** One file in a zip archive. Its `size` is only what the archive claims. */
export interface ZipEntry {
  /** Its path, with forward slashes. A folder's ends in one. It may lead anywhere, so never write to it. */
  readonly name: string;
  readonly nameBytes: Uint8Array;
  readonly size: number;
  readonly checksum: number;
  /** In milliseconds, by the clock of whoever made the archive. */
  readonly modified: number;
  readonly method: number;
  readonly encrypted: boolean;
  readonly packed: Uint8Array;
}

/** An entry is bigger than its budget, or than it claims to be. */
export class ZipTooBig extends Error {}

const STORED = 0;
const DEFLATED = 8;
const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
/** Deflate packs at most about 1000 to 1, so one step can't overshoot by much. */
const STEP_BYTES = 16_384;
/** Up to this size, setting up a stream takes longer than unpacking. */
const SMALL_BYTES = 65_536;
const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0];

function directoryStart(view: DataView): number {
  let at = view.byteLength - 22;
  while (at >= 0 && view.getUint32(at, true) !== END_OF_DIRECTORY) at--;
  if (at < 0) throw new Error('its end is missing');
  const start = view.getUint32(at + 16, true);
  if (start !== IN_ZIP64_FIELD) return start;
  return Number(view.getBigUint64(Number(view.getBigUint64(at - 12, true)) + 48, true));
}

/** Zip64 keeps the values that are marked as too large in an extra field, in the same order. */
function widened(view: DataView, extraStart: number, values: readonly number[]): readonly number[] {
  if (!values.includes(IN_ZIP64_FIELD)) return values;
  let at = extraStart;
  while (view.getUint16(at, true) !== 1) at += 4 + view.getUint16(at + 2, true);
  let field = 0;
  return values.map((value) =>
    value === IN_ZIP64_FIELD ? Number(view.getBigUint64(at + 4 + 8 * field++, true)) : value,
  );
}

function dosTime(day: number, time: number): number {
  const date = [1980 + (day >> 9), ((day >> 5) & 15) - 1, day & 31] as const;
  return Date.UTC(...date, time >> 11, (time >> 5) & 63, 2 * (time & 31));
}

/** Lists an archive without unpacking it. fflate's own `unzip` can't be stopped within a file that lies. */
export function listZip(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const entries: Omit<ZipEntry, 'name'>[] = [];
  let totalPacked = 0;
  for (let at = directoryStart(view); long(at) === DIRECTORY_ENTRY; ) {
    const nameEnd = at + 46 + short(at + 28);
    const [size, packedSize, header] = widened(view, nameEnd, [long(at + 24), long(at + 20), long(at + 42)]);
    totalPacked += packedSize;
    if (totalPacked > bytes.length) throw new Error('its parts overlap');
    const start = header + 30 + short(header + 26) + short(header + 28);
    const nameBytes = bytes.subarray(at + 46, nameEnd);
    entries.push({
      nameBytes,
      size,
      checksum: long(at + 16),
      modified: dosTime(short(at + 14), short(at + 12)),
      method: short(at + 10),
      encrypted: (short(at + 8) & 1) === 1,
      packed: bytes.subarray(start, start + packedSize),
    });
    at = nameEnd + short(at + 30) + short(at + 32);
  }
  // Many programs write UTF-8 without setting the flag that says so, so the bytes decide.
  const names = decodeNames(entries.map(({ nameBytes }) => nameBytes));
  return entries.map((entry, index) => ({ ...entry, name: names[index].replaceAll('\\', '/') }));
}

/** An entry as a gzip stream, which the platform unpacks and checks several times faster than a script can. */
function* gzipSteps({ size, checksum, method, packed }: ZipEntry): Generator<Uint8Array<ArrayBuffer>> {
  yield Uint8Array.from(GZIP_HEADER);
  const body = method === STORED ? deflateSync(packed, { level: 0 }) : packed;
  for (let at = 0; at < body.length; at += STEP_BYTES)
    yield new Uint8Array(body.subarray(at, at + STEP_BYTES));
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, checksum, true);
  trailer.setUint32(4, size, true);
  yield new Uint8Array(trailer.buffer);
}

/** The content of a small entry that is sound. With any other, the stream finds what is wrong. */
function smallContent({ size, checksum, method, packed }: ZipEntry): Uint8Array | undefined {
  if (size > SMALL_BYTES || packed.length > STEP_BYTES) return undefined;
  try {
    const content =
      method === STORED ? new Uint8Array(packed) : inflateSync(packed, { out: new Uint8Array(size + 1) });
    return content.length === size && crc32(content) === checksum ? content : undefined;
  } catch {
    return undefined;
  }
}

/** An entry's content piece by piece, stopping as soon as it outgrows its claim. A wrong checksum throws. */
export async function* inflate(entry: ZipEntry): AsyncGenerator<Uint8Array> {
  if (entry.encrypted) throw new Error('a part is locked with a password');
  if (entry.method !== STORED && entry.method !== DEFLATED)
    throw new Error('a part is packed in an unknown way');
  const small = smallContent(entry);
  if (small) return yield small;
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  const feed = async (): Promise<void> => {
    for (const step of gzipSteps(entry)) await writer.write(step);
    await writer.close();
  };
  // The reader below meets the same error.
  feed().catch(() => {});
  const reader = readable.getReader();
  const next = (): ReturnType<typeof reader.read> =>
    reader.read().catch((cause) => Promise.reject(new Error('a part does not unzip', { cause })));
  try {
    let length = 0;
    for (let step = await next(); !step.done; step = await next()) {
      length += step.value.length;
      if (length > entry.size) throw new ZipTooBig('a part unzips to more than it says');
      yield step.value;
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}

/** An entry's whole content, if that is at most `budget` bytes. */
export async function unpack(entry: ZipEntry, budget: number): Promise<Uint8Array> {
  if (entry.size > budget) throw new ZipTooBig('a part is too big');
  const content = new Uint8Array(entry.size);
  let filled = 0;
  for await (const piece of inflate(entry)) {
    content.set(piece, filled);
    filled += piece.length;
  }
  return content;
}
