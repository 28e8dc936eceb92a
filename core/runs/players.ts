import { DEFAULT_PLAYER, MAX_PLAYER_LENGTH } from './run';

/** The people who share this computer. */
export interface Players {
  /** Runs are saved under this name. It is always one of `names`. */
  readonly current: string;
  readonly names: readonly string[];
}

/** A name that fits on one line of a board, and is never empty. */
export function cleanPlayerName(text: string): string {
  const line = text
    .replace(/[\p{Bidi_Control}\p{Cs}\u200B]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC')
    .trim();
  return [...line].slice(0, MAX_PLAYER_LENGTH).join('').trim() || DEFAULT_PLAYER;
}
