import { cellOf, isInside, type Point, samePoint } from '../../../../core/level/level';
import type { Leg } from '../../../../core/rules/maze/legs';
import { canJumpTo, itemAt, type MazeState } from '../../../../core/rules/maze/maze';
import type { WalkPlan } from '../../../../core/rules/maze/plan';
import { PALETTE } from '../../../kit/art/palette';
import { disc, outline } from '../../../kit/art/shapes';
import type { Context2D } from '../../../kit/art/sprite';
import { DOUG } from '../../../kit/art/sprites';
import type { Surface } from '../../../kit/canvas/painter';
import { centreOf, eachCell, type Viewport, visibleCells } from '../../../kit/canvas/viewport';
import { drawLegs, drawMarker } from '../../../kit/maze-art/overlays';

const WALK = '#14a679';
const FATAL = '#d81b55';
const NOT_REACHED = '#b9a394';
/** About the room that a card needs, in CSS pixels. */
const CARD = { width: 140, height: 100 };
const STEPS_WORTH_AN_ITEM = 10;

export type Device = 'mouse' | 'finger' | 'keys';

/** The tile that is pointed at, and what going there would do. */
export interface AimedTile {
  readonly at: Point;
  readonly plan: WalkPlan | null;
  readonly by: Device;
  /** The path is being drawn by hand. */
  readonly drawn?: boolean;
  /** There is a walk, but a contest doesn't show one so long. */
  readonly tooFar?: boolean;
}

/** Where the card of sums goes, in CSS pixels. */
export interface CardPlace extends Point {
  readonly side: 'above' | 'below';
}

const colourOf = ({ end, legs }: WalkPlan): string =>
  end.status === 'lost' ? FATAL : legs[0]?.type === 'jumped' ? PALETTE.grape : WALK;

/** The part of a plan that lies under the pieces: the way, and a plate under all that it eats. */
export function drawWay(context: Context2D, view: Viewport, plan: WalkPlan): void {
  drawLegs(context, view, plan.legs.slice(plan.walked), NOT_REACHED, 0.08);
  drawLegs(context, view, plan.legs.slice(0, plan.walked), colourOf(plan), 0.18);
  for (const { at } of plan.meals) {
    const { x, y } = centreOf(view, at);
    disc(context, PALETTE.lemon, x, y, view.unit * 0.5);
    outline(context, colourOf(plan), Math.max(2, view.unit * 0.08));
  }
}

/** A dot on each tile that a portal would reach from where the plan ends. */
function drawNextJump(context: Context2D, view: Viewport, { end }: WalkPlan): void {
  if (end.portals === 0) return;
  const side = Math.max(4, Math.round(view.unit * 0.17));
  context.fillStyle = '#6a3bd6';
  eachCell(visibleCells(end.level, view), (column, row) => {
    const cell = { x: column, y: row };
    if (!canJumpTo(end, cell)) return;
    const { x, y } = centreOf(view, cell);
    context.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  });
}

/** The frame round the tile that is pointed at, and Doug where he would drop. */
export function drawAim(context: Context2D, view: Viewport, at: Point, plan: WalkPlan | null): void {
  const arrives = plan && samePoint(plan.end, at);
  drawMarker(context, view, at, arrives ? colourOf(plan) : PALETTE.cream);
  if (plan) drawNextJump(context, view, plan);
  if (plan?.end.status !== 'lost') return;
  const { x, y } = centreOf(view, plan.end);
  context.globalAlpha = 0.75;
  DOUG.dizzy.draw(context, x, y, view.unit);
  context.globalAlpha = 1;
}

/** On the side where it hides least of the walk and the items. A finger hides what is below it. */
export function cardPlace(
  { height, ratio }: Surface,
  view: Viewport,
  state: MazeState,
  { at, plan, by }: AimedTile,
): CardPlace {
  const { x, y } = centreOf(view, at);
  const gap = view.unit * 0.6 + 4 * ratio;
  const [across, down] = [CARD.width / 2, CARD.height / 2].map((side) =>
    Math.ceil((side * ratio) / view.unit),
  );
  const hidden = (fromY: number): number => {
    const range = { fromX: at.x - across, toX: at.x + across + 1, fromY, toY: fromY + down };
    const isUnder = ({ to }: Leg): boolean =>
      Math.abs(to.x - at.x) <= across && to.y >= fromY && to.y < range.toY;
    let count = plan?.legs.filter(isUnder).length ?? 0;
    eachCell(range, (cellX, cellY) => {
      const cell = { x: cellX, y: cellY };
      const hasItem = isInside(state.level, cell) && itemAt(state, cellOf(state.level, cell));
      if (hasItem || samePoint(cell, state)) count += STEPS_WORTH_AN_ITEM;
    });
    return count;
  };
  const room = gap + CARD.height * ratio;
  const below = y < room || (by !== 'finger' && height - y > room && hidden(at.y + 1) < hidden(at.y - down));
  return { x: x / ratio, y: (below ? y + gap : y - gap) / ratio, side: below ? 'below' : 'above' };
}
