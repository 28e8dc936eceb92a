import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { GAME_IDS } from '../../core/games/names';
import { EFFECTS } from '../../core/level/items';
import { RUN_VERSION } from '../../core/runs/run';
import { annotatedDesign } from '../../fixtures/edits';
import { filesBelow } from '../../fixtures/stored/home';
import { folderWith } from '../../fixtures/temp-files';
import { DraftStore } from '../editor/draft-store';

vi.mock('electron', () => ({}));

/** The items and games that each version first allowed. Add a line, and never edit one that is released. */
const ADDITIONS = [
  { run: 1, draft: 1, answers: 1, items: 'refill heal trap portal', games: 'maze chase runner' },
  {
    run: 2,
    draft: 2,
    answers: 2,
    items:
      'toffee ice arrow-up arrow-down arrow-left arrow-right red-key green-key blue-key red-gate green-gate blue-gate',
    games: 'waves rush',
  },
];

const RAISE = `An earlier release would take a file with a new item or game for damaged. Raise RUN_VERSION in
core/runs/run.ts. For an item, raise the versions in electron/editor/draft-store.ts and electron/stored/level-answers.ts
too, each with a migration that changes nothing. Then add a line to ADDITIONS in electron/stored/versions.test.ts.`;

test('a new item or game comes with a new version of each format that stores it', async () => {
  const home = folderWith();
  vi.stubEnv('CANDY_HOME', home);
  await (await import('./level-answers')).rememberAnswers('maze.csv', {});
  const draft = { id: crypto.randomUUID(), title: '', design: annotatedDesign(), file: null };
  await new DraftStore(home, () => {}).keep(draft);
  const written = { run: RUN_VERSION };
  for (const file of filesBelow(home)) {
    const { format, version } = JSON.parse(readFileSync(file, 'utf8'));
    written[format.replace('candy-', '')] = version;
  }
  for (const [format, kind, all] of [
    ['run', 'games', GAME_IDS],
    ['run', 'items', EFFECTS],
    ['draft', 'items', EFFECTS],
    ['answers', 'items', EFFECTS],
  ]) {
    const lines = ADDITIONS.filter((line) => line[kind] && line[format] <= written[format]);
    const byVersion = new Map(lines.map((line) => [line[format], line[kind].split(' ')]));
    expect([...byVersion.values()].flat().sort(), RAISE).toEqual([...all].sort());
  }
});
