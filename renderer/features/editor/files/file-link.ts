import { batch, computed, effect, signal } from '@preact/signals';
import { type Draft, type LevelFile, NOTHING_SEEN } from '../../../../core/bridge/editor-calls';
import { sameDesign, type Version, versionOf } from '../../../../core/editing/history';
import type { Design } from '../../../../core/level/design';
import { Queue } from '../../../../core/queue';
import { titleFromName } from '../../../../core/sheets/file-names';
import { messageLine } from '../../../../core/sheets/reading';
import { nearestFormat } from '../../../../core/sheets/write/save-formats';
import { listOf } from '../../../../core/text/words';
import { call, watchLevel } from '../../../platform/host';
import { reportFailure, toast } from '../../../platform/toasts';
import { type LoadedLevel, loadLevel } from '../../opening/loading/load-level';
import { type Pictures, picturesOf } from '../canvas/scene';
import type { Editor } from '../state/editor';
import { saveLevel } from './save-level';

const UNTITLED = 'Untitled maze';

function fileOf(token: string, { reading, source }: LoadedLevel, stamp: string): LevelFile {
  const name = reading.ok ? reading.used[0] : (source.problems[0]?.file ?? source.files[0].name);
  return { token, name, format: nearestFormat(name), stamp };
}

/** Ties the edits to the user's files: whether they are saved, saving them, and changes made by others. */
export class FileLink {
  readonly file = signal<LevelFile | null>(null);
  readonly pictures = signal<Pictures>(new Map());
  readonly changedOnDisk = signal(false);
  readonly saving = signal(false);
  readonly id: string;
  /** A recovered draft differs from its files at every point of its history. */
  private readonly savedVersion = signal<Version | 'none'>(null);
  private readonly queue = new Queue();

  readonly unsaved = computed(() => {
    const history = this.editor.history.value;
    return versionOf(history) !== this.savedVersion.value || this.editor.design.value !== history.design;
  });
  readonly title = computed(() => {
    const name = this.file.value?.name;
    return this.editor.history.value.design.title || (name ? titleFromName(name) : UNTITLED);
  });

  constructor(
    private readonly editor: Editor,
    draft?: Draft,
  ) {
    this.id = draft?.id ?? crypto.randomUUID();
    if (!draft) return;
    this.savedVersion.value = 'none';
    this.file.value = draft.file;
  }

  /** Looks at the files, and goes on watching them. Returns the way to stop. */
  connect(token = this.file.value?.token): () => void {
    const check = (): void => void reportFailure(() => this.queue.add(() => this.checkDisk()));
    const given = this.editor.design.value;
    if (token) void reportFailure(() => this.queue.add(() => this.attach(token, given)));
    window.addEventListener('focus', check);
    const watched = computed(() => this.file.value?.token);
    const stopWatching = effect(() => (watched.value ? watchLevel(watched.value, check) : undefined));
    return () => {
      stopWatching();
      window.removeEventListener('focus', check);
    };
  }

  /** Answers whether it was saved. Edits made meanwhile stay unsaved. */
  save(where: 'in-place' | 'elsewhere'): Promise<boolean> {
    this.editor.release();
    return this.queue.add(async () => {
      const history = this.editor.history.value;
      this.saving.value = true;
      const destination = { file: where === 'in-place' ? this.file.value : null, name: this.title.value };
      const outcome = await saveLevel(history.design, destination);
      this.saving.value = false;
      if (!outcome) return false;
      const { file, written, placement, isAnswered } = outcome;
      this.editor.placement.value = placement;
      this.agreeWith(file, versionOf(history));
      const note = isAnswered ? '. On another computer, the game will ask how to read it.' : '';
      toast(
        written.length > 0 ? `Saved ${listOf(written, 'and')}${note}` : `${file.name} is already up to date.`,
      );
      return true;
    });
  }

  /** Takes in the level as it is on disk, as one step of undo. */
  reload(): Promise<void> {
    return this.queue.add(async () => {
      if (!this.file.value) return;
      const { loaded, file } = await this.read(this.file.value.token);
      if (!loaded.reading.ok) throw new Error(messageLine(loaded.reading.problems[0]));
      this.adopt(loaded, file);
    });
  }

  /** Waits for the saves under way. */
  async settled(): Promise<void> {
    if (this.saving.value) await this.queue.settled();
  }

  /** The level's own pictures, once the files have been read. */
  loadedPictures(): Promise<Pictures> {
    return this.queue.add(async () => this.pictures.value);
  }

  /** The stamp comes first, so a change during the reading counts as unseen. */
  private async read(token: string): Promise<{ loaded: LoadedLevel; file: LevelFile }> {
    const stamp = await call('editor.stamp', token);
    const loaded = await loadLevel(token);
    if (loaded.reading.ok) {
      const pictures = picturesOf(loaded.reading.design, loaded.ownSprites);
      this.pictures.value = new Map([...this.pictures.value, ...pictures]);
      this.editor.placement.value = loaded.reading.drawing;
    }
    return { loaded, file: fileOf(token, loaded, stamp) };
  }

  /** The design that the editor was given may be older than its files. */
  private async attach(token: string, given: Design): Promise<void> {
    const { loaded, file } = await this.read(token);
    const { reading } = loaded;
    const known = this.file.value;
    const isSame = known ? known.stamp === file.stamp : reading.ok && sameDesign(reading.design, given);
    this.file.value = known ?? { ...file, stamp: isSame ? file.stamp : NOTHING_SEEN };
    this.changedOnDisk.value = !isSame;
  }

  private async checkDisk(): Promise<void> {
    const known = this.file.value;
    if (!known) return;
    const stamp = await call('editor.stamp', known.token);
    const onDisk = stamp === known.stamp || this.unsaved.value ? undefined : await this.read(known.token);
    if (onDisk?.loaded.reading.ok && !this.unsaved.value) this.adopt(onDisk.loaded, onDisk.file);
    else this.changedOnDisk.value = stamp !== known.stamp;
  }

  private adopt({ reading }: LoadedLevel, file: LevelFile): void {
    if (!reading.ok) return;
    this.editor.edit((design) => (sameDesign(design, reading.design) ? design : reading.design));
    this.agreeWith(file, versionOf(this.editor.history.value));
    toast(`Loaded ${file.name} as it now is on disk.`);
  }

  private agreeWith(file: LevelFile, version: Version): void {
    batch(() => {
      this.file.value = file;
      this.savedVersion.value = version;
      this.changedOnDisk.value = false;
    });
  }
}
