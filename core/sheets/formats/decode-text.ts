import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { limitCount, MAX_ROWS, Unreadable } from '../limits';

const SAMPLE_LENGTH = 2048;

const NOT_A_SPREADSHEET =
  'This is not a CSV file or a workbook. Open the maze in your spreadsheet program and save it as .xlsx or .csv.';

/** Also as it looks in Windows-1252. */
export const LEADING_MARK = /^(\uFEFF|ï»¿)/;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
}

/** Every letter of a file, its byte order mark too, so that encoding them gives the same bytes again. */
export function decodeExactly(bytes: Uint8Array): Decoded {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return { text: new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes), encoding };
  } catch {
    return { text: windows1252toString(bytes), encoding: 'windows-1252' };
  }
}

/** Old DOS programs end a file with Ctrl+Z. */
export const withoutEndMark = (text: string): string => (text.endsWith('\x1A') ? text.slice(0, -1) : text);

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return text.includes('\0') || controls > 4 + sample.length / 20;
}

function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text;
  // A script that writes CRLF in text mode on Windows doubles the CR of every line.
  const doubled = text.includes('\r\r\n') && !/[^\r]\r?\n/.test(text);
  return text.replace(doubled ? /\r\r\n|\r/g : /\r\n?/g, '\n');
}

/** A text file's content, with every line ending in LF. */
export function decodeText(bytes: Uint8Array): Decoded {
  const { text, encoding } = decodeExactly(bytes);
  if (isBinary(text)) throw new Unreadable(NOT_A_SPREADSHEET);
  for (const lineEnd of ['\n', '\r']) limitCount(text, lineEnd, MAX_ROWS);
  return { text: withLineFeeds(withoutEndMark(text).replace(LEADING_MARK, '')), encoding };
}
