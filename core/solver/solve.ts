import type { Input } from '../rules/game';
import type { MazeState } from '../rules/maze/maze';
import type { Board } from './board';
import { Inquiry } from './inquiry';
import { Meter } from './meter';
import type { Budget, Verdict } from './verdict';

/** Portals make the bound dear and of little use for a refutation, so with them the first try lasts longer. */
function earlyNodes({ tiles, allPortals }: Board): number {
  return tiles.length * (allPortals > 0 ? 500 : 20);
}

/** Runs the stages, cheapest first, until enough is known. */
function inquire(inquiry: Inquiry, meter: Meter, enough: 'isDecided' | 'isProved'): Verdict {
  const goOn = (): boolean => !inquiry[enough] && !meter.isEmpty();
  const undecided = (): boolean => !inquiry.isDecided && !meter.isEmpty();
  if (goOn()) inquiry.walk(meter);
  if (goOn()) inquiry.dash(meter.part(1 / 2));
  // The bound sees at once that a wall is too thick to jump, where a search would first try everything else.
  const earlyBound = inquiry.needsJump && undecided() ? inquiry.estimate(meter.part(1 / 2)) : undefined;
  if (undecided()) inquiry.roam(meter.part(1 / 2));
  if (undecided()) inquiry.refute(meter.part(2 / 3, earlyNodes(inquiry.board)));
  if (!goOn()) return inquiry.verdict;
  const bound = earlyBound ?? inquiry.estimate(meter.part(1 / 2));
  if (goOn()) inquiry.shorten(bound, meter.part(1 / 2));
  if (undecided()) inquiry.refute(meter);
  if (goOn()) inquiry.prove(bound, meter);
  return inquiry.verdict;
}

/** Can this state be won, and in how few moves? If the `known` route wins, the answer is no longer than it. */
export function solve(state: MazeState, budget: Budget, known?: readonly Input[]): Verdict {
  return solveWithin(state, Meter.of(budget), known);
}

/** `solve`, as one part of a larger job. */
export function solveWithin(state: MazeState, meter: Meter, known?: readonly Input[]): Verdict {
  const inquiry = new Inquiry(state);
  if (known) inquiry.offer(known);
  return inquire(inquiry, meter, 'isProved');
}

/** Can this state be won? It stops at the first route, however long. */
export function decide(state: MazeState, meter: Meter): Verdict {
  const inquiry = new Inquiry(state);
  // Laying out the board is work too, and callers ask many times over.
  meter.spend(inquiry.board.items.length + (inquiry.board.tiles.length >> 6));
  return inquire(inquiry, meter, 'isDecided');
}
