import type { Point } from '../../../core/rules/chase/arena';
import type { Sweet } from '../../../core/rules/chase/layout';
import type { Status } from '../../../core/rules/game';
import { multiplierOf, STREAK, type WavesEvent, type WavesState } from '../../../core/rules/waves/waves';
import { count } from '../../../core/text/words';
import { Effects } from '../../kit/art/effects';
import { PALETTE, SPRINKLES } from '../../kit/art/palette';
import type { Surface } from '../../kit/canvas/painter';
import { announce } from '../../kit/controls/announcer';
import { playSound } from '../../kit/sound/sound';
import { highContrast } from '../../platform/preferences';
import { asGhost, type Frame, type GameView, type Moment } from '../../play/game-kit';
import { drawDoug, drawExit, drawSweets, labelSpot, openDoor, popSweet } from '../chase/figures';
import { type Decor, fitArena, ShopFloor } from '../chase/shop-floor';
import { munch, NIP } from '../chase/sounds';
import { decorOf } from './decor';
import { drawEnemies, drawWarnings } from './enemy-figures';
import { ENEMY_GUIDE, introduction } from './enemy-guide';
import { drawGauge, drawHalos, drawPowerSweets, drawShutter, POWER_COLOUR } from './figures';
import { SOUNDS } from './sounds';

const POSES: Readonly<Record<WavesState['phase'], Status>> = {
  playing: 'playing',
  caught: 'lost',
  leaving: 'won',
};
const TOP_STREAK = STREAK.perStep * (STREAK.topMultiplier - 1);
/** Sweets come too fast to say each, so a screen reader hears every fifth, and the last few. */
const SPOKEN_EVERY = 5;

/** Nothing glides from the last room, or from where Doug was caught. */
function settled(moment: Moment<WavesState>): Moment<WavesState> {
  const { state, previous, blend, inputs } = moment;
  return state.phase === 'playing' && previous.phase !== 'playing'
    ? { state, previous: state, blend, inputs }
    : moment;
}

export class WavesView implements GameView<WavesState, WavesEvent> {
  private readonly floor = new ShopFloor();
  private readonly effects = new Effects();
  private furnished?: { readonly layout: WavesState['layout']; readonly decor: Decor };

  react(events: readonly WavesEvent[], state: WavesState): void {
    for (const event of events) this.answer(event, state);
  }

  reset(): void {
    this.effects.clear();
  }

  /** Answers a click or a tap. */
  showPointed(place: Point): void {
    this.effects.ring(place, PALETTE.sky, 500);
  }

  draw(surface: Surface, { player, ghost, nowMs }: Frame<WavesState>): boolean {
    const { context } = surface;
    const view = fitArena(surface);
    const moment = settled(player);
    const { state } = moment;
    const { layout, wave, sweets, ticks } = state;
    if (this.furnished?.layout !== layout) this.furnished = { layout, decor: decorOf(layout.room, wave) };
    this.floor.draw(surface, highContrast.peek(), this.furnished.decor);
    drawHalos(context, view, state);
    drawWarnings(context, view, state);
    drawExit(context, view, { exit: layout.door, exitOpen: sweets.length === 0, ticks });
    drawSweets(context, view, state);
    drawPowerSweets(context, view, state);
    if (ghost?.state.wave === wave)
      asGhost(context, () => drawDoug(context, view, settled(ghost), POSES[ghost.state.phase]));
    drawEnemies(context, view, moment);
    drawDoug(context, view, moment, POSES[state.phase]);
    drawGauge(context, view, moment);
    drawShutter(context, view, moment);
    return this.effects.draw(context, view, nowMs);
  }

  private answer(event: WavesEvent, state: WavesState): void {
    const { effects } = this;
    const { player, lives } = state;
    switch (event.type) {
      case 'ate':
        this.pop(event.sweet, event.streak, state);
        break;
      case 'multiplied':
        playSound(SOUNDS.streak);
        effects.label(labelSpot(player), `×${multiplierOf(state.streak)}`, PALETTE.caramel, 520);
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
        effects.label(labelSpot(event.enemy), `+${event.points}`, PALETTE.sky, 520);
        break;
      case 'aimed':
        playSound(event.enemy.kind === 'bull' ? SOUNDS.snort : SOUNDS.warble);
        break;
      case 'crashed':
        playSound(SOUNDS.crash);
        effects.burst(event.enemy, [PALETTE.lemon, PALETTE.chocolate], 900, 8);
        break;
      case 'opened':
        openDoor(effects, state.layout.door);
        break;
      case 'cleared':
        playSound(SOUNDS.till);
        effects.burst(player, SPRINKLES, 2600, 32);
        effects.label(labelSpot(player), `+${event.points}`, PALETTE.lemon, 520);
        break;
      case 'began':
        announce(introduction(state.wave));
        break;
      case 'caught':
        playSound(NIP);
        effects.ring(player, PALETTE.raspberry, 1400);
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

  private pop(sweet: Sweet, streak: number, { sweets: { length: left } }: WavesState): void {
    playSound(munch(Math.min(streak, TOP_STREAK), TOP_STREAK));
    popSweet(this.effects, sweet);
    if (left < SPOKEN_EVERY || left % SPOKEN_EVERY === 0) announce(`${count(left, 'sweet')} to go`);
  }
}
