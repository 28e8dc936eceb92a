import { expect, test } from 'vitest';
import { readBuiltIn } from '../../../fixtures/built-in-levels';
import { CAMPAIGN } from '../../campaign/campaign';
import { storeLevel } from '../../games/stored-level';
import { toLevel } from '../../level/design';
import { boardOf } from './run-names';

// After adding a level, run this with --update. If a released level's board changes, its players lose their stars.
test('the campaign lists the board of each of its levels', async () => {
  const boards = {};
  for (const folder of CAMPAIGN.map((level) => level.folder).sort()) {
    const { design } = await readBuiltIn(`campaign/${folder}`);
    boards[folder] = boardOf({ game: 'maze', setup: storeLevel(toLevel(design)) });
  }
  await expect(`${JSON.stringify(boards, null, 2)}\n`).toMatchFileSnapshot('../../campaign/boards.json');
});
