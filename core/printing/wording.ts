import { type Design, toLevel } from '../level/design';
import { EFFECTS, type Effect, ITEMS } from '../level/items';
import type { Level, Point } from '../level/level';
import { byFamily, type ItemRole } from '../level/roles';
import type { Settings } from '../level/settings';
import type { Input } from '../rules/game';
import { isSlide, type Leg, legsOf } from '../rules/maze/legs';
import { directionBetween } from '../rules/maze/moves';
import { cellName } from '../sheets/address';
import type { Diagnosis } from '../solver/diagnose';
import { mendSentence, reasonSentences, verdictSentence } from '../solver/wording';
import { capitalised, count } from '../text/words';

interface LegendEntry {
  readonly role: ItemRole;
  readonly name: string;
  readonly rule: string;
}

/** More than this would not fit under the maze. */
const MOST_LEGS = 70;

const address = ({ x, y }: Point): string => cellName({ row: y, column: x });

function ruleOf(effect: Effect, settings: Settings): string {
  const { turnsStaminaOn, helpOnPaper } = ITEMS[effect];
  return turnsStaminaOn && settings.stamina === null
    ? 'Does nothing here, since stamina is off.'
    : helpOnPaper(settings);
}

/** Both ends and each item or family that the level has, by its author's name for it and with its own numbers. */
export function legendOf(design: Design): LegendEntry[] {
  const { settings } = toLevel(design);
  const held = EFFECTS.filter((role) => design.items.some(({ effect }) => effect === role));
  const items = byFamily(held).map(({ family, members: [role, other] }): LegendEntry => {
    const name = design.items.find(({ effect }) => effect === role)?.name || ITEMS[role].name;
    return { role, name: (other && family) || name, rule: ruleOf(role, settings) };
  });
  const start =
    settings.stamina === null
      ? 'Step up, down, left or right, one tile at a time.'
      : `You have ${settings.stamina} stamina. Each step costs 1, and at 0 you lose.`;
  const exit = `Get here in as few moves as you can.${held.some((role) => ITEMS[role].isSweet) ? ' Each sweet works once.' : ''}`;
  return [
    { role: 'start', name: `Start at ${address(design.start)}`, rule: start },
    { role: 'exit', name: `Door at ${address(design.exit)}`, rule: exit },
    ...items,
  ];
}

/** Steps that carry on the same way have the same words, and are counted. */
function wordsFor(leg: Leg): { readonly words: string; readonly isStep: boolean } {
  const way = directionBetween(leg.from, leg.to);
  if (leg.type === 'jumped') return { words: `jump to ${address(leg.to)}`, isStep: false };
  return isSlide(leg)
    ? { words: `slide ${way} to ${address(leg.to)}`, isStep: false }
    : { words: way, isStep: true };
}

/** A line on paper can't show where a route doubles back, so it is spelled out too. */
function directions(level: Level, route: readonly Input[]): string {
  const parts: { words: string; steps: number }[] = [];
  let left = route.length;
  for (const leg of legsOf(level, route)) {
    const { words, isStep } = wordsFor(leg);
    const last = parts.at(-1);
    if (isStep && last?.words === words) last.steps++;
    else if (parts.length < MOST_LEGS) parts.push({ words, steps: Number(isStep) });
    else break;
    left--;
  }
  const told = parts.map(({ words, steps }) => (steps > 0 ? `${words}\u00a0${steps}` : words)).join(', ');
  const rest = left > 0 ? `, then follow the line for ${count(left, 'move')}` : '';
  return `${parts[0].steps > 0 ? `Go ${told}` : capitalised(told)}${rest}.`;
}

export function answerOf(level: Level, diagnosis: Diagnosis): { verdict: string; details: string } {
  const details = (): string[] => {
    if (diagnosis.verdict === 'winnable') return [directions(level, diagnosis.route)];
    if (diagnosis.verdict === 'undecided') return ['So there is no route to show.'];
    const mends = diagnosis.mends.map((mend) => mendSentence(mend)).join(' Or: ');
    return [
      ...reasonSentences(diagnosis),
      'The shaded tiles show how far he can get.',
      mends && `To mend it: ${mends}`,
    ];
  };
  return { verdict: verdictSentence(diagnosis), details: details().join(' ').trim() };
}
