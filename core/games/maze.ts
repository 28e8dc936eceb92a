import * as z from 'zod/mini';
import { EFFECTS } from '../level/items';
import { cellOf, type Level, MAX_ITEMS, MAX_SIDE } from '../level/level';
import { type MazeState, maze } from '../rules/maze/maze';
import { countSchema, type Descriptor, listOf, MOVES } from './descriptor';
import { GAME_NAMES } from './names';
import { fewestFirst, winsFirst } from './ranking';
import { restoreLevel, type StoredLevel } from './stored-level';

const point = z.object({ x: countSchema, y: countSchema });

function isItem(item: StoredLevel['items'][number]): boolean {
  return Number.isInteger(item?.x) && Number.isInteger(item.y) && EFFECTS.includes(item.effect);
}

function isPlayable({ rows, start, exit, items }: StoredLevel): boolean {
  const width = rows[0]?.length ?? 0;
  const places = [start, exit, ...items];
  return (
    width <= MAX_SIDE &&
    rows.every((row) => row.length === width && !/[^xo]/.test(row)) &&
    places.every(({ x, y }) => rows[y]?.[x] === 'o') &&
    new Set(places.map((place) => cellOf({ width }, place))).size === places.length
  );
}

const levelSchema = z
  .object({
    rows: listOf<string>((row) => typeof row === 'string', MAX_SIDE),
    start: point,
    exit: point,
    items: listOf(isItem, MAX_ITEMS),
    settings: z.object({
      stamina: z.nullable(countSchema),
      heal: countSchema,
      trap: countSchema,
      range: countSchema,
    }),
  })
  .check(z.refine(isPlayable));

/** As lists, so that the order of a file's keys and items makes no difference. */
function contentOf({ rows, start, exit, items, settings }: StoredLevel): unknown[] {
  const { stamina, heal, trap, range } = settings;
  const sweets = items.toSorted((one, other) => one.y - other.y || one.x - other.x);
  return [
    rows,
    [start.x, start.y, exit.x, exit.y],
    sweets.map(({ x, y, effect }) => [x, y, effect]),
    [stamina, heal, trap, range],
  ];
}

export const mazeDescriptor: Descriptor<StoredLevel, Level, MazeState> = {
  rules: [maze],
  setupSchema: levelSchema,
  restore: restoreLevel,
  metric: MOVES,
  turnBased: true,
  winnable: true,
  ranksLosses: false,
  seed: null,
  variant: null,
  // By content: renaming a maze keeps its scores, and editing it starts a new board.
  board: (level, digest) => `maze-${digest(contentOf(level))}`,
  boardPattern: /^maze-[\da-f]{20}$/,
  boardTitle: (_, runTitle) => runTitle || GAME_NAMES.maze,
  rankKey: winsFirst(fewestFirst),
};
