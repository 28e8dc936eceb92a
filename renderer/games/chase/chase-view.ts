import type { ChaseEvent, ChaseState } from '../../../core/rules/chase/chase';
import { Effects } from '../../kit/art/effects';
import { PALETTE, SPRINKLES } from '../../kit/art/palette';
import type { Surface } from '../../kit/canvas/painter';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { highContrast } from '../../platform/preferences';
import { asGhost, type Frame, type GameView } from '../../play/game-kit';
import { drawDoug, drawEnemies, drawExit, drawSweets, labelSpot, openDoor, popSweet } from './figures';
import { fitArena, ShopFloor } from './shop-floor';
import { munch, NIP } from './sounds';

/** The last few sweets are counted down where they were eaten, so that eyes can stay on the floor. */
const COUNTED_DOWN = 3;

export class ChaseView implements GameView<ChaseState, ChaseEvent> {
  private readonly floor = new ShopFloor();
  private readonly effects = new Effects();

  react(events: readonly ChaseEvent[], state: ChaseState): void {
    for (const event of events) this.answer(event, state);
  }

  reset(): void {
    this.effects.clear();
  }

  draw(surface: Surface, { player, ghost, nowMs }: Frame<ChaseState>): boolean {
    const { context } = surface;
    const view = fitArena(surface);
    this.floor.draw(surface, highContrast.peek());
    drawExit(context, view, player.state);
    drawSweets(context, view, player.state);
    if (ghost) asGhost(context, () => drawDoug(context, view, ghost, ghost.state.status));
    drawDoug(context, view, player, player.state.status);
    drawEnemies(context, view, player);
    return this.effects.draw(context, view, nowMs);
  }

  private answer(event: ChaseEvent, state: ChaseState): void {
    const { effects } = this;
    switch (event.type) {
      case 'ate':
        this.pop(event, state);
        break;
      case 'opened':
        openDoor(effects, event.at);
        break;
      case 'won':
        effects.burst(state.player, SPRINKLES, 3200, 48);
        break;
      case 'lost':
        playSound(NIP);
        effects.ring(state.player, PALETTE.raspberry, 1400);
        break;
    }
  }

  private pop({ id, at }: Extract<ChaseEvent, { type: 'ate' }>, { points, needed }: ChaseState): void {
    const left = needed - points;
    playSound(munch(points, needed));
    announce(`${points} of ${needed}`);
    popSweet(this.effects, { id, ...at });
    if (left > 0 && left <= COUNTED_DOWN)
      this.effects.label(labelSpot(at), `${left} to go`, PALETTE.lemon, 380);
  }
}
