import type { Difficulty } from '../game';

export const GOALS = ['collect', 'escape'] as const;
export type Goal = (typeof GOALS)[number];

export const SCHEMES = ['direct', 'steering'] as const;
export type Scheme = (typeof SCHEMES)[number];

export interface ChaseSetup {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly goal: Goal;
  readonly scheme: Scheme;
}
