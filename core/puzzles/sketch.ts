// A room in the making. Its ground is symmetric, which makes it look built, and what stands on the ground is not.
import type { Size } from '../level/level';
import { DEFAULT_SETTINGS } from '../level/settings';
import { DIRECTIONS } from '../rules/maze/moves';
import type { Dice } from '../rules/random';
import type { Kind } from './ideas';
import { type Room, stridesOf, TILES, type Tile } from './routes';

/** The usual range would cross most of a small room. This one clears a single wall. */
export const PUZZLE_RANGE = 2;

const ARROWS = DIRECTIONS.map((way) => TILES[`arrow-${way}`]);
const HUES = ['red', 'blue', 'green'] as const;
const STAMINA = { least: 5, first: 14, most: 20 };

interface Piece {
  readonly tile: Tile;
  /** A spare piece may be left out, and then has no cell. */
  readonly isSpare: boolean;
  readonly cell: number | null;
}

export interface Sketch extends Size {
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
    if (kind === 'ice' || kind === 'toffee') return [];
    if (kind === 'arrows') return [needed, needed, spare, spare].map((piece) => piece(dice.pick(ARROWS)));
    if (kind !== 'keys') return [needed(TILES[kind])];
    const hue = HUES[hues++ % HUES.length];
    return [needed(TILES[`${hue}-key`]), needed(TILES[`${hue}-gate`]), spare(TILES[`${hue}-gate`])];
  });
}

export function firstSketch({ width, height }: Size, kinds: readonly Kind[], dice: Dice): Sketch {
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

  const { floor, wall, ice, toffee } = TILES;
  const base = kinds.includes('ice') ? ice : floor;
  const paints = [wall, wall, floor, base, base, ...(kinds.includes('toffee') ? [toffee] : [])];
  const ground = cells.map(() => wall);
  for (const cell of inside)
    ground[cell] = ground[mirror(cell)] = dice.between(0, 1) ? base : dice.pick(paints);

  const pieces = piecesFor(kinds, () => dice.pick(inside), dice);
  const tires = [...paints, ...pieces.map(({ tile }) => tile)].some(({ staminaEffect }) => staminaEffect);
  const [start, exit] = [dice.pick(inside), dice.pick(doorways)];
  const stamina = tires ? STAMINA.first : null;
  return { width, height, mirror, inside, doorways, paints, ground, pieces, start, exit, stamina };
}

/** The sketch with one small change. A piece is often put on the `route`, where it is likeliest to matter. */
export function changed(sketch: Sketch, route: readonly number[], dice: Dice): Sketch {
  const { inside, mirror, pieces, stamina } = sketch;
  const somewhere = (): number => dice.pick(route.length > 0 && dice.between(0, 1) ? route : inside);
  const roll = dice.between(1, 20);
  if (roll === 1) return { ...sketch, exit: dice.pick(sketch.doorways) };
  if (roll <= 3) return { ...sketch, start: somewhere() };
  if (roll <= 5 && stamina !== null) {
    const next = stamina + dice.pick([-2, -1, -1, 1]);
    return { ...sketch, stamina: Math.max(STAMINA.least, Math.min(STAMINA.most, next)) };
  }
  if (roll <= 12 && pieces.length > 0) {
    const old = dice.pick(pieces);
    const tile = ARROWS.includes(old.tile) ? dice.pick(ARROWS) : old.tile;
    const cell = old.isSpare && old.cell !== null && dice.between(0, 1) ? null : somewhere();
    // Two pieces that meet change places.
    const moved = (piece: Piece): Piece =>
      cell !== null && piece.cell === cell ? { ...piece, cell: old.cell ?? cell } : piece;
    return {
      ...sketch,
      pieces: pieces.map((piece) => (piece === old ? { ...old, tile, cell } : moved(piece))),
    };
  }
  const ground = [...sketch.ground];
  const cell = somewhere();
  const paint = dice.pick(sketch.paints.filter((tile) => tile !== ground[cell]));
  const beside = cell + dice.pick(stridesOf(sketch));
  if (roll > 17 && inside.includes(beside))
    ground[beside] = ground[mirror(beside)] = dice.pick([paint, ground[cell]]);
  ground[cell] = ground[mirror(cell)] = paint;
  return { ...sketch, ground };
}

/** Undefined if two things share a cell, or one is in a wall. */
export function roomOf({ width, ground, pieces, start, exit, stamina }: Sketch): Room | undefined {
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
