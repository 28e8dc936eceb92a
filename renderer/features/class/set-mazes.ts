import type { SetMaze } from '../../../core/marking/solving/solving';
import { leftOutLines, mazesToSet } from '../../../core/packs/pack';
import { count } from '../../../core/text/words';
import { ask } from '../../kit/controls/prompts';
import { call } from '../../platform/host';
import { loadPack } from '../packs/load-pack';

/** Asks for the pack that the pupils were given to solve. Null if the teacher cancels. */
export async function chooseMazes(): Promise<SetMaze[] | null> {
  const kind = await ask({
    title: 'Which mazes did you set?',
    message: 'Choose the page that you shared. The zip, workbook or folder that it was made from works too.',
    answers: { file: 'Choose a file', folder: 'Choose a folder' },
  });
  const token = kind && (await call('class.choosePack', kind));
  const pack = token && (await loadPack(token));
  if (!pack) return null;
  const mazes = mazesToSet(pack);
  const isWanted =
    pack.leftOut.length === 0 ||
    (await ask({
      title: 'Some mazes are left out',
      message: leftOutLines(pack.leftOut).join('\n'),
      answers: { yes: `Mark by the other ${count(mazes.length, 'maze')}` },
    }));
  return isWanted ? mazes : null;
}
