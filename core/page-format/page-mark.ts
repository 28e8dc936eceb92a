/** Names the format, and the element of a shared page that holds its data. */
export const PAGE_FORMAT = 'candy-page';

/** Also as a browser or a formatter writes the tag again. */
export const DATA_TAG = new RegExp(`<script\\b[^<>]*\\bid=["']?${PAGE_FORMAT}["'\\s>]`, 'i');

/** By a file's first bytes. A sheet may hold the tag as text, and UTF-16 has a zero in each letter. */
export function startsAsPage(start: string): boolean {
  const letters = start.replaceAll('\0', '');
  return /^[^!-~]*<(!doctype html|!--|html)/i.test(letters) && DATA_TAG.test(letters);
}

/** What stands in an item's `url` for one of the page's pictures. */
export const PICTURE_URL = '#picture-';

export const isPageName = (name: string): boolean => /\.html?$/i.test(name);

/** The elements that hold the solver's code and the libraries' licences, each as a JSON string. */
export const SOLVER_ID = 'candy-solver';
export const NOTICES_ID = 'candy-notices';
/** The element that holds a workshop's assignment, or null. */
export const ASSIGNMENT_ID = 'candy-workshop';
export const WORKSHOP_START = new RegExp(`^[^!-~]*<!.*<script [^<>]*id="${ASSIGNMENT_ID}"`, 's');
