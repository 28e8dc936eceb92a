import { batch, signal } from '@preact/signals';
import { isInside, type Point, samePoint } from '../../../../core/level/level';
import type { Input } from '../../../../core/rules/game';
import type { MazeState } from '../../../../core/rules/maze/maze';
import { drawnOn, planOf, WalkPlanner } from '../../../../core/rules/maze/plan';
import { cameraPointer, type Drag } from '../../../kit/canvas/camera-pointer';
import type { CanvasEvents, Painter } from '../../../kit/canvas/painter';
import type { MazeView } from '../view/maze-view';
import type { AimedTile, Device } from '../view/plan-art';

/** A longer walk would be a route, and pointing at the door would win a contest. */
export const CONTEST_STEPS = 6;

/** What the player points at, by any device. The plan that is shown is the very one that `go` plays. */
export class Pointing {
  readonly aim = signal<AimedTile | null>(null);
  /** The player has asked to jump, so pointing aims a portal. */
  readonly jumping = signal(false);
  /** The longest walk that is found for the player. A drawn path may be any length. */
  mostSteps = Number.POSITIVE_INFINITY;
  private planner: WalkPlanner | null = null;

  constructor(
    readonly position: () => MazeState,
    private readonly play: (inputs: readonly Input[]) => void,
  ) {}

  isAt(cell: Point): boolean {
    const aim = this.aim.peek();
    return aim !== null && samePoint(aim.at, cell);
  }

  pointAt(at: Point | null, by: Device): void {
    const { level, status } = this.position();
    if (!at || !isInside(level, at) || status !== 'playing') this.aim.value = null;
    else if (!this.isAt(at) || this.aim.peek()?.by !== by) this.aim.value = { at, by, ...this.planTo(at) };
  }

  /** Carries the walk that is shown on to a tile, by hand. */
  drawTo(cell: Point, by: Device): void {
    const shown = this.aim.peek()?.plan;
    const soFar = shown ?? planOf(this.position(), []);
    const plan = drawnOn(soFar, cell);
    if (plan.inputs.length - soFar.inputs.length > this.mostSteps) return;
    if (plan !== shown) this.aim.value = { at: { x: plan.tip.x, y: plan.tip.y }, plan, by, drawn: true };
  }

  /** Answers whether there was a plan to play. */
  go(): boolean {
    const inputs = this.aim.peek()?.plan?.inputs ?? [];
    if (inputs.length === 0) return false;
    this.cancel();
    this.play(inputs);
    return true;
  }

  setJumping(jumping: boolean): void {
    const { portals, status } = this.position();
    batch(() => {
      this.aim.value = null;
      this.jumping.value = jumping && portals > 0 && status === 'playing';
    });
  }

  cancel(): void {
    this.setJumping(false);
  }

  /** A portal is offered unasked only for a tile that no walk leads to. */
  private planTo(target: Point): Pick<AimedTile, 'plan' | 'tooFar'> {
    if (this.planner?.state !== this.position()) this.planner = new WalkPlanner(this.position());
    const walk = this.jumping.peek() ? null : this.planner.walkTo(target);
    if (walk && walk.inputs.length > this.mostSteps) return { plan: null, tooFar: true };
    return { plan: walk ?? this.planner.jumpTo(target) };
  }
}

/** A mouse hovers and clicks. A finger taps once to see a walk and again to take it. Both can drag a path. */
export function mazePointer(view: MazeView, painter: Painter, pointing: Pointing): CanvasEvents {
  const { position } = pointing;
  const click = (pixel: Point, byFinger: boolean): void => {
    const cell = view.cellUnder(pixel);
    if (cell && samePoint(cell, position())) pointing.setJumping(!pointing.jumping.peek());
    else if (cell && pointing.isAt(cell)) pointing.go();
    else {
      pointing.pointAt(cell, byFinger ? 'finger' : 'mouse');
      if (!byFinger) pointing.go();
    }
  };

  const drag = (from: Point, byFinger: boolean): Drag | null => {
    const first = view.cellUnder(from);
    // In a maze that scrolls, a drag from anywhere but Doug looks around.
    if (!first || !(view.camera.showsAll || samePoint(first, position()))) return null;
    if (pointing.jumping.peek() || position().status !== 'playing') return null;
    const by = byFinger ? 'finger' : 'mouse';
    let last = first;
    let drawing = false;
    return {
      move: (pixel) => {
        const cell = view.cellUnder(pixel);
        if (!cell || samePoint(cell, last)) return;
        if (!drawing) pointing.pointAt(first, by);
        const plan = pointing.aim.peek()?.plan;
        // A path begins at Doug or at the end of a walk: never at a wall, and never with a jump.
        drawing ||= samePoint(first, position()) || plan?.legs[0]?.type === 'stepped';
        last = cell;
        if (drawing) pointing.drawTo(cell, by);
      },
      end: (pixel) => {
        const cell = view.cellUnder(pixel);
        if (last === first) click(from, byFinger);
        else if (drawing && cell && isInside(position().level, cell) && pointing.go()) return;
        else pointing.cancel();
      },
      cancel: () => pointing.cancel(),
    };
  };

  return cameraPointer(view.camera, painter, {
    hover: (pixel) => {
      // The view follows the keys' cursor, so a nudged mouse must not take it over.
      if (pointing.aim.peek()?.by !== 'keys') pointing.pointAt(pixel && view.cellUnder(pixel), 'mouse');
    },
    click,
    drag,
  });
}
