import type { JSX } from 'preact';
import { CAMPAIGN, CAMPAIGN_STAGES } from '../../../core/campaign/campaign';
import { readBuiltIn } from '../../games/maze/built-in-mazes';
import { openScreen } from '../../platform/navigation';
import { PackPage } from '../packs/pack-page';
import { type PlayablePack, playFromPack } from '../packs/playable';
import { campaignProgress } from './campaign-progress';
import { showFinale } from './finale';
import { KATHI_PICTURE, KathiSays } from './kathi';

/** The built-in pack, with Kathi's words and an ending. */
const CAMPAIGN_PACK: PlayablePack = {
  title: 'Campaign',
  mazes: CAMPAIGN.map(({ folder, title, tip, clue, chapter }, index) => ({
    ...CAMPAIGN_STAGES[index],
    title,
    design: async () => ({ ...(await readBuiltIn(`campaign/${folder}`)), tip, clue, look: chapter.look }),
  })),
  dress: ({ next }, index) => {
    const { chapter } = CAMPAIGN[index];
    const ending = chapter.optional ? undefined : { label: 'Step outside', go: showFinale };
    return {
      adviser: KATHI_PICTURE,
      afterword: CAMPAIGN[index + 1]?.chapter !== chapter && <KathiSays>{chapter.farewell}</KathiSays>,
      next: next ? { ...next, label: 'Next level' } : ending,
    };
  },
};

export function CampaignScreen(_props: object): JSX.Element {
  return <PackPage pack={CAMPAIGN_PACK} />;
}

export async function continueCampaign(player: string): Promise<void> {
  const { next } = await campaignProgress(player).catch(() => ({ next: 0 }));
  await (next === undefined ? openScreen('campaign', {}) : playFromPack(CAMPAIGN_PACK, next));
}
