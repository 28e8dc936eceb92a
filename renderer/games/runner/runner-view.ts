import { type RunnerEvent, type RunnerState, WARNING_COLUMN } from '../../../core/rules/runner/runner';
import { Effects, type Projection } from '../../kit/art/effects';
import { FONT_FAMILY, PALETTE, SPRINKLES } from '../../kit/art/palette';
import type { Surface } from '../../kit/canvas/painter';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { highContrast, reducedMotion } from '../../platform/preferences';
import { asGhost, type Frame, type GameView, type Moment } from '../../play/game-kit';
import { Cake } from './cake';
import { drawDoug, drawJaws, drawWarning, feetBetween, feetOf } from './figures';
import { DOUG_ROWS, type FieldView, frameField, scrollOf } from './framing';
import { drawScenery } from './scenery';
import { ALARM, BOING, FASTER, LANDING, SLOWER, STEP_UP, THUD } from './sounds';

const CRUMBS = [PALETTE.cream, PALETTE.icing];

/** A ghost that is out of sight waits in the sky on its side, with its distance. */
function drawGhost(
  pen: CanvasRenderingContext2D,
  { edge, right }: FieldView,
  world: Projection,
  ghost: Moment<RunnerState>,
  playerX: number,
): void {
  const { left, top, unit } = world;
  let feet = feetBetween(ghost);
  const x = left + feet.x * unit;
  if (x < edge || x > right) {
    const gap = `${Math.round(Math.abs(feet.x - playerX))} ${x < edge ? 'behind' : 'ahead'}`;
    const perch = x < edge ? edge + 2.5 * unit : right - 2.5 * unit;
    feet = { x: (perch - left) / unit, y: 6 - top / unit };
    pen.font = `600 ${Math.round(unit * 0.75)}px ${FONT_FAMILY}`;
    pen.textAlign = 'center';
    pen.fillStyle = PALETTE.plum;
    pen.fillText(gap, perch, 7 * unit);
  }
  asGhost(pen, () => drawDoug(pen, world, ghost, feet));
}

export class RunnerView implements GameView<RunnerState, RunnerEvent> {
  private readonly cake = new Cake();
  private readonly effects = new Effects();
  private lastPushTick = Number.NEGATIVE_INFINITY;
  private warned = false;

  react(events: readonly RunnerEvent[], state: RunnerState): void {
    for (const event of events) this.answer(event, state);
  }

  reset(): void {
    this.effects.clear();
    this.lastPushTick = Number.NEGATIVE_INFINITY;
    this.warned = false;
  }

  draw(surface: Surface, { player, ghost, nowMs }: Frame<RunnerState>): boolean {
    const { context, width, height } = surface;
    const framing = frameField(surface);
    const { unit, edge, right, floor } = framing;
    const scroll = scrollOf(player);
    const drift = reducedMotion.peek() ? 0 : scroll;
    const isHighContrast = highContrast.peek();
    const world = { left: edge - scroll * unit, top: floor, unit };
    const feet = feetBetween(player);

    if (isHighContrast) {
      context.fillStyle = '#fff';
      context.fillRect(0, 0, right, height);
    } else drawScenery(context, framing, drift);
    this.cake.draw(
      context,
      framing,
      player.blend < 1 ? player.previous : player.state,
      scroll,
      isHighContrast,
    );
    if (player.state.column < WARNING_COLUMN) drawWarning(context, framing, player.state.column);
    drawJaws(context, framing, drift);
    if (ghost) drawGhost(context, framing, world, ghost, feet.x);
    drawDoug(context, world, player, feet);
    const sparkling = this.effects.draw(context, world, nowMs);
    context.fillStyle = PALETTE.night;
    context.fillRect(right, 0, width - right, height);
    return sparkling;
  }

  private answer(event: RunnerEvent, state: RunnerState): void {
    const feet = feetOf(state);
    const middle = { x: feet.x, y: feet.y - DOUG_ROWS / 2 };
    switch (event.type) {
      case 'jumped':
        playSound(BOING);
        break;
      case 'landed':
        playSound(LANDING);
        this.effects.burst(feet, CRUMBS, 1, 8);
        break;
      case 'climbed':
        playSound(STEP_UP);
        break;
      case 'pushed':
        this.strain(state);
        break;
      case 'speed':
        playSound(event.change > 0 ? FASTER : SLOWER);
        announce(`Speed ${event.speed}`);
        this.effects.ring(middle, event.change > 0 ? PALETTE.caramel : PALETTE.sky, 2.2);
        break;
      case 'lost':
        this.effects.burst(middle, SPRINKLES, 5, 36);
        break;
    }
  }

  /** A wall pushes on every tick, but is heard only when it is met and when the edge comes near. */
  private strain(state: RunnerState): void {
    const feet = feetOf(state);
    const justMet = state.ticks - this.lastPushTick > 2;
    const near = state.column < WARNING_COLUMN;
    if (near && (justMet || !this.warned)) {
      playSound(ALARM);
      announce('The edge is near. Jump!');
    } else if (justMet) {
      playSound(THUD);
      announce('Wall. Jump!');
    }
    if (justMet) this.effects.burst({ x: feet.x + 0.5, y: feet.y - 1 }, CRUMBS, 1.4, 10);
    this.lastPushTick = state.ticks;
    this.warned = near;
  }
}
