import { isPageName, startsAsPage, WORKSHOP_START } from '../../page-format/page-mark';
import { otherFile } from '../../sheets/formats/other-files';
import { ZipTooBig } from '../../sheets/formats/parsing/zip';
import { GLIMPSE_LENGTH } from '../../sheets/formats/sheets-of';
import { quote } from '../../text/words';
import { byNeed, maybeSheet, PupilQuota } from '../hand-ins/download';
import { DRAFT, type HandedFile, type LoadedFile, type Unusable } from '../hand-ins/hand-in';
import { MAX_PUPIL_FILES, MAX_ZIP_DEPTH } from '../hand-ins/limits';
import { bytesOf, DAMAGED_PART, isFolder, isZipName, zipListing } from '../hand-ins/listing';

/** A file that may be what is wanted, with its bytes, or any file with why it can't be used. */
export type WorkFile = HandedFile & ({ readonly bytes: Uint8Array } | Unusable);

const SPREADSHEET = 'Hand in the spreadsheet itself, as .xlsx or .csv.';
export const PICTURE = /\.(png|jpe?g|gif|webp|svg|bmp|heic|avif|tiff?)$/i;
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/\.pdf$/i, `A PDF has no cells. ${SPREADSHEET}`],
  [/\.numbers$/i, 'In Numbers, choose File, Export To, Excel, and hand in that file.'],
  [
    /\.(gsheet|gdoc|url|webloc|lnk)$|^link\.html$/i,
    'This is only a link. In Google Sheets, choose File, Download, Microsoft Excel, and hand in that file.',
  ],
  [PICTURE, `A picture has no cells. ${SPREADSHEET}`],
  [
    /\.(rar|7z|tar|t?gz)$/i,
    'Only .zip archives are opened. Hand in the sheets themselves, or a .zip of them.',
  ],
];

/** The kind of file that an assignment asks for. */
export interface Wanted {
  mayBe(own: string): boolean;
  adviceFor(own: string): string;
}

const SHEETS: Wanted = {
  mayBe: (own) => maybeSheet(own) || isPageName(own),
  adviceFor: (own) =>
    ADVICE.find(([name]) => name.test(own))?.[1] ?? `This is not a spreadsheet. ${SPREADSHEET}`,
};

function pageProblem(bytes: Uint8Array, advice: string): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, GLIMPSE_LENGTH));
  if (startsAsPage(start)) return undefined;
  return WORKSHOP_START.test(start) ? otherFile('workshop').message : advice;
}

function zipProblem(error: unknown): string {
  if (error instanceof ZipTooBig) return 'This unzips to more than it says it holds. Hand it in again.';
  const cause =
    error instanceof RangeError || !(error instanceof Error) ? 'a part is cut short' : error.message;
  return `This can't be unzipped (${quote(cause)}). Hand in the files themselves.`;
}

async function unpacked(
  file: LoadedFile,
  wanted: Wanted,
  quota: PupilQuota,
  depth: number,
): Promise<WorkFile[]> {
  const { path, own, size, modified, version, serial } = file;
  const place = { path, own, size, modified, version, serial };
  const unusable = (problem: string, lost = false): WorkFile[] => [{ ...place, problem, lost }];
  if (version === DRAFT) return unusable('This draft was not handed in.');
  if (!wanted.mayBe(own) && !isZipName(own)) return unusable(wanted.adviceFor(own));
  if ('problem' in file) return unusable(file.problem, file.lost);
  const overQuota = quota.take(file);
  if (overQuota) return unusable(overQuota);
  let bytes: Uint8Array | undefined;
  try {
    bytes = await bytesOf(file.content, size);
    const problem = isPageName(own) && pageProblem(bytes, wanted.adviceFor(own));
    if (problem) return unusable(problem);
    if (!isZipName(own)) return [{ ...place, bytes }];
    if (depth === MAX_ZIP_DEPTH)
      return unusable('This zip lies within too many others. Hand in the files themselves.');
    const inside = zipListing(bytes).filter((one) => !isFolder(one));
    if (inside.length === 0) return unusable('This zip is empty. Hand it in again.');
    if (inside.length > MAX_PUPIL_FILES)
      return unusable(`This zip holds more than ${MAX_PUPIL_FILES} files. Hand in only the maze's sheets.`);
    const files = inside.map(({ entry, ...one }) => ({
      ...place,
      ...one,
      path: `${path}/${one.path}`,
      own: `${own}/${one.path.normalize()}`,
      content: entry,
    }));
    return await unpackWork(files, wanted, quota, depth + 1);
  } catch (error) {
    return depth === 0 && !bytes ? unusable(DAMAGED_PART, true) : unusable(zipProblem(error));
  }
}

/** A pupil's files, with their zips opened in memory. It never throws. */
export async function unpackWork(
  files: readonly LoadedFile[],
  wanted = SHEETS,
  quota = new PupilQuota(),
  depth = 0,
): Promise<WorkFile[]> {
  const all: WorkFile[] = [];
  for (const file of files.toSorted(byNeed)) all.push(...(await unpacked(file, wanted, quota, depth)));
  return all;
}
