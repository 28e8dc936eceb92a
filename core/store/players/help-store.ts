import { join } from 'node:path';
import * as z from 'zod/mini';
import type { BoardId, Slot } from '../../runs/board';
import { localDay } from '../../runs/day';
import type { Run } from '../../runs/run';
import { type Change, inTurn } from '../change';
import type { OnNotice } from '../disk';
import { VersionedFile } from '../versioned-file';

export interface Helped {
  readonly day: string;
  readonly slots: readonly (Slot & { readonly since: string })[];
}

export const helpedSchema: z.ZodMiniType<Helped> = z.object({
  day: z.string(),
  slots: z.array(z.object({ player: z.string(), board: z.string(), since: z.iso.datetime() })),
});

function covers({ day, slots }: Helped, slot: Slot, moment: Date): boolean {
  return (
    day === localDay(moment) &&
    slots.some(
      ({ player, board, since }) =>
        player === slot.player && board === slot.board && new Date(since) <= moment,
    )
  );
}

/** Who was shown a hint or the route of which level, and when. Only the latest day is kept. */
export class HelpStore {
  private readonly file: VersionedFile<Helped>;

  constructor(
    private readonly home: string,
    onNotice?: OnNotice,
  ) {
    this.file = new VersionedFile<Helped>({
      path: join(home, 'helped.json'),
      format: 'candy-helped',
      version: 1,
      schema: helpedSchema,
      fallback: { day: '', slots: [] },
      onNotice,
    });
  }

  /** Earlier on the same day. */
  wasHelped(slot: Slot, moment = new Date()): Promise<boolean> {
    return inTurn(this.home, async () => covers(await this.file.read(), slot, moment));
  }

  async mark(slot: Slot, moment = new Date()): Promise<void> {
    const marked = (helped: Helped): Helped => {
      if (covers(helped, slot, moment)) return helped;
      const day = localDay(moment);
      const others = helped.day === day ? helped.slots : [];
      return { day, slots: [...others, { ...slot, since: moment.toISOString() }] };
    };
    await inTurn(this.home, () => this.file.update(marked));
  }

  /** Makes runs a player's own. One that was played after that player had help becomes assisted. */
  async handOverTo(player: string): Promise<(run: Run, board: BoardId) => Run> {
    const helped = await this.file.readOrFail();
    return (run, board) => ({
      ...run,
      player,
      assisted: run.assisted || covers(helped, { player, board }, new Date(run.date)),
    });
  }

  /** With `to` null, the player's marks are taken out. It gives them as they were, for `putBack`. */
  async changePlayer(from: string, to: string | null, change: Change): Promise<Helped> {
    const { day, slots } = await this.file.readOrFail();
    const changed = slots.flatMap((slot) =>
      slot.player !== from ? slot : to === null ? [] : { ...slot, player: to },
    );
    await this.file.update(() => ({ day, slots: changed }), change);
    return { day, slots: slots.filter(({ player }) => player === from) };
  }

  async putBack({ day, slots }: Helped, change: Change): Promise<void> {
    await this.file.update(
      (now) => (now.day === day ? { day, slots: [...now.slots, ...slots] } : now),
      change,
    );
  }
}
