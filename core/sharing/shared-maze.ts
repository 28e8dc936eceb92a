import { toBase64 } from '@exodus/bytes/base64.js';
import { storeLevel } from '../games/stored-level';
import { type Design, toLevel } from '../level/design';
import { presentationOf } from '../level/presentation';
import { IDENTITIES } from '../level/roles';
import { PAGE_VERSION, type PageData, type PageMaze } from '../page-format/page-data';
import { PAGE_FORMAT } from '../page-format/page-mark';
import { MOST_PICTURES } from '../sheets/limits';
import { itemsAndEnds, type ListedItem } from '../sheets/write/design-rows';
import type { Verdict } from '../solver/verdict';
import { barePicture } from './bare-picture';

/** A maze on its way into a page. Its looks point into its own pictures. */
export interface SharedMaze extends PageMaze {
  readonly pictures: readonly string[];
}

/** Only what play needs is taken: no route, no picture's path, no author, tip or clue, and none of the sheet's other columns. */
export async function sharedMaze(
  { design, title }: { readonly design: Design; readonly title: string },
  verdict: Verdict,
  pictureOf: (piece: ListedItem) => Promise<Uint8Array | null>,
): Promise<SharedMaze> {
  const pictures: string[] = [];
  const places = new Map<string, number | undefined>();
  const looks: PageMaze['looks'] = [];
  for (const piece of itemsAndEnds(design)) {
    const { x, y, url, role } = piece;
    if (url && !places.has(url) && places.size < MOST_PICTURES) {
      const bytes = await pictureOf(piece);
      const bare = bytes && barePicture(bytes);
      places.set(url, bare ? pictures.push(toBase64(bare)) - 1 : undefined);
    }
    const name = piece.name === IDENTITIES[role].name ? undefined : piece.name;
    const picture = places.get(url);
    if (name || picture !== undefined) looks.push({ x, y, name, picture });
  }
  const par = verdict.verdict === 'winnable' ? { moves: verdict.moves, optimal: verdict.optimal } : null;
  return { title, look: design.look, setup: storeLevel(toLevel(design)), par, looks, pictures };
}

/** A single maze takes the page's title. A picture that several mazes use is kept once. */
export function pageOf(title: string, shared: readonly SharedMaze[], contest: boolean): PageData {
  const all = [...new Set(shared.flatMap(({ pictures }) => pictures))];
  const mazes = shared.map(({ pictures, looks, setup, par, ...maze }) => ({
    title: shared.length === 1 ? title : maze.title,
    // A clue is a hint.
    ...presentationOf(contest ? { ...maze, clue: undefined } : maze),
    setup,
    par,
    looks: looks.map(({ picture, ...look }) =>
      picture === undefined ? look : { ...look, picture: all.indexOf(pictures[picture]) },
    ),
  }));
  return { format: PAGE_FORMAT, version: PAGE_VERSION, title, contest, mazes, pictures: all };
}

/** What to tell someone who shares a single maze that may disappoint. */
export function doubtAbout({ verdict }: Verdict): string | undefined {
  if (verdict === 'unwinnable') return 'Nobody can win this maze.';
  return verdict === 'undecided' ? 'No way to win this maze was found in time, so it has no par.' : undefined;
}

export const CONTEST_LIMITS =
  'It can’t stop anyone from solving the maze with the app, copying a route, or changing the name or the time in a run.';
