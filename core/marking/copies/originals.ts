import { blankDesign } from '../../editing/resize';
import { type Design, toLevel } from '../../level/design';
import { isOnEdge } from '../../level/level';
import { readLevel } from '../../sheets/read/read-level';
import { templateDesign } from '../../sheets/write/template';
import { CLASSIC_SIZE, MIN_SIZE } from '../../solver/generator/request';
import { areTwins, type WallFingerprint, wallFingerprint } from './twins';

/** The template, empty room or built-in level whose walls a maze has. */
export interface Original {
  /** Such as `the template`, or `the built-in level "Pretzel"`. */
  readonly name: string;
  /** Its items, ends and settings are the same too. */
  readonly untouched: boolean;
}

const SHEETS = import.meta.glob<string>('../../../assets/levels/**/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

type Known = { readonly name: string; readonly design: Design; readonly walls: WallFingerprint }[];
/** By their number of tiles. Every worker reads its own, so it reads only those that a maze could be. */
const known = new Map<number, Promise<Known>>();

async function readOriginals(tiles: number): Promise<Known> {
  const originals = [
    { name: 'the template', design: templateDesign() },
    // It meets most checks of the usual assignment before anything is drawn.
    { name: "the editor's empty room", design: blankDesign(CLASSIC_SIZE) },
  ];
  const paths = Object.keys(SHEETS);
  for (const maze of paths.filter((path) => path.endsWith('/maze.csv'))) {
    if (SHEETS[maze].trim().split(/[,\n]/).length !== tiles) continue;
    const folder = maze.slice(0, -'maze.csv'.length);
    const reading = await readLevel(
      paths
        .filter((path) => path.startsWith(folder))
        .map((path) => ({ name: path.slice(folder.length), bytes: new TextEncoder().encode(SHEETS[path]) })),
    );
    if (reading.ok) originals.push({ name: `the built-in level "${reading.title}"`, design: reading.design });
  }
  return originals.map((one) => ({ ...one, walls: wallFingerprint(one.design) }));
}

/** The same for two designs that play alike. */
export function playOf(design: Design): string {
  const { width, walls, start, exit, items, settings } = toLevel(design);
  return JSON.stringify([
    width,
    walls.join(''),
    start,
    exit,
    [...items].sort(),
    Object.entries(settings).sort(),
  ]);
}

/** Whether it is the template, or an empty room that could hold a maze, wherever its ends are. */
export function isUntouched(design: Design): boolean {
  const { width, height, items, walls } = design;
  if (items.length === 0 && width >= MIN_SIZE.width && height >= MIN_SIZE.height)
    return walls.every((isWall, cell) => !isWall || isOnEdge(design, cell));
  const template = templateDesign();
  return template.width === width && playOf(template) === playOf(design);
}

export async function originalOf(
  design: Design,
  fingerprint: WallFingerprint,
): Promise<Original | undefined> {
  const tiles = design.walls.length;
  const originals = known.get(tiles) ?? readOriginals(tiles);
  known.set(tiles, originals);
  const original = (await originals).find(({ walls }) => areTwins(fingerprint, walls));
  return original && { name: original.name, untouched: playOf(original.design) === playOf(design) };
}
