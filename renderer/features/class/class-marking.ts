import { signal } from '@preact/signals';
import type { ClassOutput, OpenClass } from '../../../core/bridge/class-calls';
import { type Assignment, DEFAULT_ASSIGNMENT } from '../../../core/marking/assignment/assignment';
import type { TeacherAction } from '../../../core/marking/decision';
import { ClassMarker, type MarkingProgress } from '../../../core/marking/engine/class-marker';
import type { Gradebook } from '../../../core/marking/gradebook/read-gradebook';
import type { LoadedFile } from '../../../core/marking/hand-ins/hand-in';
import type { OpenedWork } from '../../../core/marking/pupils/open-work';
import type { PupilResult } from '../../../core/marking/pupils/result';
import type { ClassSettings, Roster } from '../../../core/marking/settings';
import { type ClassMazes, gatherMazes } from '../../../core/sharing/share-class';
import { SOLVER_MS } from '../../../core/solver/verdict';
import { call, messageOf } from '../../platform/host';
import { type JobOptions, runJob } from '../../platform/jobs';

export interface ClassView extends OpenClass, MarkingProgress {
  /** The class's and the assignment's together, so that no two classes' files are mistaken for each other. */
  readonly name: string;
  readonly assignment: Assignment;
  readonly results: readonly PupilResult[];
}

export interface ClassProps {
  readonly marking: ClassMarking;
  readonly view: ClassView;
}

/** What to tell the teacher, or null if they cancelled. */
export type Saved = readonly string[] | null;

interface OpenMarking {
  opened: OpenClass & { readonly assignment: Assignment };
  readonly marker: ClassMarker;
}

/** Every core. Even on one, a second lane lets quick mazes past a slow one. */
export const LANES = Math.max(2, navigator.hardwareConcurrency);
/** Marks arrive by the hundred each second, and the table needn't follow each. */
const PUBLISH_MS = 120;
/** A large class waits longer, so that working out its rows takes at most this share of the window's time. */
const PUBLISH_SHARE = 0.1;

export async function lastAssignment(): Promise<Assignment> {
  return (await call('class.lastAssignment')) ?? DEFAULT_ASSIGNMENT;
}

/** Runs the marking engine on web workers, and has the host keep what the teacher decides. */
export class ClassMarking {
  /** Null until the download has been listed. */
  readonly view = signal<ClassView | null>(null);
  readonly trouble = signal<string | null>(null);
  /** The gradebook that was dropped on this screen, until another is chosen. */
  readonly dropped = signal<Gradebook | undefined>(undefined);
  private session?: OpenMarking;
  private openings = 0;
  private timer?: number;
  private publishMs = PUBLISH_MS;

  constructor(readonly id: string) {}

  async open(): Promise<void> {
    const opening = ++this.openings;
    try {
      const opened = await call('class.open', this.id);
      const assignment = opened.assignment ?? (await lastAssignment());
      if (opening !== this.openings) return;
      this.session?.marker.stop();
      this.start({ ...opened, assignment });
      // Or making the next assignment would change this one's marks.
      if (!opened.assignment) await this.change({ assignment });
    } catch (error) {
      this.trouble.value = messageOf(error);
    }
  }

  close(): void {
    this.openings++;
    this.session?.marker.stop();
    void call('class.close', this.id);
  }

  stop(): void {
    this.current.marker.stop();
    this.publish();
  }

  markTheRest(): void {
    void this.current.marker.mark();
    this.publish();
  }

  /** Shows at once, and resolves when it is stored. */
  async decide(key: string, change: TeacherAction): Promise<void> {
    const decision = this.current.marker.decide(key, change);
    this.publish();
    await call('class.decide', { id: this.id, key, decision });
  }

  /** Shows at once, and resolves when it is stored. */
  async change(settings: Partial<ClassSettings>): Promise<void> {
    const session = this.current;
    session.opened = { ...session.opened, ...settings };
    if (settings.assignment) session.marker.setAssignment(settings.assignment);
    if (settings.roster) session.marker.setGradebook(settings.roster);
    this.publish();
    await call('class.change', { id: this.id, settings });
    // A gradebook may show that another part of the names is the pupil.
    if (session.opened.naming && (settings.roster || 'namePart' in settings)) await this.open();
  }

  /** Only its names and ids are stored. */
  async setRoster(roster: Roster): Promise<void> {
    if (JSON.stringify(roster) !== JSON.stringify(this.current.opened.roster)) await this.change({ roster });
    await this.current.marker.idle();
  }

  /** The results as they are now, which the view may lag behind. */
  results(): PupilResult[] {
    return this.current.marker.results();
  }

  /** The maze that counts, read from the pupil's files. */
  async levelOf(key: string, signal?: AbortSignal): Promise<OpenedWork['level']> {
    const choices = this.current.marker.decisionOf(key);
    return runJob('openWork', { files: await this.load(key), choices }, { signal });
  }

  /** The winnable mazes, read as the teacher has settled. */
  async mazesToShare({ signal, onProgress }: JobOptions): Promise<ClassMazes> {
    const { marker, opened } = this.current;
    // A gradebook may have given the names that Canvas runs together.
    const handIns = opened.handIns.map((one) => ({ ...one, name: marker.result(one.key).name }));
    return gatherMazes(
      { handIns, load: this.load },
      {
        run: (job) => runJob('shareWork', job, { signal }),
        ms: SOLVER_MS,
        choicesOf: (key) => marker.decisionOf(key),
        onProgress,
      },
    );
  }

  /** Asks where to save it, and gives the name that it got. */
  save(kind: ClassOutput['kind'], name: string, content: ClassOutput['content']): Promise<string | null> {
    return call('class.save', { id: this.id, kind, name, content });
  }

  private readonly load = (key: string): Promise<LoadedFile[]> => call('class.load', { id: this.id, key });

  private get current(): OpenMarking {
    if (!this.session) throw new Error('No class is open.');
    return this.session;
  }

  private start(opened: OpenMarking['opened']): void {
    const marker = new ClassMarker({
      ...opened,
      download: { ...opened, load: this.load },
      pool: { lanes: LANES, run: (job, signal) => runJob('markWork', job, { signal }) },
      onChange: () => {
        this.timer ??= window.setTimeout(() => this.publish(), this.publishMs);
      },
    });
    this.session = { opened, marker };
    marker.setGradebook(opened.roster);
    this.markTheRest();
  }

  private publish(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const started = performance.now();
    const { marker, opened } = this.current;
    const name = `${opened.className}, ${opened.name}`;
    this.view.value = { ...opened, name, results: marker.results(), ...marker.progress };
    this.publishMs = Math.max(PUBLISH_MS, (performance.now() - started) / PUBLISH_SHARE);
  }
}
