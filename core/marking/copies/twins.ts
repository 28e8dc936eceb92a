import type { Grid } from '../../level/level';

/** A maze's walls one way round, a bit for each tile. */
interface Orientation {
  readonly bits: Int32Array;
  /** A hash of each part of the tiles. There is one part more than tiles may differ, so near twins share one. */
  readonly keys: readonly number[];
}

/** What is needed to find a maze's twins. */
export interface WallFingerprint {
  /** The same for every orientation, as the longer side always lies across. */
  readonly size: string;
  /** How many tiles may differ in a twin. */
  readonly leeway: number;
  /** Turned and mirrored in every way. The first is the same for all exact twins. */
  readonly orientations: readonly Orientation[];
}

const MOST_CHANGES = 12;
const TILES_FOR_A_CHANGE = 16;
/** In a nearly empty room, a few tiles are the whole design. */
const WALLS_FOR_A_CHANGE = 4;

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return twice ^ (twice >>> 16);
}

function orientationOf({ width, height, walls }: Grid, parts: number, turn: number): Orientation {
  const isTurned = turn >= 4;
  const [across, down] = isTurned ? [height, width] : [width, height];
  const bits = new Int32Array(Math.ceil(walls.length / 32));
  const keys = Int32Array.from({ length: parts }, (_, part) => mixed(part + 1) ^ mixed(mixed(across) + down));
  for (let row = 0, cell = 0; row < down; row++) {
    const y = turn & 2 ? down - 1 - row : row;
    for (let column = 0; column < across; column++, cell++) {
      const x = turn & 1 ? across - 1 - column : column;
      if (!walls[isTurned ? x * width + y : y * width + x]) continue;
      bits[cell >> 5] |= 1 << (cell & 31);
      // Scattered parts, since a band along the outer wall would be the same in every maze.
      const hash = mixed(cell + 1);
      keys[(hash >>> 8) % parts] += mixed(hash);
    }
  }
  return { bits, keys: [...keys] };
}

function byBits(one: Orientation, other: Orientation): number {
  const at = one.bits.findIndex((word, index) => word !== other.bits[index]);
  return at < 0 ? 0 : one.bits[at] - other.bits[at];
}

export function wallFingerprint(grid: Grid): WallFingerprint {
  const { width, height, walls } = grid;
  let innerWalls = 0;
  for (let y = 1; y < height - 1; y++) for (let x = 1; x < width - 1; x++) innerWalls += walls[y * width + x];
  const innerTiles = Math.max(0, width - 2) * Math.max(0, height - 2);
  const most = Math.min(MOST_CHANGES, Math.floor(innerTiles / TILES_FOR_A_CHANGE));
  const turns = [...(width >= height ? [0, 1, 2, 3] : []), ...(height >= width ? [4, 5, 6, 7] : [])];
  return {
    size: `${Math.max(width, height)}x${Math.min(width, height)}`,
    leeway: Math.min(most, Math.floor(innerWalls / WALLS_FOR_A_CHANGE)),
    orientations: turns.map((turn) => orientationOf(grid, most + 1, turn)).sort(byBits),
  };
}

function differInAtMost(one: Orientation, other: Orientation, tiles: number): boolean {
  let left = tiles;
  for (let at = 0; at < one.bits.length; at++) {
    for (let word = one.bits[at] ^ other.bits[at]; word !== 0; word &= word - 1)
      if (left-- === 0) return false;
  }
  return true;
}

export function areTwins(
  one: WallFingerprint,
  { size, leeway, orientations: [usual] }: WallFingerprint,
): boolean {
  const tiles = Math.min(leeway, one.leeway);
  return one.size === size && one.orientations.some((turned) => differInAtMost(turned, usual, tiles));
}

/** One arrangement of walls, with everyone who has exactly it. */
interface Walls<Owner> extends WallFingerprint {
  readonly owners: Set<Owner>;
  /** Itself too. */
  readonly near: Walls<Owner>[];
}

/** Finds mazes with nearly the same walls. A new one is compared only with those that share one of its keys. */
export class Twins<Owner> {
  private readonly byKey = new Map<number, Walls<Owner>[]>();
  private readonly byOwner = new Map<Owner, Walls<Owner>>();

  /** Replaces the owner's earlier maze. With no fingerprint, the owner has none. */
  set(owner: Owner, fingerprint?: WallFingerprint): void {
    this.byOwner.get(owner)?.owners.delete(owner);
    this.byOwner.delete(owner);
    if (!fingerprint) return;
    const { orientations } = fingerprint;
    const sharing = orientations.flatMap(({ keys }) => keys.flatMap((key) => this.byKey.get(key) ?? []));
    const near = [...new Set(sharing)].filter((walls) => areTwins(fingerprint, walls));
    const walls =
      near.find((one) => differInAtMost(one.orientations[0], orientations[0], 0)) ??
      this.add(fingerprint, near);
    walls.owners.add(owner);
    this.byOwner.set(owner, walls);
  }

  of(owner: Owner): Owner[] {
    const near = this.byOwner.get(owner)?.near ?? [];
    return near.flatMap(({ owners }) => [...owners]).filter((other) => other !== owner);
  }

  private add(fingerprint: WallFingerprint, near: readonly Walls<Owner>[]): Walls<Owner> {
    const walls: Walls<Owner> = { ...fingerprint, owners: new Set(), near: [...near] };
    for (const other of [...near, walls]) other.near.push(walls);
    for (const key of fingerprint.orientations[0].keys) {
      const sharing = this.byKey.get(key) ?? [];
      if (sharing.push(walls) === 1) this.byKey.set(key, sharing);
    }
    return walls;
  }
}
