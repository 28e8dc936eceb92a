import { heldInput } from '../../../core/rules/chase/player';
import type { Input } from '../../../core/rules/game';
import { DIRECTIONS, type Direction } from '../../../core/rules/maze/moves';

/** The directions that are down. One that is tapped between two ticks counts for the next. */
export class HeldKeys {
  private readonly held = new Set<Direction>();
  private readonly tapped = new Set<Direction>();

  press(press: string): boolean {
    const direction = DIRECTIONS.find((candidate) => candidate === press);
    if (!direction) return false;
    this.held.add(direction);
    this.tapped.add(direction);
    return true;
  }

  release(press: string): void {
    for (const direction of this.held) if (direction === press) this.held.delete(direction);
  }

  take(): Input {
    const input = heldInput(new Set([...this.held, ...this.tapped]));
    this.tapped.clear();
    return input;
  }
}
