import { signal } from '@preact/signals';
import { CAMPAIGN, CAMPAIGN_STAGES } from '../../../core/campaign/campaign';
import { readBuiltIn } from '../../games/maze/built-in-mazes';
import { openScreen } from '../../platform/navigation';
import { type PlayablePack, playFromPack } from '../packs/playable';
import { campaignProgress } from './campaign-progress';
import { showFinale } from './finale';
import { KATHI_PICTURE, KathiSays } from './kathi';

/** Next leads from level to level, so the map learns from this where Doug got to. */
export const lastOpened = signal<number>();

/** The built-in pack, with Kathi's words and an ending. */
export const CAMPAIGN_PACK: PlayablePack = {
  title: 'Campaign',
  mazes: CAMPAIGN.map(({ folder, title, tip, clue, chapter }, index) => ({
    ...CAMPAIGN_STAGES[index],
    title,
    design: async () => ({ ...(await readBuiltIn(`campaign/${folder}`)), tip, clue, look: chapter.look }),
  })),
  dress: ({ next }, index) => {
    lastOpened.value = index;
    const { chapter } = CAMPAIGN[index];
    const ending = chapter.optional ? undefined : { label: 'Step outside', go: showFinale };
    return {
      adviser: KATHI_PICTURE,
      afterword: CAMPAIGN[index + 1]?.chapter !== chapter && <KathiSays>{chapter.farewell}</KathiSays>,
      next: next ? { ...next, label: 'Next level' } : ending,
    };
  },
};

export async function continueCampaign(player: string): Promise<void> {
  const { next } = await campaignProgress(player).catch(() => ({ next: 0 }));
  await (next === undefined ? openScreen('campaign', {}) : playFromPack(CAMPAIGN_PACK, next));
}
