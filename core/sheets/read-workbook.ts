import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { NOT_A_SPREADSHEET } from './decode-text';
import { Unreadable } from './limits';
import type { SheetFile } from './reading';
import type { Sheet } from './sheet';
import { listZip, unpack } from './unzip';
import { WorkbookExtent } from './workbook-extent';
import { featuresOfPart, isTab } from './workbook-features';

const UNZIPPING_SHARE = 0.3;
const ERROR_CELL = / t="e"(?=[^<>]*>(?:<f|<v))/g;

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
  for (const entry of entries) {
    const content = /^xl\/.*\.xml(\.rels)?$/.test(entry.name) ? unpack(entry, onBytes) : undefined;
    const xml = content && new TextDecoder().decode(content);
    for (const feature of featuresOfPart(entry.name, xml)) features.add(feature);
    if (!content || !xml) continue;
    if (isTab(xml)) extent.add(xml);
    // The parser turns #REF! and its kin into empty cells, which would pass for floor.
    parts[entry.name] = xml.includes(' t="e"') ? strToU8(xml.replace(ERROR_CELL, ' t="str"')) : content;
  }
  // Stored parts are also the only ones that the parser unzips without starting a worker of its own.
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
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
  onProgress(1);
  return tabs.map(({ sheet, data = [] }) => ({
    file: name,
    tab: sheet,
    rows: data.map((row) => row.map(cellText)),
    features: [...features],
  }));
}
