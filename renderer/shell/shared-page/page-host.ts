import { crc32 } from '@exodus/bytes/crc.js';
import * as z from 'zod/mini';
import type { Calls } from '../../../core/bridge/bridge';
import { type Contest, descriptorOf } from '../../../core/games/games';
import type { PageData } from '../../../core/page-format/page-data';
import type { BestMoves, BoardId } from '../../../core/runs/board';
import { localDay } from '../../../core/runs/day';
import { progressSchema } from '../../../core/runs/progress';
import { amountOf } from '../../../core/runs/result';
import type { Run } from '../../../core/runs/run';
import { runSchema } from '../../../core/runs/run-schema';
import { hold, keep, recall } from './page-storage';

/** By the maze's content, as in the app, so that progress follows it from one page to another. */
export function boardOf({ game, setup }: Contest): BoardId {
  return descriptorOf(game).board(setup, (content) =>
    crc32(new TextEncoder().encode(JSON.stringify(content))).toString(16),
  );
}

export function bestRun(contest: Contest): Run | undefined {
  return recall(`${boardOf(contest)}/best`, runSchema);
}

/** Lower is better, and a win with no help beats any with. */
function rankOf(run: Run): string {
  return Number(run.assisted) + descriptorOf(run.game).rankKey({ ...run, amount: amountOf(run) });
}

/** Gives the maze's best, which is this win or an earlier one, and whether that will outlast the page. */
export function keepBest(win: Run): { best: Run; isStored: boolean } {
  const [board, before] = [boardOf(win), bestRun(win)];
  const best = before && rankOf(before) < rankOf(win) ? before : win;
  const [shortest] = [...winsIn(win), win].sort((one, other) => amountOf(one) - amountOf(other));
  if (amountOf(shortest) < amountOf(best)) keep(`${board}/shortest`, shortest);
  return { best, isStored: keep(`${board}/best`, best) };
}

/** The best, and a win with help if that is shorter, as stars go by any win. */
export function winsIn(contest: Contest): Run[] {
  const [best, shortest] = [bestRun(contest), recall(`${boardOf(contest)}/shortest`, runSchema)];
  if (!best) return [];
  return shortest && amountOf(shortest) < amountOf(best) ? [best, shortest] : [best];
}

function bestMoves(contest: Contest): BestMoves {
  const wins = winsIn(contest);
  const [unassisted, assisted] = [false, true].map((helped) => wins.find((win) => win.assisted === helped));
  return {
    unassisted: unassisted ? amountOf(unassisted) : null,
    assisted: assisted ? amountOf(assisted) : null,
  };
}

/** What a page of mazes keeps in the browser. */
export function pageAnswers(page: PageData): Partial<Calls> {
  const contests = page.mazes.map(({ setup }): Contest => ({ game: 'maze', setup }));
  return {
    'runs.boardOf': boardOf,
    // A page is one pack, so it is only ever asked about all of its mazes.
    'runs.bestMoves': () => contests.map(bestMoves),
    'progress.unfinished': () =>
      contests.map(boardOf).filter((board) => recall(`${board}/progress`, progressSchema)?.current),
    'progress.open': ({ contest }) => {
      const board = boardOf(contest);
      const progress = recall(`${board}/progress`, progressSchema) ?? null;
      return { board, progress, helpedToday: recall(`${board}/helped`, z.string()) === localDay() };
    },
    // The unfinished run stays stored until the win that ends it is.
    'progress.save': ({ slot, progress, win }) =>
      void (!win || keepBest(win).isStored ? keep : hold)(`${slot.board}/progress`, progress),
    'progress.markHelped': (level) => {
      const board = 'board' in level ? level.board : boardOf(level.contest);
      keep(`${board}/helped`, localDay());
      return board;
    },
  };
}
