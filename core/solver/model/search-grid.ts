import { ITEMS } from '../../level/items';
import { cellOf, type Level, type Point, pointOf } from '../../level/level';
import type { Input } from '../../rules/game';
import { itemAt, type MazeState } from '../../rules/maze/maze';
import { jumpInput, STEP_INPUTS } from '../../rules/maze/moves';
import type { Allowance } from './allowance';
import { findTrapLayers, noLayers, Stages } from './stages';
import { Terrain } from './terrain';
import { HARMLESS_TRAP, HEAL, PORTAL, REFILL, TILE_OF, TOFFEE, TRAP, WALL } from './tiles';

const MAX_JUMPS_LISTED = 2_000_000;

/** Ask before making a `SearchGrid`. An eaten item counts too, as it may have left its mark on the state. */
export function knowsEveryItem({ items }: Level): boolean {
  for (const effect of items.values()) if (TILE_OF[effect] === undefined) return false;
  return true;
}

/**
 * A state of play laid out for searching. A *spot* is a cell's number on a grid with a wall added
 * all round, so that a step needs no test for the edge. Stamina that is off becomes one point that
 * steps don't use up.
 */
export class SearchGrid {
  /** The spots in a row. One column of wall serves as both the left edge and the right. */
  readonly stride: number;
  /** Walls, and the sweets that are left and can still do something. */
  readonly tiles: Uint8Array;
  /** The spots of those sweets. */
  readonly items: number[] = [];
  /** What each step adds to a spot, in the order of `DIRECTIONS`. */
  readonly steps: readonly number[];
  readonly terrain: Terrain;
  readonly stages: Stages;
  readonly start: number;
  readonly exit: number;
  readonly stamina: number;
  readonly maximum: number;
  readonly heal: number;
  readonly trap: number;
  readonly portals: number;
  /** Those that Doug holds, plus those still on the floor. */
  readonly allPortals: number;
  /** How far a jump reaches sideways, by the number of rows that it crosses. */
  private readonly spans: number[] = [];
  private readonly jumpLists = new Map<number, readonly number[]>();
  private jumpsListed = 0;

  /** A *fine* grid costs more to search, and knows more: see "Rooms" in docs/engineering/solver.md. */
  constructor(
    readonly state: MazeState,
    readonly isFine: boolean = false,
  ) {
    const { width, height, walls, items, exit, settings } = state.level;
    this.stride = width + 1;
    this.tiles = new Uint8Array(this.stride * (height + 2)).fill(WALL);
    for (let y = 0; y < height; y++) {
      this.tiles.set(walls.subarray(y * width, (y + 1) * width), (y + 1) * this.stride);
    }
    this.steps = [-this.stride, -1, this.stride, 1];
    this.start = this.spotOf(state);
    this.exit = this.spotOf(exit);
    this.stamina = state.stamina ?? 1;
    this.maximum = settings.stamina ?? 1;
    this.heal = settings.heal;
    this.trap = settings.trap;

    const canJump = settings.range >= 1;
    this.portals = canJump ? state.portals : 0;
    this.allPortals = this.portals;
    const ground = new Map<number, number>();
    for (const cell of items.keys()) {
      const effect = itemAt(state, cell);
      if (!effect) continue;
      const tile = TILE_OF[effect];
      if (tile === undefined) throw new Error(`The solver has not been taught the item "${effect}".`);
      if (tile === PORTAL ? !canJump : state.stamina === null && ITEMS[effect].turnsStaminaOn) continue;
      const spot = this.spotOf(pointOf(state.level, cell));
      if (tile >= TOFFEE) {
        ground.set(spot, tile);
        continue;
      }
      this.tiles[spot] = tile;
      this.items.push(spot);
      if (tile === PORTAL) this.allPortals++;
    }
    const held = state.keys.map((key) => TILE_OF[key]);
    this.terrain = new Terrain(this.tiles, this.steps, state.stamina === null ? 0 : 1, ground, held);
    this.stages = new Stages(this.tiles.length, this.terrain, isFine ? findTrapLayers(this) : noLayers(this));
    for (let rows = 0; rows <= Math.min(settings.range, height); rows++) {
      this.spans.push(Math.min(width, Math.floor(Math.sqrt(settings.range ** 2 - rows ** 2))));
    }
  }

  spotOf({ x, y }: Point): number {
    return (y + 1) * this.stride + x;
  }

  pointAt(spot: number): Point {
    return { x: spot % this.stride, y: Math.floor(spot / this.stride) - 1 };
  }

  cellAt(spot: number): number {
    return cellOf(this.state.level, this.pointAt(spot));
  }

  isExitInRange(spot: number): boolean {
    const across = (spot % this.stride) - (this.exit % this.stride);
    const rows = Math.abs(spot - this.exit - across) / this.stride;
    return rows < this.spans.length && Math.abs(across) <= this.spans[rows];
  }

  /** The floor within range, gates included. */
  jumpsFrom(spot: number, allowance: Allowance): readonly number[] {
    const listed = this.jumpLists.get(spot);
    if (listed) return listed;
    const { tiles, stride, spans } = this;
    const column = spot % stride;
    const row = (spot - column) / stride;
    const lastRow = Math.min(this.state.level.height, row + spans.length - 1);
    const targets: number[] = [];
    let scanned = 0;
    for (let y = Math.max(1, row - spans.length + 1); y <= lastRow; y++) {
      const span = spans[Math.abs(y - row)];
      const last = y * stride + Math.min(stride - 2, column + span);
      for (let to = y * stride + Math.max(0, column - span); to <= last; to++, scanned++) {
        if (tiles[to] !== WALL && to !== spot) targets.push(to);
      }
    }
    allowance.spend(scanned >> 3);
    this.jumpsListed += scanned;
    if (this.jumpsListed <= MAX_JUMPS_LISTED) this.jumpLists.set(spot, targets);
    return targets;
  }

  /** The rules' `staminaAfter` for tiles. With every tile, more stamina before never gives less after. */
  staminaAfter(tile: number, stamina: number, cost: number): number {
    switch (tile) {
      case REFILL:
        return this.maximum;
      case HEAL:
        return Math.min(this.maximum, stamina + this.heal);
      case TRAP:
        return stamina < this.trap ? 0 : this.trap;
      case HARMLESS_TRAP:
        return stamina === this.trap ? stamina : stamina - cost;
      default:
        return Math.max(0, stamina - cost);
    }
  }

  inputFor(from: number, to: number, jumped: boolean): Input {
    if (jumped) return jumpInput(this.pointAt(to));
    if (to > from) return to < from + this.stride ? STEP_INPUTS.right : STEP_INPUTS.down;
    return to > from - this.stride ? STEP_INPUTS.left : STEP_INPUTS.up;
  }

  /** The spots that a move enters: more than one if it slides. */
  spotsEntered(from: number, to: number, jumped: boolean): number[] {
    if (jumped) return [to];
    const step = Math.sign(to - from) * (Math.abs(to - from) < this.stride ? 1 : this.stride);
    const spots: number[] = [];
    for (let spot = to; spot !== from; spot -= step) spots.push(spot);
    return spots;
  }
}
