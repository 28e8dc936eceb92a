import { CAMPAIGN } from '../../../core/campaign/campaign';
import { levelAfter } from '../../../core/campaign/stars';
import type { Design } from '../../../core/level/design';
import { readBuiltIn } from '../../games/maze/built-in-mazes';
import { CHAPTER_THEMES } from '../../games/maze/chapter-themes';
import type { NextStep } from '../../games/maze/maze-ending';
import type { MazeScreenProps } from '../../games/maze/maze-screen';
import { openScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { campaignProgress } from './campaign-progress';
import { showFinale } from './finale';
import { KATHI_PICTURE, KathiSays } from './kathi';

export function campaignDesign(index: number): Promise<Design> {
  return readBuiltIn(`campaign/${CAMPAIGN[index].folder}`);
}

async function stepAfter(index: number): Promise<NextStep> {
  if (index === CAMPAIGN.length - 1) return { label: 'Step outside', go: showFinale };
  // A data folder that can't be read is no reason not to play.
  const { levels } = await campaignProgress(players.peek().current).catch(() => ({ levels: [] }));
  const next = levelAfter(
    index,
    levels.map(({ stars }) => stars),
  );
  return { label: 'Next level', go: () => openScreen('maze', campaignMaze(next)) };
}

export async function campaignMaze(index: number): Promise<MazeScreenProps> {
  const { title, tip, clue, chapter } = CAMPAIGN[index];
  const [design, next] = await Promise.all([campaignDesign(index), stepAfter(index)]);
  const endsChapter = CAMPAIGN[index + 1]?.chapter !== chapter;
  return {
    design,
    title,
    tip,
    clue,
    adviser: KATHI_PICTURE,
    theme: CHAPTER_THEMES[chapter.id],
    afterword: endsChapter && <KathiSays>{chapter.farewell}</KathiSays>,
    next,
    forStars: true,
  };
}

export async function continueCampaign(player: string): Promise<void> {
  const { next } = await campaignProgress(player).catch(() => ({ next: { index: 0 } }));
  await (next ? openScreen('maze', campaignMaze(next.index)) : openScreen('campaign', {}));
}
