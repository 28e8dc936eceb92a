// A run lies at BOARD/ID[.SEED].ranked|assisted.PLAYER.json, and its ID begins with its rank key.
// So a board's sorted listing is its ranking, and there is no index to go stale.

import { join, sep } from 'node:path';
import { type AnyDescriptor, type Contest, descriptorOf, seedOf } from '../../games/games';
import { GAME_IDS } from '../../games/names';
import { normalSeed } from '../../rules/random';
import type { BoardId, RunRef } from '../../runs/board';
import { amountOf } from '../../runs/result';
import type { Run } from '../../runs/run';
import { digest } from '../digest';

/** Not named .json, so that importing a whole data folder meets only runs. */
export const BOARD_INFO = 'board.info';

const ID_AND_SEED = String.raw`(\d+-\d+-\d+-[\da-f]+)(?:\.([\w-]+))?`;
export const RUN_NAME = new RegExp(String.raw`^${ID_AND_SEED}\.(ranked|assisted)\.([\da-f]{20})\.json$`);
const NESTED_PATH = new RegExp(
  String.raw`^(?<board>[^/]+)/(?<owner>(?:ranked|assisted)/[\da-f]{20})/\d+/\d+/(?<run>${ID_AND_SEED})\.json$`,
);
const DIGEST_MARK = '_';

export function boardOf({ game, setup, rulesVersion }: Contest): BoardId {
  return descriptorOf(game).board(setup, digest, rulesVersion);
}

export function descriptorOfBoard(board: string): AnyDescriptor | undefined {
  return GAME_IDS.map(descriptorOf).find(({ boardPattern }) => boardPattern.test(board));
}

export function isBoardId(text: string): boolean {
  return descriptorOfBoard(text) !== undefined;
}

export function refOf(run: Run): RunRef {
  const board = boardOf(run);
  const { variant, rankKey } = descriptorOf(run.game);
  const play = digest([board, run.rulesVersion, seedOf(run), variant?.(run.setup), run.inputs, run.times]);
  return { board, id: `${rankKey({ ...run, amount: amountOf(run) })}-${play}` };
}

/** The part of an id that stays the same whatever the run's player, title, date and assisted mark. */
export function playOf(id: string): string {
  return id.slice(id.lastIndexOf('-') + 1);
}

/** A seed as part of a file name: itself where every disk can hold it, otherwise its digest. */
export function seedLabel(seed: string): string {
  const word = normalSeed(seed);
  return /^[a-z\d-]{1,24}$/.test(word) ? word : DIGEST_MARK + digest(word);
}

export function isPlainSeed(label: string): boolean {
  return !label.startsWith(DIGEST_MARK);
}

/** Below `runs/`. */
export function pathOfRun(run: Run): string {
  const { board, id } = refOf(run);
  const seed = seedOf(run);
  const ranking = run.assisted ? 'assisted' : 'ranked';
  const parts = [id, seed === undefined ? [] : seedLabel(seed), ranking, digest(run.player), 'json'];
  return join(board, parts.flat().join('.'));
}

/** The place of a run that an earlier release kept at BOARD/ranked|assisted/PLAYER/DIGITS/DIGITS/ID[.SEED].json. */
export function flattened(path: string): string | undefined {
  const parts = NESTED_PATH.exec(path.replaceAll(sep, '/'))?.groups;
  if (!parts || !isBoardId(parts.board)) return undefined;
  return join(parts.board, `${parts.run}.${parts.owner.replace('/', '.')}.json`);
}
