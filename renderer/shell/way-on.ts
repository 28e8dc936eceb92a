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

/** The maze or pack that was opened last, if it has this board. */
async function shelvedWith(wanted: BoardId): Promise<ShelfEntry | undefined> {
  const [entry] = (await call('shelf.list', { search: '', limit: 1 })).entries;
  if (!entry || entry.state === 'missing') return undefined;
  const { stages } =
    entry.state === 'stale'
      ? await (await import('../features/shelf/cards')).renewCard(
          entry,
          new AbortController().signal,
          () => {},
        )
      : entry;
  return stages.some(({ board }) => board === wanted) ? entry : undefined;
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
