import '../../kit/styles/base.css';
import '../../kit/styles/controls.css';
import '../../kit/styles/overlays.css';
import { parsePageData } from '../../../core/page-format/page-data';
import { PAGE_FORMAT } from '../../../core/page-format/page-mark';
import { type PlayablePack, packMaze } from '../../features/packs/playable';
import { openFromHome } from '../../platform/navigation';
import { pageAnswers } from './page-host';
import { MazeMenu, pagePack, SharedMaze } from './page-pack';
import { blockText } from './page-screens';
import { startPage } from './start-page';
import './shared-page.css';
import './phone.css';

startPage(async () => {
  const page = parsePageData(blockText(PAGE_FORMAT));
  // Making it asks the host, which is there only once the first screen loads.
  let pack: PlayablePack;
  return {
    answers: pageAnswers(page),
    screens: {
      // A single maze is the first screen itself, ready for the first key.
      home: async () => {
        pack = await pagePack(page);
        const only = page.mazes.length === 1 && (await packMaze(pack, 0));
        return () => (only ? <SharedMaze page={page} {...only} /> : <MazeMenu page={page} pack={pack} />);
      },
      maze: async () => (props) => <SharedMaze page={page} {...props} />,
    },
    entries: {
      prop: 'index',
      reopen: (index) =>
        typeof index === 'number' && pack.mazes[index] && openFromHome('maze', packMaze(pack, index)),
    },
  };
});
