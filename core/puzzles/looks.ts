// Whether a room looks built on purpose.
import { ALL_KEYS, type PuzzleRoom, stepsToNearest, stridesOf, TILES, type Tile } from './routes';

const { wall, floor, ice } = TILES;

/** Floor further than this from every best route is dead space. */
const FURTHEST_FLOOR = 2;

/** What each blemish takes from a room's score. */
const COST = {
  buriedWall: 3,
  cornerToCorner: 4,
  emptySquare: 2,
  /** Each side where plain floor meets ice. */
  shore: 1,
  loneIce: 2,
  inTheOpen: 4,
  farFromRoute: 2,
};

export interface Looks {
  /** Cells that are dead space or litter. A puzzle has none. */
  readonly flaws: number;
  readonly blemishes: number;
}

const isSolid = (tile: Tile): boolean => tile === wall || tile.isObstacle;

/** Between two walls or obstacles, or by ice, an obstacle plainly stands in the way. Elsewhere it looks dropped. */
export function isInTheWay({ width, tiles }: PuzzleRoom, cell: number): boolean {
  return [1, width].some((stride) => {
    const [one, other] = [tiles[cell - stride], tiles[cell + stride]];
    return (isSolid(one) && isSolid(other)) || one === ice || other === ice;
  });
}

/** Of the two-by-two square that has this cell at its top left. */
function squareCost({ width, tiles }: PuzzleRoom, cell: number): number {
  const square = [tiles[cell], tiles[cell + 1], tiles[cell + width + 1], tiles[cell + width]];
  if (square.every((tile) => tile === floor)) return COST.emptySquare;
  const alternates = square.every((tile, corner) => (tile === wall) !== (square[(corner + 1) % 4] === wall));
  return alternates ? COST.cornerToCorner : 0;
}

export function looksOf(room: PuzzleRoom, route: readonly number[], reached: readonly number[]): Looks {
  const { width, tiles } = room;
  const offRoute = stepsToNearest(room, route, ALL_KEYS);
  const strides = stridesOf(room);
  let [flaws, blemishes] = [0, 0];
  for (let cell = width; cell < tiles.length - width; cell++) {
    if ((cell + 1) % width < 2) continue;
    const tile = tiles[cell];
    let [walls, ices] = [0, 0];
    for (const stride of strides) {
      if (tiles[cell + stride] === wall) walls++;
      if (tiles[cell + stride] === ice) ices++;
    }
    blemishes += squareCost(room, cell);
    if (tile === wall) {
      if (walls === strides.length) blemishes += COST.buriedWall;
      continue;
    }
    const isEmptyNook = walls === strides.length - 1 && offRoute[cell] > 0;
    if (!reached[cell] || offRoute[cell] > FURTHEST_FLOOR || isEmptyNook) flaws++;
    if (
      tile.isArrow &&
      strides.some((stride, way) => tile.waysOut === 1 << way && tiles[cell + stride] === wall)
    )
      flaws++;
    if (tile.isObstacle && !isInTheWay(room, cell)) {
      blemishes += COST.inTheOpen;
      if (tile.isGate) flaws++;
    }
    if (offRoute[cell] > 1) blemishes += COST.farFromRoute;
    if (tile === floor) blemishes += ices * COST.shore;
    if (tile === ice && ices === 0) blemishes += COST.loneIce;
  }
  return { flaws, blemishes };
}
