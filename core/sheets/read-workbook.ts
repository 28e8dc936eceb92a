import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { NOT_A_SPREADSHEET } from './decode-text';
import { limitCount, MAX_CELLS, TOO_MANY_CELLS, Unreadable } from './limits';
import type { SheetFile } from './reading';
import type { Sheet } from './sheet';
import { listZip, unpack } from './unzip';
import { WorkbookExtent } from './workbook-extent';
import { featuresOfPart, isTab } from './workbook-features';

const UNZIPPING_SHARE = 0.3;
/** Enough for a million different texts. */
const MAX_TAGS_OUTSIDE_TABS = 4_000_000;
const ERROR_CELL = / t="e"(?=[^<>]*>(?:<f|<v))/g;

/** Zipping has worked out the checksums anew, and one flipped bit could have moved a wall. */
function checkUndamaged(archive: Uint8Array, checksums: ReadonlyMap<string, number>): void {
  for (const { name, checksum } of listZip(archive)) {
    if (checksum !== (checksums.get(name) ?? checksum)) throw new Error('a checksum is wrong');
  }
}

/** The parts that hold cells, checked against the limits and zipped again without compression. */
function checkedArchive(
  bytes: Uint8Array,
  features: Set<string>,
  onProgress: (share: number) => void,
): ArrayBuffer {
  const entries = listZip(bytes);
  if (!entries.some(({ name }) => name === 'xl/workbook.xml')) throw new Unreadable(NOT_A_SPREADSHEET);
  const totalBytes = entries.reduce((sum, { size }) => sum + size, 1);
  let bytesDone = 0;
  const onBytes = (count: number): void => {
    bytesDone += count;
    onProgress((UNZIPPING_SHARE * bytesDone) / totalBytes);
  };
  const extent = new WorkbookExtent();
  const parts: Record<string, Uint8Array> = {};
  const checksums = new Map<string, number>();
  for (const entry of entries) {
    const content = /^xl\/.*\.xml(\.rels)?$/.test(entry.name) ? unpack(entry, onBytes) : undefined;
    const xml = content && new TextDecoder().decode(content);
    for (const feature of featuresOfPart(entry.name, xml)) features.add(feature);
    if (!content || !xml) continue;
    if (!entry.name.startsWith('xl/worksheets/')) limitCount(xml, '<', MAX_TAGS_OUTSIDE_TABS);
    if (isTab(xml)) extent.add(xml);
    // The parser turns #REF! and its kin into empty cells, which would pass for floor.
    parts[entry.name] = xml.includes(' t="e"') ? strToU8(xml.replace(ERROR_CELL, ' t="str"')) : content;
    if (parts[entry.name] === content) checksums.set(entry.name, entry.checksum);
  }
  // Stored parts are also the only ones that the parser unzips without starting a worker of its own.
  const archive = zipSync(parts, { level: 0 });
  checkUndamaged(archive, checksums);
  return archive.buffer as ArrayBuffer;
}

function cellText(value: unknown): string {
  if (typeof value === 'string') return value.includes('\r') ? value.replace(/\r\n?/g, '\n') : value;
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '#DATE';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // A spreadsheet shows 15 digits, so what a formula left beyond them is no fraction.
  if (typeof value === 'number' && !Number.isInteger(value)) return String(Number(value.toPrecision(15)));
  return String(value ?? '');
}

/** Every tab of an .xlsx workbook. */
export async function readWorkbook(
  { name, bytes }: SheetFile,
  onProgress: (share: number) => void,
): Promise<Sheet[]> {
  const features = new Set<string>();
  const tabs = await readXlsxFile(checkedArchive(bytes, features, onProgress), { trim: false });
  if (tabs.length === 0) throw new Error('it has no tabs');
  // Many tabs can name the same part, which was measured only once.
  const cells = tabs.reduce((sum, { data = [] }) => sum + data.length * (data[0]?.length ?? 0), 0);
  if (cells > MAX_CELLS) throw new Unreadable(TOO_MANY_CELLS);
  onProgress(1);
  return tabs.map(({ sheet, data = [] }) => ({
    file: name,
    tab: sheet,
    rows: data.map((row) => row.map(cellText)),
    features: [...features],
  }));
}
