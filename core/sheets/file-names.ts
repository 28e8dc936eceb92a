import type { SheetKind } from './reading';

/** `Shop - items (1).csv` is the items sheet of the level `Shop`, in its copy ` (1)`. */
export interface NameParts {
  readonly kind?: SheetKind;
  readonly before: string;
  readonly after: string;
  readonly extension: string;
}

/** The last such word decides, so `Corn maze - items` is a list of items. */
const KIND_WORD = /^(.*)(maze[-_ ]?layout|items|settings|maze|(?<!maze[-_ ]?)layout)(?!\p{Ll})(.*)$/isu;
const COPY_NUMBER = /\s?\(\d+\)$/;

export function nameParts(fileName: string): NameParts {
  const extension = /\.\w{1,7}$/.exec(fileName)?.[0] ?? '';
  const stem = fileName.slice(0, fileName.length - extension.length);
  const [, before, word, after] = KIND_WORD.exec(stem) ?? [];
  if (!word) return { before: stem, after: '', extension: extension.toLowerCase() };
  const kind = (['items', 'settings'] as const).find((name) => name === word.toLowerCase()) ?? 'maze-layout';
  return { kind, before, after, extension: extension.toLowerCase() };
}

/** `Candy Shop - maze-layout.csv` gives `Candy Shop`, but `Corn maze.csv` keeps its name. */
export function titleFromName(fileName: string): string {
  const stem = fileName.replace(/\.\w{1,7}$/, '').replace(COPY_NUMBER, '');
  const title = stem.replace(/(\s?-\s?|_)(maze[-_ ]?layout|maze|Sheet\s?1)$/i, '').trim();
  return /^(maze([-_ ]?layout)?)?$/i.test(title) ? 'Maze' : title;
}
