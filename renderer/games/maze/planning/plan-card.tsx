import type { JSX } from 'preact';
import { samePoint } from '../../../../core/level/level';
import type { MazeState } from '../../../../core/rules/maze/maze';
import type { WalkPlan } from '../../../../core/rules/maze/plan';
import { ITEM_PICTURES } from '../../../kit/art/item-pictures';
import { Icon } from '../../../kit/controls/icon';
import type { MazeView } from '../view/maze-view';
import { type ItemNames, itemLine, lengthOf, mealLines, noWay, warningOf, whyDrops } from '../view/narration';
import type { AimedTile } from '../view/plan-art';
import type { Pointing } from './pointing';

const BOLT = { path: 'M13 3 5 14h6l-1 7 9-11h-6z' };

function Sums({ plan, names }: { plan: WalkPlan; names: ItemNames }): JSX.Element {
  const { end, legs } = plan;
  const drops = end.status === 'lost';
  const onTheWay = plan.meals.filter(({ at }) => !samePoint(at, end));
  return (
    <>
      <p class="plan-sums">
        {legs[0].type === 'jumped' && <img src={ITEM_PICTURES.portal} alt="" />}
        {drops ? whyDrops(plan, names) : lengthOf(plan)}
        {end.stamina !== null && !drops && (
          <strong>
            <Icon shape={BOLT} />
            {end.stamina}
          </strong>
        )}
      </p>
      {mealLines(onTheWay, plan.from, names).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

function noteOn(aim: AimedTile, state: MazeState, jumping: boolean): string | undefined {
  const { at, plan, by, drawn, tooFar } = aim;
  if (plan) return warningOf(plan, at) ?? (by === 'finger' && !drawn ? 'Tap again to go' : undefined);
  if (!samePoint(at, state)) return noWay(state, at, jumping, tooFar);
  return by === 'mouse' && state.portals > 0 && !jumping ? 'Click Doug to jump' : undefined;
}

interface PlanCardProps {
  readonly pointing: Pointing;
  readonly view: MazeView;
  readonly state: { peek(): MazeState };
  readonly names: ItemNames;
}

/** The sums beside the tile that is pointed at. A screen reader gets them as an announcement instead. */
export function PlanCard({ pointing, view, state, names }: PlanCardProps): JSX.Element | null {
  const aim = pointing.aim.value;
  const place = view.cardPlace.value;
  if (!aim || !place) return null;
  const plan = aim.plan?.legs.length ? aim.plan : null;
  const item = itemLine(state.peek(), aim.at, names);
  const note = noteOn(aim, state.peek(), pointing.jumping.value);
  if (!plan && !item && !note) return null;
  return (
    <div
      class="plan-card"
      data-outcome={plan?.end.status}
      data-side={place.side}
      style={{ '--x': `${place.x}px`, '--y': `${place.y}px` }}
      aria-hidden="true"
    >
      {plan && <Sums plan={plan} names={names} />}
      {item && (
        <p>
          <b>{item.name}:</b> {item.does}
        </p>
      )}
      {note && <p class="plan-note">{note}</p>}
    </div>
  );
}
