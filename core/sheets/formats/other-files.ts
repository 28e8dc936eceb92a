import { WORKSHOP_START } from '../../page-format/page-mark';
import { FILE_TOO_BIG, Unreadable } from '../limits';
import type { OtherFileKind } from '../reading';
import type { Glimpse } from './formats';

const DRAW = 'Draw the maze in the cells of a spreadsheet, and open that.';

interface OtherFile {
  readonly message: string;
  readonly start?: RegExp;
  readonly part?: RegExp;
}

/** To the app, an XML workbook is like any other that it can't read. */
type Kind = OtherFileKind | 'xml-workbook';

/** The first that fits is the one, so the general kinds come last. */
const OTHER_FILES: Readonly<Record<Kind, OtherFile>> = {
  run: {
    start: /"format"\s*:\s*"candy-runs?"/,
    message: 'This is a recorded run, not a maze. Import it on the leaderboard to watch it.',
  },
  link: {
    start: /^\W*\{.*"(doc_id|resource_id)"\s*:|^\W*\[InternetShortcut\]/s,
    message:
      'This is only a link to a sheet that is online. In Google Sheets, choose File, Download, Microsoft Excel, and open that file.',
  },
  'web-archive': {
    start: /^MIME-Version:.*^Content-Type: multipart\/related|^bplist00.{0,80}WebMainResource/ims,
    message:
      'This is a snapshot of a web page, with no maze in it that can be read. Open the .html file or the spreadsheet that it was made from.',
  },
  workshop: {
    start: WORKSHOP_START,
    message:
      'This is the workshop page itself, which holds no maze. Open it in the browser where the maze was drawn, choose Save to hand in, and use the .xlsx file that it saves.',
  },
  pdf: {
    start: /^%PDF-/,
    message: 'This is a PDF, which has no cells. Open the spreadsheet that it was made from.',
  },
  picture: {
    start:
      /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(hei|mif1|avif)|(<\?xml[^>]*>\s*)?<svg)/s,
    message: `This is a picture, which has no cells. ${DRAW}`,
  },
  locked: {
    part: /^(encryptedpackage|encrypted-package)$/,
    message: 'This workbook is locked with a password. Save a copy without the password, and open that.',
  },
  document: {
    start: /^\{\\rtf/,
    part: /^(word\/document\.xml|ppt\/presentation\.xml|worddocument|powerpoint document)$/,
    message:
      'This is a document or a slide show, such as Word or PowerPoint makes. If it holds the maze as a table, copy the table and paste it into a spreadsheet.',
  },
  numbers: {
    part: /^index\/document\.iwa$|^index\.zip$/,
    message:
      'This is a file from Apple Numbers or Pages. In Numbers, choose File, Export To, Excel, and open that file.',
  },
  'other-workbook': {
    part: /^(xl\/workbook\.bin|book)$/,
    message:
      "This is a kind of Excel workbook that the game can't read. Open it in your spreadsheet program and save it as .xlsx.",
  },
  'xml-workbook': {
    start: /<(\w+:)?Workbook\s[^<>]*urn:schemas-microsoft-com:office:spreadsheet/,
    message:
      "This workbook is in the format XML Spreadsheet 2003, which the game can't read. Open it in your spreadsheet program and save it as .xlsx.",
  },
  zip: {
    start: /^PK[^\t-\xFF]{2}/,
    message:
      'This is a zip of files, not a maze. Unpack it and open the maze inside, or mark it as a class if it holds hand-ins.',
  },
};

export function otherFile(kind: Kind): Unreadable {
  return new Unreadable(OTHER_FILES[kind].message, kind === 'xml-workbook' ? 'other-workbook' : kind);
}

/** What a file is, if it is recognisably no sheet. */
export function otherKind({ start, parts }: Glimpse): Kind | undefined {
  return (Object.keys(OTHER_FILES) as Kind[]).find((kind) => {
    const other = OTHER_FILES[kind];
    // A zip may hold any of the others unpacked, so its first bytes say only that it is a zip.
    const startCounts = parts.length === 0 || kind === 'zip';
    return (startCounts && other.start?.test(start)) || parts.some((part) => other.part?.test(part));
  });
}

/** A file too big to read may be no sheet at all, and then that is what to say. */
export function whyTooBig(name: string, start: string): Unreadable {
  const kind = otherKind({ start, parts: [] });
  // A workbook starts as a zip does.
  const isOther = kind && (kind !== 'zip' || /\.zip$/i.test(name));
  return isOther ? otherFile(kind) : new Unreadable(FILE_TOO_BIG);
}
