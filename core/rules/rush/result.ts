import type { Difficulty } from '../game';
import { placeAt, TICK_MS } from './motion';
import type { Hazard } from './things';

/** What the app and the terminal say of a loss. */
export const ENDINGS: Readonly<Record<Hazard, { readonly headline: string; readonly tip: string }>> = {
  spikes: { headline: 'Spiked!', tip: 'Be at the top of your jump over candy corn.' },
  crystals: { headline: 'Shattered!', tip: 'Jump sooner for tall rock candy.' },
  vat: { headline: 'Dunked!', tip: 'Jump a vat from near its edge.' },
  whisk: { headline: 'Whisked!', tip: 'Be on the ground under a whisk.' },
};

/** A record, and where its run ended. */
export interface Best {
  readonly score: number;
  readonly x: number;
}

/** A run's time gives its distance, so its replay need not be read. */
export function bestOf(
  difficulty: Difficulty,
  { score = 0, timeMs }: { score?: number; timeMs: number },
): Best {
  return { score, x: placeAt(difficulty, timeMs / TICK_MS) };
}
