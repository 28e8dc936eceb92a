import { type Direction, OFFSETS } from '../../../core/rules/maze/moves';

const FOCUSABLE = ':is(button, input, select, textarea, summary, [tabindex="0"]):not(:disabled)';

/** Sideways distance counts for more, so the focus keeps to its row or column. */
const SIDEWAYS_WEIGHT = 3;

function focusableIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.closest('[hidden], details:not([open]) > :not(summary)'),
  );
}

/** Focuses what is marked `data-autofocus`, or else the first control. */
export function focusFirst(root: Element): void {
  const target = root.querySelector<HTMLElement>('[data-autofocus]:not(:disabled)') ?? focusableIn(root)[0];
  target?.focus();
}

function distanceTowards(from: DOMRect, to: DOMRect, direction: Direction): number {
  const { x, y } = OFFSETS[direction];
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  if (ahead < -4) return Number.POSITIVE_INFINITY;
  const apart =
    x === 0
      ? Math.max(0, to.left - from.right, from.left - to.right)
      : Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const askew = Math.abs(y === 0 ? to.top - from.top : to.left - from.left);
  return ahead + apart * SIDEWAYS_WEIGHT + askew / 20;
}

/** Moves the focus to the nearest control that way, for arrow keys and gamepads. Past the last one, it scrolls. */
export function moveFocus(root: Element, direction: Direction, byKey = false): void {
  const current = document.activeElement;
  if (!current || current === root || !root.contains(current)) {
    focusFirst(root);
    return;
  }
  // A control that knows better where the arrows lead cancels this.
  if (!current.dispatchEvent(new CustomEvent('steer', { detail: direction, cancelable: true }))) return;
  const from = current.getBoundingClientRect();
  const [nearest] = focusableIn(root)
    .filter((element) => element !== current)
    // The arrows also play, so they must not lead a player's next keys into a name.
    .filter((element) => !(byKey && element.hasAttribute('data-no-arrow-keys')))
    .map((element) => ({
      element,
      distance: distanceTowards(from, element.getBoundingClientRect(), direction),
    }))
    .filter(({ distance }) => Number.isFinite(distance))
    .sort((one, other) => one.distance - other.distance);
  if (nearest) nearest.element.focus();
  else (root.querySelector('.page') ?? root).scrollBy({ top: OFFSETS[direction].y * 120 });
}

export function isTextField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && !['range', 'checkbox'].includes(target.type))
  );
}
