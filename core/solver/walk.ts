import type { Input } from '../rules/game';
import { DIRECTIONS, STEP_INPUTS } from '../rules/maze/moves';
import { type Board, WALL } from './board';
import type { Meter } from './meter';

/** Above every tile. A visited spot is marked with this plus the number of its step toward the exit. */
const VISITED = 8;
const INPUTS = DIRECTIONS.map((direction) => STEP_INPUTS[direction]);

const BATCH = 4096;

/** A shortest walk to the exit, heeding walls alone: breadth-first search back from the exit. */
export function shortestWalk(board: Board, meter: Meter): Input[] | 'walled off' | 'out of budget' {
  const { stride, start, exit } = board;
  const marks = board.tiles.slice();
  for (const spot of board.items) marks[spot] = 0;
  // A ring, which stays in the cache. It doubles before a batch could fill it.
  let queue = new Int32Array(64);
  let head = 0;
  let tail = 0;
  queue[tail++] = exit;
  marks[exit] = WALL;
  for (let batch = 16; head < tail && marks[start] === 0; batch = Math.min(BATCH, batch * 2)) {
    while (tail - head + 3 * batch >= queue.length) queue = doubled(queue);
    const first = head;
    for (; head < tail && head < first + batch; head++) {
      const spot = queue[head & (queue.length - 1)];
      tail = visit(marks, queue, tail, spot + stride, VISITED);
      tail = visit(marks, queue, tail, spot + 1, VISITED + 1);
      tail = visit(marks, queue, tail, spot - stride, VISITED + 2);
      tail = visit(marks, queue, tail, spot - 1, VISITED + 3);
    }
    if (!meter.spend(head - first)) return 'out of budget';
  }
  return marks[start] === 0 ? 'walled off' : followMarks(board, marks);
}

/** Marks and queues a spot if it is fresh floor. It has no branch, because a maze's would be unpredictable. */
function visit(marks: Uint8Array, queue: Int32Array, tail: number, spot: number, mark: number): number {
  const old = marks[spot];
  const fresh = (old - 1) >>> 31;
  marks[spot] = old + fresh * mark;
  queue[tail & (queue.length - 1)] = spot;
  return tail + fresh;
}

/** Two copies side by side keep every entry at its position modulo the new length. */
function doubled(ring: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(ring.length * 2);
  larger.set(ring);
  larger.set(ring, ring.length);
  return larger;
}

function followMarks(board: Board, marks: Uint8Array): Input[] {
  const route: Input[] = [];
  for (let spot = board.start; spot !== board.exit; ) {
    const step = marks[spot] - VISITED;
    route.push(INPUTS[step]);
    spot += board.steps[step];
  }
  return route;
}
