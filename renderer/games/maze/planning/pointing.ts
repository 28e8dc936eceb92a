import { batch, signal } from '@preact/signals';
import { isInside, type Point, samePoint } from '../../../../core/level/level';
import type { Input } from '../../../../core/rules/game';
import type { MazeState } from '../../../../core/rules/maze/maze';
import { drawnOn, planOf, WalkPlanner } from '../../../../core/rules/maze/plan';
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
    private readonly position: () => MazeState,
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
