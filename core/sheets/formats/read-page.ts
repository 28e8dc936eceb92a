import { presentationOf } from '../../level/presentation';
import { IDENTITIES } from '../../level/roles';
import { BadPage, designOf, type PageMaze, readPageData } from '../../page-format/page-data';
import { Unreadable } from '../limits';
import type { SheetFile, SheetKind } from '../reading';
import { type Row, type Sheet, textSheet } from '../sheet';
import { decodeText } from './decode-text';

function rowsOf(maze: PageMaze): Record<SheetKind, Row[]> {
  const { title, start, exit, items, settings } = designOf(maze);
  const pieces = [{ ...start, effect: 'start' } as const, { ...exit, effect: 'exit' } as const, ...items];
  const listed = pieces.map(({ effect, name, x, y, url }) => [
    name ?? IDENTITIES[effect].name,
    x,
    y,
    url ?? '',
    effect,
  ]);
  const named = Object.entries({ title, ...settings, ...presentationOf(maze) });
  return {
    'maze-layout': maze.setup.rows.map((row) => [...row]),
    items: [['name', 'x', 'y', 'url', 'effect'], ...listed].map((row) => row.map(String)),
    settings: [['setting', 'value'], ...named].map((row) => row.map(String)),
  };
}

/** Three tabs for each maze of a shared page. Those of a menu are named by their numbers in it. */
export function read({ name, bytes }: SheetFile): Sheet[] {
  try {
    const { mazes } = readPageData(decodeText(bytes).text);
    return mazes.flatMap((maze, index) => {
      const mazeTab = mazes.length > 1 ? `Maze ${index + 1}` : 'maze-layout';
      return Object.entries(rowsOf(maze)).map(([kind, rows]) => ({
        ...textSheet(name, rows),
        tab: kind === 'maze-layout' ? mazeTab : mazes.length > 1 ? `${mazeTab} ${kind}` : kind,
        onlyFor: mazeTab,
      }));
    });
  } catch (error) {
    throw error instanceof BadPage ? new Unreadable(error.message) : error;
  }
}
