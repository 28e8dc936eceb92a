import { computed, signal } from '@preact/signals';
import type { Contest } from '../../../core/games/games';
import { storeLevel } from '../../../core/games/stored-level';
import { type Design, toLevel } from '../../../core/level/design';
import type { Slot } from '../../../core/runs/board';
import { localDay } from '../../../core/runs/day';
import { call } from '../../platform/host';
import { players } from '../../platform/players';
import { reportFailure } from '../../platform/toasts';
import type { ProgressKeeper } from '../../play/progress-keeper';

/** The day of each mark made since launch, so that a level which is open under another screen hears of it. */
const marks = signal<ReadonlyMap<string, string>>(new Map());

const keyOf = ({ player, board }: Slot): string => `${board} ${player}`;

function markHelped(level: Slot | { player: string; contest: Contest }): Promise<void> {
  return reportFailure(async () => {
    const board = await call('progress.markHelped', level);
    marks.value = new Map(marks.peek()).set(keyOf({ player: level.player, board }), localDay());
  }, 'The assisted mark was not saved.');
}

/** For any screen that shows a level's route: the current player's runs there are assisted for the rest of the day. */
export function markRouteShown(level: Design | Contest): Promise<void> {
  const contest: Contest = 'game' in level ? level : { game: 'maze', setup: storeLevel(toLevel(level)) };
  return markHelped({ player: players.peek().current, contest });
}

export const storedProgress: ProgressKeeper = async (player, contest) => {
  const { board, progress, helpedToday } = await call('progress.open', { player, contest });
  const slot = { player, board };
  const storedDay = helpedToday ? localDay() : null;
  return {
    progress,
    helpedOn: computed(() => marks.value.get(keyOf(slot)) ?? storedDay),
    markHelped: () => void markHelped(slot),
    save: (progress, win) => call('progress.save', { slot, progress, win }),
  };
};
