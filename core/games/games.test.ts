import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeRun } from '../runs/run-file';
import { boardOf } from '../store/runs/run-names';
import { descriptorOf } from './games';
import { GAME_IDS } from './names';

const FOLDER = 'fixtures/stored/replays';
const GOLDEN = readdirSync(FOLDER).map((name) => decodeRun(readFileSync(`${FOLDER}/${name}`)));

test.each(GAME_IDS)('every version of the rules of %s is kept, and has a golden replay', (game) => {
  const versions = descriptorOf(game).rules.map(({ rulesVersion }) => rulesVersion);
  expect(versions).toEqual(versions.map((_, index) => index + 1));
  const replayed = GOLDEN.filter((run) => run.game === game).map(({ rulesVersion }) => rulesVersion);
  expect(new Set(replayed)).toEqual(new Set(versions));
});

test.each(GOLDEN)('the descriptor fits golden replay %# ($game)', (run) => {
  const { turnBased } = descriptorOf(run.game);
  expect(GAME_IDS.filter((game) => descriptorOf(game).boardPattern.test(boardOf(run)))).toEqual([run.game]);
  const { rules, restore } = descriptorOf(run.game);
  expect(rules[0].tickMs(rules[0].start(restore(run.setup))) === null).toBe(turnBased);
});
