import '../../kit/styles/base.css';
import '../../kit/styles/controls.css';
import '../../kit/styles/overlays.css';
import { ASSIGNMENT_ID } from '../../../core/page-format/page-mark';
import { pupilAssignment } from '../../features/assignment/assignment-ticks';
import { MazeScreen } from '../../games/maze/maze-screen';
import { openDialogs } from '../../kit/controls/dialog';
import { openFromHome } from '../../platform/navigation';
import { reportFailure } from '../../platform/toasts';
import { blockText } from '../shared-page/page-screens';
import { startPage } from '../shared-page/start-page';
import { TouchPad } from '../shared-page/touch-pad';
import { hasUnkeptMaze, resumeMaze } from './kept-mazes';
import { WorkshopEditor } from './workshop-editor';
import { openFiles, WorkshopHome } from './workshop-home';
import '../shared-page/shared-page.css';
import '../shared-page/phone.css';
import './workshop.css';

declare module '../../platform/navigation' {
  interface Screens {
    workshop: () => Promise<typeof WorkshopEditor>;
  }
}

window.addEventListener('beforeunload', (event) => {
  if (hasUnkeptMaze()) event.preventDefault();
});
window.addEventListener('dragover', (event) => event.preventDefault());
window.addEventListener('drop', (event) => {
  // Left to itself, the browser would leave the page for the file.
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  for (const { cancel } of files.length > 0 ? openDialogs.peek() : []) cancel();
  void reportFailure(() => openFiles(files));
});

startPage(async () => {
  pupilAssignment.value = JSON.parse(blockText(ASSIGNMENT_ID));
  return {
    screens: {
      home: async () => WorkshopHome,
      workshop: async () => WorkshopEditor,
      maze: async () => (props) => <MazeScreen {...props} banner={[props.banner, <TouchPad key="pad" />]} />,
    },
    entries: {
      prop: 'ids',
      reopen: (ids) => {
        const [id, begunFrom]: string[] = Array.isArray(ids) ? ids : [];
        const kept = resumeMaze(id, begunFrom);
        return kept && openFromHome('workshop', { ...kept, ids: [id, begunFrom] });
      },
    },
  };
});
