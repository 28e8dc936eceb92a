// A room in the making. Its ground is kept nearly symmetric, which makes it look built, but not what stands on it.
import type { Size } from '../level/level';
import { DEFAULT_SETTINGS } from '../level/settings';
import { DIRECTIONS } from '../rules/maze/moves';
import type { Dice } from '../rules/random';
import type { Kind } from './ideas';
import type { Appraisal } from './judge';
import { isInTheWay } from './looks';
import { type PuzzleRoom, stridesOf, TILES, type Tile } from './routes';

/** The usual range would cross most of a small room. This one clears a single wall. */
const PUZZLE_RANGE = 2;

const ARROWS = DIRECTIONS.map((way) => TILES[`arrow-${way}`]);
const HUES = ['red', 'blue', 'green'] as const;
const STAMINA = { least: 7, first: 14, most: 20 };

interface Piece {
  readonly tile: Tile;
  /** A spare piece may be left out, and then has no cell. */
  readonly isSpare: boolean;
  readonly cell: number | null;
}

export interface RoomSketch extends Size {
  /** The cell that has the same ground as this one. */
  readonly mirror: (cell: number) => number;
  readonly inside: readonly number[];
  readonly doorways: readonly number[];
  /** The kinds of ground, the commoner ones more than once. */
  readonly paints: readonly Tile[];
  readonly ground: readonly Tile[];
  readonly pieces: readonly Piece[];
  readonly start: number;
  readonly exit: number;
  readonly stamina: number | null;
}

function piecesFor(kinds: readonly Kind[], place: () => number, dice: Dice): Piece[] {
  const needed = (tile: Tile): Piece => ({ tile, isSpare: false, cell: place() });
  const spare = (tile: Tile): Piece => ({ tile, isSpare: true, cell: null });
  let hues = dice.between(0, HUES.length - 1);
  return kinds.flatMap((kind) => {
    if (kind === 'ice') return [];
    if (kind === 'toffee') return [needed, needed, spare, spare].map((piece) => piece(TILES.toffee));
    if (kind === 'arrows') return [needed, needed, spare, spare].map((piece) => piece(dice.pick(ARROWS)));
    if (kind !== 'keys') return [needed(TILES[kind])];
    const hue = HUES[hues++ % HUES.length];
    return [needed(TILES[`${hue}-key`]), needed(TILES[`${hue}-gate`]), spare(TILES[`${hue}-gate`])];
  });
}

export function firstSketch(size: Size, kinds: readonly Kind[], dice: Dice): RoomSketch {
  const isRink = kinds.includes('ice');
  const { height } = size;
  // Slides cross a room in fewer moves.
  const width = size.width + (isRink ? 2 : 0);
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const edgesAt = (cell: number): number =>
    Number((cell + 1) % width < 2) + Number(cell < width || cell >= cells.length - width);
  const inside = cells.filter((cell) => edgesAt(cell) === 0);
  const doorways = cells.filter((cell) => edgesAt(cell) === 1);
  const leftToRight = (cell: number): number => cell + width - 1 - 2 * (cell % width);
  const halfTurn = (cell: number): number => cells.length - 1 - cell;
  const mirror = dice.pick([
    leftToRight,
    leftToRight,
    halfTurn,
    (cell: number) => halfTurn(leftToRight(cell)),
  ]);

  const { floor, wall, ice } = TILES;
  const base = isRink ? ice : floor;
  const paints = [wall, wall, floor, base, base];
  const ground = cells.map(() => wall);
  for (const cell of inside)
    ground[cell] = ground[mirror(cell)] = isRink && dice.between(0, 1) ? base : dice.pick(paints);

  const open = inside.filter((cell) => ground[cell] !== wall);
  const pieces = piecesFor(kinds, () => dice.pick(open.length ? open : inside), dice);
  const tires = pieces.some(({ tile }) => tile.staminaEffect);
  const [start, exit] = [dice.pick(inside), dice.pick(doorways)];
  const stamina = tires ? STAMINA.first : null;
  return { width, height, mirror, inside, doorways, paints, ground, pieces, start, exit, stamina };
}

