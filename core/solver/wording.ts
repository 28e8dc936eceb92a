import { type Effect, ITEMS } from '../level/items';
import { type Placement, placeText } from '../sheets/placement';
import { count, listOf, withCommas } from '../text/words';
import type { Diagnosis, UnwinnableDiagnosis } from './diagnose';
import type { Hint } from './hint';
import type { Mend } from './mends';
import type { GateObstacle, Obstacle } from './obstacles';
import { type Analysis, MOST_ROUTES, type Par, type Verdict } from './verdict';

const NO_MEND = `No single change was found that mends it. Try more sweets, or fewer ${ITEMS.trap.name}s.`;

const moves = (number: number): string => count(number, 'move');

/** A route that isn't proven shortest only bounds the par. */
export function parText({ moves, optimal }: Par): string {
  return `${optimal ? '' : '≤ '}${withCommas(moves)}`;
}

export function verdictSentence(verdict: Verdict | Diagnosis): string {
  switch (verdict.verdict) {
    case 'winnable':
      return verdict.optimal
        ? `This maze can be won in ${moves(verdict.moves)}, and no fewer.`
        : `This maze can be won in ${moves(verdict.moves)}. There may be a shorter way.`;
    case 'unwinnable':
      return "This maze can't be won.";
    case 'undecided':
      return 'untaught' in verdict
        ? "This maze holds an item that the solver doesn't know, so it can't tell whether it can be won."
        : 'The search ended before it could tell whether this maze can be won.';
  }
}

/** Each says only what taking the tiles away has shown. */
const TILE_SENTENCES = {
  arrows: 'The arrows bar a way that Doug needs.',
  ice: 'The ice slides Doug past a place where he needs to stop.',
  toffee: 'The toffee costs too much stamina.',
} as const;

function gateSentence({ colour, key, behind }: GateObstacle): string {
  switch (key) {
    case 'missing':
      return `The ${colour} gate is in the way, and there is no ${colour} key.`;
    case 'locked in':
      return `The ${colour} key lies behind the ${behind} gate.`;
    case 'cut off':
      return `The ${colour} gate is in the way, and Doug can't get to the ${colour} key.`;
    case 'within reach':
      return `The ${colour} gate is in the way, and Doug can't both fetch its key and get to the door.`;
    case undefined:
      return `The ${colour} gate is in the way.`;
  }
}

function obstacleSentence(obstacle: Obstacle): string {
  return obstacle.kind === 'gate' ? gateSentence(obstacle) : TILE_SENTENCES[obstacle.kind];
}

function causeSentence({ cause, causeProven }: UnwinnableDiagnosis): string {
  if (cause === 'walls') return 'Walls cut Doug off from the door, however much stamina he has.';
  return causeProven
    ? 'There is a way to the door, but Doug runs out of stamina first.'
    : 'Doug probably runs out of stamina, though walls may stop him too.';
}

/** Why a level can't be won, or a warning about one that can. The mends are apart, since each can be a button. */
export function reasonSentences(diagnosis: Diagnosis): string[] {
  if (diagnosis.verdict === 'unwinnable') {
    const { cause, obstacles = [], mends } = diagnosis;
    const blame = obstacles.map(obstacleSentence);
    if (cause === 'walls' && blame.length > 0) return blame;
    const stuck = cause === 'stamina' && mends.length === 0 && blame.length === 0;
    return [causeSentence(diagnosis), ...blame, ...(stuck ? [NO_MEND] : [])];
  }
  if (diagnosis.verdict === 'undecided' || !diagnosis.shortcut) return [];
  const onFoot = moves(diagnosis.shortcut.walk);
  return [`${ITEMS.portal.name} make it trivial: on foot, the door is ${onFoot} away.`];
}

/** With a `placement`, it names the author's own cell. */
export function mendSentence(mend: Mend, placement?: Placement): string {
  if (mend.kind === 'sweet') return `Put a ${ITEMS[mend.effect].name} ${placeText(placement, mend)}.`;
  return `Raise the stamina to ${mend.stamina}${mend.least ? ', the least that wins' : ''}.`;
}

/** One thing that the analysis found. `isGood` is null where it ran out of time. */
export interface Advice {
  readonly isGood: boolean | null;
  readonly text: string;
}

export function routesAdvice(
  { bestRoutes, forks }: Pick<Analysis, 'bestRoutes' | 'forks'>,
  placement?: Placement,
): Advice {
  if (bestRoutes === null || !forks)
    return { isGood: null, text: "The best routes couldn't be counted in time." };
  if (bestRoutes === 1) return { isGood: true, text: 'There is one best route.' };
  const first = placeText(placement, forks[0]);
  const others = forks.length > 1 ? `, and in ${count(forks.length - 1, 'other place')}` : '';
  const text =
    bestRoutes === MOST_ROUTES
      ? `There are ${withCommas(bestRoutes)} best routes or more. Some part ${first}.`
      : `There are ${bestRoutes} best routes. They part ${first}${others}.`;
  return { isGood: false, text };
}

export function unneededAdvice(unneeded: readonly Effect[] | null): Advice {
  if (!unneeded) return { isGood: null, text: 'There was no time to try it without each kind of item.' };
  if (unneeded.length === 0) return { isGood: true, text: 'It has no unneeded kind of item.' };
  const names = unneeded.map((effect) => `no ${ITEMS[effect].name}`);
  return { isGood: false, text: `Par is the same with ${listOf(names, 'or')}.` };
}

function doorAdvice(wins: boolean | null): Advice {
  if (wins === null) return { isGood: null, text: 'There was no time to try heading for the door.' };
  return { isGood: !wins, text: `Simply heading for the door ${wins ? 'wins' : "doesn't win"}.` };
}

/** Not for a level that can't be won. */
export function adviceOf(analysis: Analysis, placement?: Placement): Advice[] {
  return [
    routesAdvice(analysis, placement),
    unneededAdvice(analysis.unneeded),
    doorAdvice(analysis.headingForDoorWins),
  ];
}

export function hintSentence(hint: Hint): string {
  switch (hint.kind) {
    case 'move':
      return `The door is ${hint.optimal ? '' : 'at most '}${moves(hint.movesLeft)} away.`;
    case 'doomed':
      return hint.undo === null
        ? "This run can't be won."
        : `This run can't be won any more. Undo ${moves(hint.undo)} and it can.`;
    case 'unknown':
      return 'No hint was found in time.';
  }
}
