import * as z from 'zod/mini';
import type { ProgressCalls } from '../../core/bridge/run-calls';
import { progressSchema } from '../../core/runs/progress';
import { contestSchema, runSchema } from '../../core/runs/run-schema';
import { boardOf, isBoardId } from '../../core/store/runs/run-names';
import { type Handlers, handler } from '../page/handler';
import { records } from '../stored/records';

const player = z.string().check(z.maxLength(200));
const slot = z.object({ player, board: z.string().check(z.refine(isBoardId)) });
const playerAt = z.object({ player, contest: contestSchema });

export const handlers: Handlers<ProgressCalls> = {
  'progress.open': handler(playerAt, async ({ player, contest }) => {
    const board = boardOf(contest);
    const [progress, helpedToday] = await Promise.all([
      records.progress.read({ player, board }),
      records.help.wasHelped({ player, board }),
    ]);
    return { board, progress, helpedToday };
  }),
  'progress.save': handler(
    z.object({ slot, progress: z.nullable(progressSchema), win: z.optional(runSchema) }),
    ({ slot, progress, win }) =>
      win ? records.saveWin(win, slot, progress) : records.progress.save(slot, progress),
  ),
  'progress.unfinished': handler(player, (name) => records.progress.unfinished(name)),
  'progress.leftLast': handler(player, (name) => records.progress.leftLast(name)),
  'progress.markHelped': handler(z.union([slot, playerAt]), async (level) => {
    const board = 'board' in level ? level.board : boardOf(level.contest);
    await records.help.mark({ player: level.player, board });
    return board;
  }),
};
