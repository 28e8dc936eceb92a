import { type Board, WALL } from '../board';
import type { Meter } from '../meter';
import type { Guide } from './search';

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
    if (this.distance[spot] > 0) return this.distance[spot];
    const here = this.board.pointAt(spot);
    const { exit } = this.board.state.level;
    return this.distance.length + Math.abs(exit.x - here.x) + Math.abs(exit.y - here.y);
  }
}
