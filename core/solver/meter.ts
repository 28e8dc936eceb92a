import type { Budget } from './verdict';

const NODES_PER_CLOCK_READ = 2048;

/** What is left of a budget. Every loop of the solver pays into one. */
export class Meter {
  private spent = 0;
  private nextCheck = 0;

  private constructor(
    private readonly nodes: number,
    private readonly deadline: number,
    private readonly whole?: Meter,
  ) {}

  static of({ ms = Infinity, nodes = Infinity }: Budget): Meter {
    return new Meter(nodes, performance.now() + ms);
  }

  /** A share of what is left, and at most `nodes`. What the part spends, the whole spends too. */
  part(share: number, nodes: number = Infinity): Meter {
    const now = performance.now();
    const allowed = Math.min(nodes, (this.nodes - this.spent) * share);
    return new Meter(allowed, now + (this.deadline - now) * share, this);
  }

  /** False once the budget has run out, and from then on. */
  spend(nodes: number): boolean {
    for (let meter: Meter | undefined = this; meter; meter = meter.whole) meter.spent += nodes;
    if (this.spent < this.nextCheck) return true;
    if (this.isEmpty()) return false;
    this.nextCheck = Math.min(this.nodes, this.spent + NODES_PER_CLOCK_READ);
    return true;
  }

  isEmpty(): boolean {
    return this.spent >= this.nodes || performance.now() >= this.deadline;
  }
}
