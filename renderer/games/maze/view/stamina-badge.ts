import { clamp } from '../../../../core/editing/area';
import type { Point } from '../../../../core/level/level';
import type { MazeState } from '../../../../core/rules/maze/maze';
import { FONT_FAMILY, PALETTE } from '../../../kit/art/palette';
import { box } from '../../../kit/art/shapes';
import type { Surface } from '../../../kit/canvas/painter';
import { centreOf, type Viewport } from '../../../kit/canvas/viewport';

export function isLowOnStamina({ stamina, level, status }: MazeState): boolean {
  return (
    status === 'playing' && stamina !== null && stamina <= Math.min(6, (level.settings.stamina ?? 0) / 4)
  );
}

/** In CSS pixels. */
const HEIGHT = { least: 12, most: 28 };
/** How much of Doug's tile lies below his chin. */
const BELOW_CHIN = 0.44;

/** At Doug's feet, so that it hides neither his face nor, unless tiles are tiny, the tiles round him. */
export function badgeBox(
  view: Viewport,
  ratio: number,
  doug: Point,
  digits: number,
): Record<'left' | 'top' | 'width' | 'height', number> {
  const room = view.unit * BELOW_CHIN;
  const height = Math.round(clamp(room, HEIGHT.least * ratio, HEIGHT.most * ratio));
  const width = Math.round(height * (0.6 + 0.5 * digits));
  const { x, y } = centreOf(view, doug);
  const top = y + view.unit / 2 - Math.min(height, room);
  return { left: Math.round(x - width / 2), top: Math.floor(top), width, height };
}

/** The number that goes with Doug, so that nobody need look away from him to count. */
export function drawStaminaBadge(
  { context, ratio }: Surface,
  view: Viewport,
  doug: Point,
  stamina: number,
  low: boolean,
): void {
  const text = String(stamina);
  const { left, top, width, height } = badgeBox(view, ratio, doug, text.length);
  box(context, low ? '#c9205f' : PALETTE.plum, [left, top, width, height], height / 2);
  context.font = `600 ${Math.round(height * 0.9)}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  context.fillStyle = '#fff';
  context.fillText(text, left + width / 2, top + height * 0.82);
}