/** Half of the time a cell of the first list, if it has any. */
function favouring(favoured: readonly number[], others: readonly number[], dice: Dice): number {
  return dice.pick(favoured.length > 0 && dice.between(0, 1) ? favoured : others);
}

const openCells = ({ inside, ground }: RoomSketch): number[] =>
  inside.filter((cell) => ground[cell] !== TILES.wall);

/** A piece is likeliest to matter on the route, and an obstacle where the route is narrow. */
function withPieceMoved(sketch: RoomSketch, { room, route }: Appraisal, dice: Dice): RoomSketch {
  const old = dice.pick(sketch.pieces);
  const tile = old.tile.isArrow ? dice.pick(ARROWS) : old.tile;
  const likely = route.filter((cell) => !tile.isObstacle || isInTheWay(room, cell));
  const leaves = old.isSpare && old.cell !== null && dice.between(0, 1);
  const cell = leaves ? null : favouring(likely, openCells(sketch), dice);
  const pieces = sketch.pieces.map((piece) => {
    if (piece === old) return { ...old, tile, cell };
    // Two pieces that meet change places.
    return cell !== null && piece.cell === cell ? { ...piece, cell: old.cell ?? cell } : piece;
  });
  return { ...sketch, pieces };
}

/** Paints one cell: alone, with its mirror image, or with the cell beside it too. */
function repainted(sketch: RoomSketch, dice: Dice): RoomSketch {
  const { inside, mirror } = sketch;
  const ground = [...sketch.ground];
  const cell = dice.pick(inside);
  const paint = dice.pick(sketch.paints.filter((tile) => tile !== ground[cell]));
  const beside = cell + dice.pick(stridesOf(sketch));
  const stroke = dice.pick(['alone', 'mirrored', 'double']);
  if (stroke === 'double' && inside.includes(beside))
    ground[beside] = ground[mirror(beside)] = dice.pick([paint, ground[cell]]);
  if (stroke !== 'alone') ground[mirror(cell)] = paint;
  ground[cell] = paint;
  return { ...sketch, ground };
}

/** The sketch with one small change. */
export function changed(sketch: RoomSketch, appraisal: Appraisal, dice: Dice): RoomSketch {
  const percent = dice.between(1, 100);
  if (percent <= 5) return { ...sketch, exit: dice.pick(sketch.doorways) };
  if (percent <= 15) return { ...sketch, start: favouring(appraisal.route, openCells(sketch), dice) };
  if (percent <= 25 && sketch.stamina !== null) {
    const stamina = sketch.stamina + dice.pick([-2, -1, -1, 1]);
    return { ...sketch, stamina: Math.max(STAMINA.least, Math.min(STAMINA.most, stamina)) };
  }
  return percent <= 60 && sketch.pieces.length > 0
    ? withPieceMoved(sketch, appraisal, dice)
    : repainted(sketch, dice);
}

/** Undefined if two things share a cell, or one is in a wall. */
export function roomOf({ width, ground, pieces, start, exit, stamina }: RoomSketch): PuzzleRoom | undefined {
  const tiles = [...ground];
  const taken: number[] = [];
  for (const { tile, cell } of [...pieces, { tile: TILES.floor, cell: start }]) {
    if (cell === null) continue;
    if (ground[cell] === TILES.wall || taken.includes(cell)) return undefined;
    taken.push(cell);
    tiles[cell] = tile;
  }
  tiles[exit] = TILES.floor;
  return { width, tiles, start, exit, settings: { ...DEFAULT_SETTINGS, stamina, range: PUZZLE_RANGE } };
}

/** How many cells have other ground than their mirror image. */
export function lopsidedCells({ inside, ground, mirror }: RoomSketch): number {
  return inside.filter((cell) => ground[cell] !== ground[mirror(cell)]).length;
}
