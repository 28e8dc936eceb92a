import type { Size } from '../../../../core/level/level';

const PNG_FIRST_BYTE = 0x89;
const JPEG_MARK = 0xff;
/** The markers from C0 to CF start a frame, but for these three. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

function jpegSize(data: DataView): Size | null {
  let at = 2;
  while (at + 9 <= data.byteLength && data.getUint8(at) === JPEG_MARK) {
    const marker = data.getUint8(at + 1);
    if (marker >> 4 === 0xc && !NOT_FRAMES.includes(marker))
      return { width: data.getUint16(at + 7), height: data.getUint16(at + 5) };
    at += marker === JPEG_MARK ? 1 : 2 + data.getUint16(at + 2);
  }
  return null;
}

/** What the header of a PNG or JPEG claims. A small file can unpack to gigabytes, so this is asked first. */
export function pictureSize(bytes: Uint8Array): Size | null {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes[0] !== PNG_FIRST_BYTE) return jpegSize(data);
  return bytes.length < 24 ? null : { width: data.getUint32(16), height: data.getUint32(20) };
}
