import type { CellRange } from '../../address';
import { withLineFeeds } from './cell-text';
import { viewOf } from './compound-file';

const CONTINUATION = 0x3c;
const END = 0x0a;
const BEGINNING = 0x809;
const [WIDE, HAS_PHONETICS, HAS_RUNS] = [1, 4, 8];

/** Steps through the records of an .xls workbook. A long record goes on in the ones after it. */
export class XlsRecords {
  private readonly view: DataView;
  private at: number;
  private end: number;
  private depth = 0;

  constructor(stream: Uint8Array, start: number) {
    this.view = viewOf(stream);
    this.at = start;
    this.end = start;
    if (this.view.getUint16(start, true) !== BEGINNING) throw new Error('a part is missing');
  }

  /** Of the current record, in bytes. */
  get left(): number {
    return this.end - this.at;
  }

  /** Moves to the next record and gives its type, or nothing at the end. Charts inside a tab are passed over. */
  next(): number | undefined {
    for (;;) {
      const type = this.enter();
      if (type === BEGINNING) this.depth++;
      if (type === END && --this.depth === 0) return undefined;
      if (this.depth === 1) return type;
    }
  }

  byte(): number {
    return this.view.getUint8(this.advance(1));
  }

  short(): number {
    return this.view.getUint16(this.advance(2), true);
  }

  long(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  /** Eight bytes, which are usually a number. */
  wide(): DataView {
    return new DataView(this.view.buffer, this.view.byteOffset + this.advance(8), 8);
  }

  range(): CellRange {
    return { top: this.short(), bottom: this.short(), left: this.short(), right: this.short() };
  }

  bytes(count: number): Uint8Array {
    return new Uint8Array(this.view.buffer, this.view.byteOffset + this.advance(count), count);
  }

  /** All that is left of the current record. */
  rest(): Uint8Array {
    return this.left > 0 ? this.bytes(this.left) : new Uint8Array();
  }

  skip(bytes: number): void {
    for (let rest = bytes; rest > 0; ) {
      if (this.left === 0) this.goOn();
      const step = Math.min(rest, this.left);
      this.at += step;
      rest -= step;
    }
  }

  /** A text of `length` letters. Where it runs into another record, it says again how wide its letters are. */
  text(length: number = this.short()): string {
    let flags = this.byte();
    const extra = (flags & HAS_RUNS ? 4 * this.short() : 0) + (flags & HAS_PHONETICS ? this.long() : 0);
    const codes: number[] = [];
    while (codes.length < length) {
      if (this.left === 0) flags = this.byte();
      codes.push(flags & WIDE ? this.short() : this.byte());
    }
    this.skip(extra);
    return withLineFeeds(String.fromCharCode(...codes));
  }

  private enter(): number {
    const type = this.view.getUint16(this.end, true);
    this.at = this.end + 4;
    this.end = this.at + this.view.getUint16(this.end + 2, true);
    return type;
  }

  private goOn(): void {
    if (this.enter() !== CONTINUATION) throw new Error('a part is cut short');
  }

  private advance(bytes: number): number {
    if (this.left === 0) this.goOn();
    if (this.left < bytes) throw new Error('a part is cut short');
    this.at += bytes;
    return this.at - bytes;
  }
}
