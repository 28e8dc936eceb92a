import type { ShelfEntry } from '../../core/bridge/shelf-calls';
import { CAMPAIGN_BOARDS } from '../../core/campaign/campaign';
import type { BoardId } from '../../core/runs/board';
import { campaignProgress } from '../features/campaign/campaign-progress';
import { call } from '../platform/host';
import { openScreen } from '../platform/navigation';

export interface WayOn {
  /** Where Continue leads. There is none for a new player. */
  readonly title?: string;
  readonly stars?: string;
  go(): Promise<void>;
}

/** All players share the shelf, so others may have opened a few mazes since. */
const LATEST_ENTRIES = 6;

async function shelvedWith(wanted: BoardId): Promise<ShelfEntry | undefined> {
  const { renewCard } = await import('../features/shelf/cards');
  for (const entry of (await call('shelf.list', { search: '', limit: LATEST_ENTRIES })).entries) {
    // Opening a pack renews its card, but opening a maze doesn't.
    const isUnread = entry.kind === 'maze' && entry.state === 'stale';
    const { stages } = isUnread ? await renewCard(entry, new AbortController().signal, () => {}) : entry;
    if (entry.state !== 'missing' && stages.some(({ board }) => board === wanted)) return entry;
  }
  return undefined;
}

/** Back to the player's own maze or pack if they left it half done, and otherwise on through the campaign. */
export async function wayOn(player: string): Promise<WayOn> {
  const go = async (): Promise<void> =>
    (await import('../features/campaign/campaign-pack')).continueCampaign(player);
  try {
    const [progress, left] = await Promise.all([campaignProgress(player), call('progress.leftLast', player)]);
    const stars = progress.begun ? `${progress.stars} of ${progress.mostStars} stars` : undefined;
    const own = left && !CAMPAIGN_BOARDS.includes(left) && (await shelvedWith(left));
    if (!own) return { title: stars && (progress.nextTitle ?? 'Look round the shop'), stars, go };
    const { kind, title, token } = own;
    return { title, stars, go: () => openScreen(kind === 'pack' ? 'pack' : 'level', { token }) };
  } catch {
    // The campaign and the leaderboards report a data folder that can't be read.
    return { go };
  }
}
