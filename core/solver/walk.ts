import type { Input } from '../rules/game';
import { type Board, WALL } from './board';
import type { Meter } from './meter';

/** Marks above every tile: the step that leads from a spot toward the exit. */
const UP = 8;
const LEFT = 9;
const DOWN = 10;
const RIGHT = 11;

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
    const mask = queue.length - 1;
    const first = head;
    while (head < tail && head < first + batch) {
      const spot = queue[head++ & mask];
      if (marks[spot + stride] === 0) {
        marks[spot + stride] = UP;
        queue[tail++ & mask] = spot + stride;
      }
      if (marks[spot + 1] === 0) {
        marks[spot + 1] = LEFT;
        queue[tail++ & mask] = spot + 1;
      }
      if (marks[spot - stride] === 0) {
        marks[spot - stride] = DOWN;
        queue[tail++ & mask] = spot - stride;
      }
      if (marks[spot - 1] === 0) {
        marks[spot - 1] = RIGHT;
        queue[tail++ & mask] = spot - 1;
      }
    }
    if (!meter.spend(head - first)) return 'out of budget';
  }
  return marks[start] === 0 ? 'walled off' : followMarks(board, marks);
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
    const next = spot + board.steps[marks[spot] - UP];
    route.push(board.inputFor(spot, next, false));
    spot = next;
  }
  return route;
}
