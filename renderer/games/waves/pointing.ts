import type { TargetedPointerEvent } from 'preact';
import type { Point } from '../../../core/rules/chase/arena';
import { type Input, NO_KEY } from '../../../core/rules/game';
import { keysToward, standingPlace } from '../../../core/rules/waves/walk';
import type { WavesState } from '../../../core/rules/waves/waves';
import { type CanvasEvents, pointerOn } from '../../kit/canvas/painter';
import { HeldKeys } from '../chase/held-keys';
import { fitArena } from '../chase/shop-floor';

/** The held keys, or else those that lead to where the player has pointed. */
export class PointedKeys {
  /** A button or a finger is down. */
  dragging = false;
  private goal: Point | null = null;
  private readonly held = new HeldKeys();

  press(press: string): boolean {
    return this.held.press(press);
  }

  release(press: string): void {
    this.held.release(press);
  }

  pointAt(place: Point): void {
    this.goal = place;
  }

  take({ layout: { room }, player, phase }: WavesState): Input {
    const input = this.held.take();
    // A click is for one room and one life: it must not walk the next into danger.
    if (input !== NO_KEY || (phase !== 'playing' && !this.dragging)) this.goal = null;
    return this.goal ? keysToward(room, player, standingPlace(room, this.goal)) : input;
  }
}

function placeOf(event: TargetedPointerEvent<HTMLCanvasElement>): Point {
  const { x, y } = pointerOn(event);
  const { left, top, unit } = fitArena(event.currentTarget);
  return { x: Math.round((x - left) / unit), y: Math.round((y - top) / unit) };
}

/** A click or a tap sends Doug to a place, and a drag leads him. */
export function pointing(keys: PointedKeys, onPress: (place: Point) => void): CanvasEvents {
  const letGo = (): void => {
    keys.dragging = false;
  };
  return {
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      keys.dragging = true;
      keys.pointAt(placeOf(event));
      onPress(placeOf(event));
    },
    onPointerMove: (event) => {
      if (keys.dragging && event.buttons > 0) keys.pointAt(placeOf(event));
    },
    onPointerUp: letGo,
    onPointerCancel: letGo,
  };
}
