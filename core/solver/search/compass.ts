import { type Board, WALL } from '../board';
import type { Meter } from '../meter';
import type { Guide } from './search';

function blocksToExit({ stride, exit }: Board, spot: number): number {
  const across = (spot % stride) - (exit % stride);
  return Math.abs(across) + Math.abs(spot - exit - across) / stride;
}

/** Points straight at the exit, which suits a Doug who can jump. It is no bound. */
export class Beeline implements Guide {
  constructor(private readonly board: Board) {}

  movesLeft(spot: number): number {
    return blocksToExit(this.board, spot);
  }
}

/** Points along the shortest walk to the exit or, where there is none, straight at it. It is no bound. */
export class Compass implements Guide {
  /** One more than the length of the walk; 0 where none is known. */
  private readonly distance: Int32Array;

  constructor(
    private readonly board: Board,
    meter: Meter,
  ) {
    const distance = new Int32Array(board.tiles.length);
    this.distance = distance;
    distance[board.exit] = 1;
    for (let ring = [board.exit]; ring.length > 0 && meter.spend(ring.length); ) {
      const outer: number[] = [];
      for (const spot of ring) {
        for (const step of board.steps) {
          if (board.tiles[spot + step] === WALL || distance[spot + step] > 0) continue;
          distance[spot + step] = distance[spot] + 1;
          outer.push(spot + step);
        }
      }
      ring = outer;
    }
  }

  movesLeft(spot: number): number {
    return this.distance[spot] || this.distance.length + blocksToExit(this.board, spot);
  }
}
