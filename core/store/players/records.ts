import { randomUUID } from 'node:crypto';
import { rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Progress } from '../../rules/session';
import type { BinEntry, BoardId, RunRef, Slot } from '../../runs/board';
import { cleanPlayerName, type PlayerChange, type Players } from '../../runs/players';
import type { Run } from '../../runs/run';
import { type Change, inTurn, makeChange } from '../change';
import { namesIn, type OnNotice, withoutRepeats } from '../disk';
import { RunStore } from '../runs/run-store';
import { optionalFile, type VersionedFile } from '../versioned-file';
import { HelpStore, helpedSchema } from './help-store';
import { PlayerStore } from './player-store';
import { ProgressStore } from './progress-store';

const labelFields = { name: z.string(), runs: z.int(), date: z.iso.datetime() };
const labelSchema = z.union([
  z.object({ ...labelFields, kind: z.literal('player'), helped: helpedSchema }),
  z.object({ ...labelFields, kind: z.literal('board'), board: z.string() }),
]);
type Label = z.infer<typeof labelSchema>;

/** What one deletion took. Its folder is laid out as the data folder is. */
interface Deleted {
  readonly folder: string;
  readonly label: VersionedFile<Label | null>;
  readonly runs: RunStore;
  readonly progress: ProgressStore;
}

/** All that the players have made and won, and each change that touches several of its files. */
export class Records {
  readonly runs: RunStore;
  readonly progress: ProgressStore;
  readonly help: HelpStore;
  private readonly notify: OnNotice;

  constructor(
    private readonly home: string,
    onNotice?: OnNotice,
    readonly players = new PlayerStore(home, onNotice),
  ) {
    this.notify = withoutRepeats(onNotice);
    this.runs = new RunStore(home, onNotice);
    this.progress = new ProgressStore(home, onNotice);
    this.help = new HelpStore(home, onNotice);
  }

  /** The win takes the place of the unfinished run that led to it. `progress` is what is left to go on with. */
  saveWin(win: Run, slot: Slot, progress: Progress | null): Promise<void> {
    return makeChange(this.home, async (change) => {
      await this.runs.add(win, change);
      await this.progress.save(slot, progress, change);
    });
  }

  giveRun(ref: RunRef, to: string): Promise<void> {
    return makeChange(this.home, async (change) =>
      this.runs.handOver(ref, await this.help.handOverTo(cleanPlayerName(to)), change),
    );
  }

  async changePlayer({ from, to }: PlayerChange): Promise<Players> {
    if (to === null) await makeChange(this.home, (change) => this.remove(from, change));
    else if (cleanPlayerName(to) !== from)
      await makeChange(this.home, (change) => this.rename(from, cleanPlayerName(to), change));
    return this.players.read();
  }

  /** Moves a board's runs to the bin, which lists them under this title. */
  clearBoard(board: BoardId, title: string): Promise<void> {
    return makeChange(this.home, async (change) => {
      const deleted = this.deleted(randomUUID());
      const runs = await this.runs.give({ board }, deleted.runs, change);
      const date = new Date().toISOString();
      await deleted.label.update(() => ({ kind: 'board', name: title, runs, date, board }), change);
    });
  }

  /** The latest first. */
  bin(): Promise<BinEntry[]> {
    return inTurn(this.home, async () => {
      const entries: BinEntry[] = [];
      for (const id of await this.binIds()) {
        const label = await this.deleted(id).label.read();
        if (label)
          entries.push({ id, kind: label.kind, name: label.name, runs: label.runs, date: label.date });
      }
      return entries.sort((one, other) => other.date.localeCompare(one.date));
    });
  }

  /** What comes back joins whatever has been played since. */
  async restore(id: string): Promise<Players> {
    await makeChange(this.home, async (change) => {
      const deleted = this.deleted(id);
      const label = (await this.binIds()).includes(id) && (await deleted.label.readOrFail());
      if (!label) throw new Error('That is no longer in the bin.');
      await deleted.runs.give(label.kind === 'board' ? label : {}, this.runs, change);
      if (label.kind === 'player') {
        await deleted.progress.give(label.name, label.name, this.progress, change);
        await this.help.putBack(label.helped, change);
        await this.players.add(label.name, change);
      }
      await deleted.label.remove(change);
    });
    await removeEmptyFolders(this.deleted(id).folder);
    return this.players.read();
  }

  private async rename(from: string, to: string, change: Change): Promise<void> {
    const toOwner = await this.help.handOverTo(to);
    await this.runs.handOver({ player: from }, toOwner, change);
    // So that a cleared board gives its stars back to the same people.
    for (const { label, runs } of (await this.binIds()).map((id) => this.deleted(id))) {
      if ((await label.readOrFail())?.kind === 'board')
        await runs.handOver({ player: from }, toOwner, change);
    }
    await this.progress.give(from, to, this.progress, change);
    await this.help.changePlayer(from, to, change);
    await this.players.replace({ from, to }, change);
  }

  private async remove(name: string, change: Change): Promise<void> {
    const deleted = this.deleted(randomUUID());
    const runs = await this.runs.give({ player: name }, deleted.runs, change);
    await this.progress.give(name, name, deleted.progress, change);
    const helped = await this.help.changePlayer(name, null, change);
    await this.players.replace({ from: name, to: null }, change);
    const date = new Date().toISOString();
    await deleted.label.update(() => ({ kind: 'player', name, runs, date, helped }), change);
  }

  private async binIds(): Promise<string[]> {
    return (await namesIn(join(this.home, 'bin'))).filter((name) => /^[\da-f-]{36}$/.test(name));
  }

  private deleted(id: string): Deleted {
    const folder = join(this.home, 'bin', id);
    return {
      folder,
      label: optionalFile(join(folder, 'deleted.info'), 'candy-deleted', labelSchema, this.notify),
      runs: new RunStore(folder, this.notify),
      progress: new ProgressStore(folder, this.notify),
    };
  }
}

/** A file that could not come back keeps its folders. */
async function removeEmptyFolders(folder: string): Promise<void> {
  for (const name of await namesIn(folder).catch(() => [])) await removeEmptyFolders(join(folder, name));
  await rmdir(folder).catch(() => {});
}
