import { FULL_TURN } from '../../../core/rules/chase/arena';
import type { ChaseEvent, ChaseState } from '../../../core/rules/chase/chase';
import { PALETTE, SPRINKLES } from '../../kit/art/palette';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { asGhost } from '../../play/game-kit';
import { ArenaView, drawDoug, drawExit, drawSweets, footOf, pixelOf, type Scene, SIZES } from './arena-view';
import { munch } from './sounds';
import { HUMBUG_STEPS } from './sprites';

/** The last few sweets are counted down where they were eaten, so that eyes can stay on the floor. */
const COUNTED_DOWN = 3;

export class ChaseView extends ArenaView<ChaseState, ChaseEvent> {
  protected drawFigures(scene: Scene<ChaseState>, ghost: Scene<ChaseState> | null): void {
    const { pen, unit, state, previous } = scene;
    if (state.exit) drawExit(scene, state.exit, state.exitOpen);
    drawSweets(scene);
    if (ghost) asGhost(pen, () => drawDoug(ghost, ghost.state.status));
    drawDoug(scene, state.status);
    for (const enemy of state.enemies) {
      const at = pixelOf(scene, enemy, previous.enemies[enemy.id]);
      HUMBUG_STEPS[footOf(enemy, state.ticks)].drawTurned(
        pen,
        at,
        SIZES.enemy * unit,
        enemy.heading / FULL_TURN,
      );
    }
  }

  protected answer(event: ChaseEvent, { player, points, needed }: ChaseState): void {
    if (event.type === 'opened') this.openDoor(event.at);
    else if (event.type === 'won') this.effects.burst(player, SPRINKLES, 3200, 48);
    else if (event.type === 'lost') this.nip(player);
    else {
      const left = needed - points;
      playSound(munch(points, needed));
      announce(`${points} of ${needed}`);
      this.popSweet({ id: event.id, ...event.at });
      if (left > 0 && left <= COUNTED_DOWN) this.label(event.at, `${left} to go`, PALETTE.lemon, 380);
    }
  }
}
