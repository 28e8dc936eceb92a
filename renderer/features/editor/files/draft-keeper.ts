import { effect } from '@preact/signals';
import { call, messageOf } from '../../../platform/host';
import { toast } from '../../../platform/toasts';
import type { Editor } from '../state/editor';
import type { FileLink } from './file-link';

/** A draft lags this far behind the edits: further in a level so large that writing it takes a while. */
const LAG_MS = { small: 300, large: 2500 };
const LARGE = { tiles: 250_000, items: 2000 };

/** The drafts of editors that are open now, which need no recovering. */
export const liveDrafts = new Set<string>();

/** Keeps a draft on disk for just as long as there are unsaved edits. */
export class DraftKeeper {
  private timer: number | undefined;
  private hasFailed = false;

  constructor(
    private readonly editor: Editor,
    private readonly link: FileLink,
  ) {}

  /** Returns the way to stop, once the user has saved the edits or let them go. */
  start(): () => void {
    const { editor, link } = this;
    liveDrafts.add(link.id);
    const stop = effect(() => {
      const { walls, items } = editor.design.value;
      const isLarge = walls.length > LARGE.tiles || items.length > LARGE.items;
      void link.file.value;
      if (link.unsaved.value) this.keepAfter(isLarge ? LAG_MS.large : LAG_MS.small);
    });
    const stopDropping = link.unsaved.subscribe((unsaved) => unsaved || this.drop());
    return () => {
      stop();
      stopDropping();
      void this.drop().then(() => liveDrafts.delete(link.id));
    };
  }

  /** A closing window runs no clean-up, so this comes first. If the editor stays after all, so does its draft. */
  async letGo(): Promise<void> {
    await this.drop();
    this.keepAfter(LAG_MS.large);
  }

  /** The timer is not put off by further edits, or steady drawing would never be kept. */
  private keepAfter(ms: number): void {
    this.timer ??= window.setTimeout(() => void this.keep(), ms);
  }

  private async keep(): Promise<void> {
    const { id, title, file, unsaved } = this.link;
    const design = this.editor.design.value;
    this.timer = undefined;
    if (!unsaved.value) return;
    try {
      await call('drafts.keep', { id, title: title.value, design, file: file.value });
      this.hasFailed = false;
    } catch (error) {
      if (!this.hasFailed)
        toast(`No draft can be kept, so save soon. ${messageOf(error)}`, { tone: 'warning' });
      this.hasFailed = true;
    }
  }

  private async drop(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    // A draft that stays behind is only offered once more.
    await call('drafts.drop', this.link.id).catch(() => {});
  }
}
