import type { ChaseSetup } from '../rules/chase/setup';
import type { Difficulty } from '../rules/game';
import type { KeyChanges } from './bindings';

export interface Preferences {
  /** Of the effects, from 0 to 100, as is `music`. */
  readonly volume: number;
  readonly music: number;
  readonly muted: boolean;
  readonly captions: boolean;
  /** Null follows the system. */
  readonly reducedMotion: boolean | null;
  readonly highContrast: boolean | null;
  readonly slowMode: boolean;
  readonly keys: KeyChanges;
  readonly chase: Omit<ChaseSetup, 'seed'>;
  /** The last one chosen in each mode, by its game's id. */
  readonly difficulties?: Readonly<Record<string, Difficulty>>;
}

export const DEFAULT_PREFERENCES: Preferences = {
  volume: 70,
  music: 50,
  muted: false,
  captions: false,
  reducedMotion: null,
  highContrast: null,
  slowMode: false,
  keys: {},
  chase: { difficulty: 'easy', goal: 'collect', scheme: 'direct' },
};
