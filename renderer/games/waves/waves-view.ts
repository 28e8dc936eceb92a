import type { Point } from '../../../core/rules/chase/arena';
import type { Status } from '../../../core/rules/game';
import { multiplierOf, STREAK, type WavesEvent, type WavesState } from '../../../core/rules/waves/waves';
import { count } from '../../../core/text/words';
import { PALETTE, SPRINKLES } from '../../kit/art/palette';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { asGhost } from '../../play/game-kit';
import { ArenaView, drawDoug, drawExit, drawSweets } from '../chase/arena-view';
import type { Decor } from '../chase/shop-floor';
import { munch } from '../chase/sounds';
import { decorOf } from './decor';
import { ENEMY_GUIDE, introduction } from './enemy-guide';
import {
  drawEnemies,
  drawGauge,
  drawHalos,
  drawPowerSweets,
  drawShutter,
  drawWarnings,
  type WavesScene,
} from './figures';
import { SOUNDS } from './sounds';

const POSES: Readonly<Record<WavesState['phase'], Status>> = {
  playing: 'playing',
  caught: 'lost',
  leaving: 'won',
};
const POWER_COLOUR = '#3f7bff';
const TOP_STREAK = STREAK.perStep * (STREAK.topMultiplier - 1);
/** Sweets come too fast to say each, so a screen reader hears every fifth, and the last few. */
const SPOKEN_EVERY = 5;

/** Nothing glides from the last room, or from where Doug was caught. */
function settled(scene: WavesScene): WavesScene {
  const { state, previous } = scene;
  return state.phase === 'playing' && previous.phase !== 'playing' ? { ...scene, previous: state } : scene;
}

export class WavesView extends ArenaView<WavesState, WavesEvent> {
  private furnished?: { readonly layout: WavesState['layout']; readonly decor: Decor };

  /** Answers a click or a tap. */
  showPointed(place: Point): void {
    this.effects.ring(place, PALETTE.sky, 500);
  }

  protected override decorOf({ layout, wave }: WavesState): Decor {
    if (this.furnished?.layout !== layout) this.furnished = { layout, decor: decorOf(layout.room, wave) };
    return this.furnished.decor;
  }

  protected drawFigures(moving: WavesScene, ghost: WavesScene | null): void {
    const scene = settled(moving);
    const { layout, wave, sweets, phase } = scene.state;
    drawHalos(scene);
    drawWarnings(scene);
    drawExit(scene, layout.door, sweets.length === 0);
    drawSweets(scene);
    drawPowerSweets(scene);
    if (ghost?.state.wave === wave)
      asGhost(scene.pen, () => drawDoug(settled(ghost), POSES[ghost.state.phase]));
    drawEnemies(scene);
    drawDoug(scene, POSES[phase]);
    drawGauge(scene);
    drawShutter(scene);
  }

  protected answer(event: WavesEvent, state: WavesState): void {
    const { effects } = this;
    const { player, lives } = state;
    const left = state.sweets.length;
    switch (event.type) {
      case 'ate':
        playSound(munch(Math.min(event.streak, TOP_STREAK), TOP_STREAK));
        this.popSweet(event.sweet);
        if (left < SPOKEN_EVERY || left % SPOKEN_EVERY === 0) announce(`${count(left, 'sweet')} to go`);
        break;
      case 'multiplied':
        playSound(SOUNDS.streak);
        this.label(player, `×${multiplierOf(state.streak)}`, PALETTE.caramel);
        break;
      case 'powered':
        playSound(SOUNDS.power);
        announce('Power! Eat the enemies.');
        effects.ring(event.at, POWER_COLOUR, 2400);
        break;
      case 'fading':
        playSound(SOUNDS.fading);
        announce('The power is running out.');
        break;
      case 'gobbled':
        playSound(SOUNDS.gobble);
        announce(`Ate a ${ENEMY_GUIDE[event.enemy.kind].name}: ${event.points} points.`);
        effects.burst(event.enemy, [POWER_COLOUR, PALETTE.sky], 1300, 18);
        this.label(event.enemy, `+${event.points}`, PALETTE.sky);
        break;
      case 'aimed':
        playSound(event.enemy.kind === 'bull' ? SOUNDS.snort : SOUNDS.warble);
        break;
      case 'crashed':
        playSound(SOUNDS.crash);
        effects.burst(event.enemy, [PALETTE.lemon, PALETTE.chocolate], 900, 8);
        break;
      case 'opened':
        this.openDoor(state.layout.door);
        break;
      case 'cleared':
        playSound(SOUNDS.till);
        effects.burst(player, SPRINKLES, 2600, 32);
        this.label(player, `+${event.points}`, PALETTE.lemon);
        break;
      case 'began':
        announce(introduction(state.wave));
        break;
      case 'caught':
        this.nip(player);
        if (lives === 0) break;
        playSound(SOUNDS.ouch);
        announce(
          `Caught by a ${ENEMY_GUIDE[event.enemy.kind].name}. ${lives === 1 ? 'Last life' : `${lives} lives left`}.`,
        );
        break;
      case 'revived':
        effects.ring(player, PALETTE.sky, 1400);
        break;
    }
  }
}
