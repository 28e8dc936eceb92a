import { startsAsPage, WORKSHOP_START } from '../../page-format/page-mark';
import { listOf } from '../../text/words';
import type { SheetFile } from '../reading';
import type { Sheet } from '../sheet';

/** What a file is recognised by, as its name may be wrong. */
export interface Glimpse {
  /** Its first bytes, one letter for each. */
  readonly start: string;
  /** If it is a zip or an old Office file, the names of what it holds, in small letters. */
  readonly parts: readonly string[];
}

export interface Format {
  readonly name: 'text' | 'xlsx' | 'ods' | 'xls' | 'shared page' | 'web page';
  /** Each extension with its media type, if systems should offer the game for such files. */
  readonly extensions: Readonly<Record<string, string | null>>;
  recognises(glimpse: Glimpse): boolean;
  load(): Promise<{ read(file: SheetFile, onProgress: (share: number) => void): Sheet[] | Promise<Sheet[]> }>;
}

const FLAT_DOCUMENT = /^(\xEF\xBB\xBF)?\s*(<[?!][^>]*>\s*)*<office:document\s/;

/** Text has no signature, so it is whatever no other format recognises. */
export const TEXT: Format = {
  name: 'text',
  extensions: { csv: 'text/csv', tsv: 'text/tab-separated-values', txt: null },
  recognises: () => false,
  load: () => import('./read-csv'),
};

/** In the order that a maze's partner is preferred. */
export const FORMATS: readonly Format[] = [
  TEXT,
  {
    name: 'xlsx',
    extensions: {
      xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
      xlsm: 'application/vnd.ms-excel.sheet.macroEnabled.12',
    },
    recognises: ({ parts }) => parts.includes('xl/workbook.xml'),
    load: () => import('./read-xlsx'),
  },
  {
    name: 'ods',
    extensions: { ods: 'application/vnd.oasis.opendocument.spreadsheet', fods: null },
    recognises: ({ start, parts }) => parts.includes('content.xml') || FLAT_DOCUMENT.test(start),
    load: () => import('./read-ods'),
  },
  {
    name: 'xls',
    extensions: { xls: 'application/vnd.ms-excel' },
    recognises: ({ start, parts }) => !start.startsWith('PK') && parts.includes('workbook'),
    load: () => import('./read-xls'),
  },
  // It claims no extension, as most web pages in a folder are no level.
  {
    name: 'shared page',
    extensions: {},
    recognises: ({ start }) => startsAsPage(start),
    load: () => import('./read-page'),
  },
  // Pasted cells, and the pages that some programs save as .xls.
  {
    name: 'web page',
    extensions: {},
    recognises: ({ start }) =>
      /^(\xEF\xBB\xBF)?\s*<(!doctype html|html|meta|table)\b/i.test(start) && !WORKSHOP_START.test(start),
    load: () => import('./read-html'),
  },
];

/** Without their dots. */
export const EXTENSIONS = FORMATS.flatMap(({ extensions }) => Object.keys(extensions));

/** Whether a name ends as a sheet's does that isn't plain text. */
export function isWorkbookName(name: string): boolean {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
  return EXTENSIONS.includes(extension) && !(extension in TEXT.extensions);
}

/** The kinds of file that a system may offer the game for: extension and media type. */
export const ASSOCIATIONS = FORMATS.flatMap(({ extensions }) => Object.entries(extensions)).filter(
  ([, type]) => type,
);

/** For messages: `.csv, .tsv or .xlsx`. */
export const EXTENSIONS_IN_WORDS = listOf(
  EXTENSIONS.map((extension) => `.${extension}`),
  'or',
);
