import { ITEMS } from '../../level/items';
import { placeText } from '../../sheets/placement';
import { UNANALYSED } from '../../solver/verdict';
import { type Advice, routesAdvice, unneededAdvice } from '../../solver/wording';
import { capitalised, count, withCommas } from '../../text/words';
import {
  type Assignment,
  type Check,
  checkKey,
  checkName,
  countedBy,
  isItemCheck,
  PLAIN_CHECKS,
  takesBounds,
} from './assignment';
import type { Facts } from './facts';

/** One check of one level. */
export interface Tick extends Check {
  readonly key: string;
  /** Null where the solver couldn't settle it. */
  readonly met: boolean | null;
  /** What is asked, such as "At least 3 sweets". */
  readonly demand: string;
  /** What the level has, and if that falls short, what would mend it. Written to the pupil. */
  readonly remark: string;
}

type Finding = Pick<Tick, 'met' | 'remark'>;

const UNSETTLED: Finding = { met: null, remark: "The game couldn't work this out in time." };
const WIN_FIRST: Finding = { met: false, remark: 'Make the maze winnable first.' };

function counted(name: Check['check'], number: number): string {
  if (name === 'width' || name === 'height') return count(number, 'tile');
  if (name === 'par') return count(number, 'move');
  if (!isItemCheck(name)) return count(number, name.replace(/s$/, ''));
  const { name: own, isSweet } = ITEMS[name];
  return own.endsWith('s') ? `${withCommas(number)} ${own}` : count(number, isSweet ? own : `${own} tile`);
}

function boundsText({ check, least, most }: Check): string {
  if (most === undefined) return `at least ${counted(check, least ?? 0)}`;
  if (least === most || most === 0) return `exactly ${counted(check, most)}`;
  return `${least === undefined ? 'at most' : `${withCommas(least)} to`} ${counted(check, most)}`;
}

export function demandOf(check: Check): string {
  const name = check.check;
  if (!takesBounds(name)) return PLAIN_CHECKS[name];
  if (name === 'par') return `The shortest way takes ${boundsText(check)}`;
  return capitalised(boundsText(check)) + (name === 'width' ? ' wide' : name === 'height' ? ' high' : '');
}

function within({ least = 0, most = Infinity }: Check, value: number, has: string, unit?: string): Finding {
  const some = (number: number): string => (unit ? count(number, unit) : withCommas(number));
  if (value < least) return { met: false, remark: `${has} Add ${some(least - value)}.` };
  if (value > most) return { met: false, remark: `${has} Take away ${some(value - most)}.` };
  return { met: true, remark: has };
}

function parFinding(
  { least = 0, most = Infinity }: Check,
  { moves, optimal }: NonNullable<Facts['win']>,
): Finding {
  const has = `Yours takes ${optimal ? '' : 'at most '}${count(moves, 'move')}.`;
  if (moves < least)
    return { met: false, remark: `${has} Block a short cut, or move the door further away.` };
  // A route that isn't proved shortest settles only an upper bound.
  if (!optimal && (least > 1 || moves > most))
    return { met: null, remark: `${has} There may be a shorter way.` };
  if (moves > most) return { met: false, remark: `${has} Open a short cut, or move the door nearer.` };
  return { met: true, remark: has };
}

function sweetsFinding({ withoutSweets }: Facts, sweets: number): Finding {
  if (withoutSweets === 'unwinnable') return { met: true, remark: 'Doug needs them to reach the door.' };
  if (withoutSweets !== 'winnable') return UNSETTLED;
  const mend =
    sweets > 0
      ? 'Lower the stamina, or make the way longer.'
      : 'Add some, and make the way too long to walk without them.';
  return { met: false, remark: `Doug can reach the door with no sweets at all. ${mend}` };
}

function advised({ isGood, text }: Advice, mend: string): Finding {
  return isGood === null ? UNSETTLED : { met: isGood, remark: isGood ? text : `${text} ${mend}` };
}

function findingOf(check: Check, facts: Facts): Finding {
  const { width, height, items, gap, verdict, win, placement, analysis = UNANALYSED } = facts;
  const numberOf = (name: Check['check']): number =>
    countedBy(name).reduce((sum, effect) => sum + (items[effect] ?? 0), 0);
  const noWin = verdict === 'undecided' ? UNSETTLED : WIN_FIRST;
  switch (check.check) {
    case 'winnable':
      if (verdict === 'undecided') return UNSETTLED;
      return { met: !!win, remark: win ? 'Doug can reach the door.' : "Doug can't reach the door yet." };
    case 'sweets needed':
      return win ? sweetsFinding(facts, numberOf('sweets')) : noWin;
    case 'par':
      return win ? parFinding(check, win) : noWin;
    case 'one best route':
      return win ? advised(routesAdvice(analysis, placement), 'Block all but one.') : noWin;
    case 'no unneeded item':
      return win ? advised(unneededAdvice(analysis.unneeded), 'Make it matter, or take it away.') : noWin;
    case 'walled in':
      return {
        met: !gap,
        remark: gap ? `Close the gap ${placeText(placement, gap)}.` : 'There are no gaps.',
      };
    case 'width':
      return within(check, width, `Yours is ${withCommas(width)} wide.`, 'column');
    case 'height':
      return within(check, height, `Yours is ${withCommas(height)} high.`, 'row');
    default: {
      const number = numberOf(check.check);
      return within(check, number, `Yours has ${number === 0 ? 'none' : withCommas(number)}.`);
    }
  }
}

/** Checks a level against an assignment. With no level to check, none is met. */
export function ticksOf(assignment: Assignment, facts?: Facts): Tick[] {
  return assignment.map((check) => ({
    ...check,
    key: checkKey(check),
    demand: demandOf(check),
    ...(facts ? findingOf(check, facts) : { met: false, remark: '' }),
  }));
}

/** A column's heading, such as `width 15+` or `Twizzler 1–2`. */
export function shortDemand({ check, least, most }: Check): string {
  const name = checkName(check);
  if (most === undefined) return least === undefined ? name : `${name} ${least}+`;
  return least === most ? `${name} ${most}` : `${name} ${least ?? 0}–${most}`;
}

/** How a check is shown. The shapes are strokes on a 24 × 24 grid, and differ without their colours. */
export const TICK_LOOKS = {
  met: { words: 'Met', shape: 'M6 12.5l4 4 8-9' },
  unmet: { words: 'Not yet', shape: 'M8 8l8 8m0-8-8 8' },
  open: { words: 'For the teacher', shape: 'M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2.4m0 3.5v.1' },
} as const;

export function tickState({ met }: Pick<Tick, 'met'>): keyof typeof TICK_LOOKS {
  return met === null ? 'open' : met ? 'met' : 'unmet';
}
