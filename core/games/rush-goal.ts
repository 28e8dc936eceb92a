import { gearAt, METRE, placeAt, TICK_MS } from '../rules/rush/motion';
import { SHIELD_STARS } from '../rules/rush/rooms';
import { type RushState, rush } from '../rules/rush/rush';
import { count, withCommas } from '../text/words';

/** A player's best run. Its time gives its distance, so its replay need not be read. */
export interface Best {
  readonly score?: number;
  readonly timeMs: number;
}

/** A run with this share of the best score came close to it. */
const CLOSE = 0.75;
const ROUND_SCORE = 500;

export function endOf({ track }: RushState, best: Best): number {
  return placeAt(track, best.timeMs / TICK_MS);
}

/** One step on from this run, or from the player's best before it. */
export function nextGoal(state: RushState, best?: Best | null): string {
  const { track, ticks, stars } = state;
  const [score, record] = [rush.score(state), best?.score ?? 0];
  const furthest = Math.max(ticks, (best?.timeMs ?? 0) / TICK_MS);
  const gear = gearAt(track, furthest);
  if (track.mostCharge > 0 && gear === 0 && stars < SHIELD_STARS)
    return `Take ${SHIELD_STARS} stars to earn a shield.`;
  if (score <= record && score >= CLOSE * record)
    return `Beat your best, with ${count(record - score + 1, 'more point')}.`;
  const room = track.rooms[gear + 1]?.name;
  if (!room)
    return `Score ${withCommas(ROUND_SCORE * (Math.floor(Math.max(score, record) / ROUND_SCORE) + 1))}.`;
  const metres = Math.ceil((placeAt(track, (gear + 1) * track.gearTicks) - placeAt(track, furthest)) / METRE);
  return `Reach ${room}, ${metres} m ${furthest > ticks ? 'past your best run' : 'ahead'}.`;
}
