import { type Input, NO_KEY } from '../game';

/** Gives each tick the first key pressed during it, and drops the rest. */
export class FirstKey {
  private waiting: Input | null = null;

  press(input: Input): void {
    this.waiting ??= input;
  }

  take(): Input {
    const input = this.waiting ?? NO_KEY;
    this.waiting = null;
    return input;
  }
}
