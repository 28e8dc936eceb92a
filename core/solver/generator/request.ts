import type { Size } from '../../level/level';
import type { Difficulty } from '../../rules/game';

export interface GenerateRequest extends Size {
  /** Any word. */
  readonly seed: string;
  readonly difficulty: Difficulty;
}

/** Sizes count the outer wall. Anything smaller has no room for a detour. */
export const MIN_SIZE: Size = { width: 7, height: 5 };
export const MAX_SIZE: Size = { width: 501, height: 501 };
export const CLASSIC_SIZE: Size = { width: 35, height: 19 };

/** Why a maze of this size can't be made, or undefined if it can. */
export function sizeProblem(size: Size): string | undefined {
  const fits = (side: keyof Size): boolean =>
    Number.isInteger(size[side]) && size[side] >= MIN_SIZE[side] && size[side] <= MAX_SIZE[side];
  if (fits('width') && fits('height')) return undefined;
  const wide = `${MIN_SIZE.width} to ${MAX_SIZE.width} tiles wide`;
  return `A maze can be ${wide} and ${MIN_SIZE.height} to ${MAX_SIZE.height} tiles high.`;
}

/** The maze of the day, for a date such as 2026-03-14. Its seed is the date itself. */
export function dailyRequest(isoDay: string): GenerateRequest {
  return { seed: isoDay, ...CLASSIC_SIZE, difficulty: 'normal' };
}
