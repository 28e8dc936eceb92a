import { SOLVER_MS } from '../../solver/verdict';
import { type Assignment, needsAnalysis } from '../assignment/assignment';
import { Twins } from '../copies/twins';
import { changed, type Decision, type Decisions, type TeacherAction } from '../decision';
import { classList } from '../gradebook/match-pupils';
import type { Download } from '../hand-ins/download';
import { grouped } from '../hand-ins/grouped';
import type { HandIn, Listed } from '../hand-ins/hand-in';
import type { ClassIdentity } from '../hand-ins/stamps';
import type { MarkedWork, WorkJob } from '../pupils/mark-work';
import { type PupilResult, resultOf } from '../pupils/result';
import type { Roster } from '../settings';
import { SameRuns, type SetMaze } from '../solving/solving';
import { MarkingQueue } from './queue';

/** Threads or web workers, each of which runs `markWork`. */
export interface MarkingPool {
  /** How many jobs may run at once. */
  readonly lanes: number;
  /** The signal ends the job at once. A worker that dies rejects its job, and is replaced. */
  run(job: WorkJob, signal: AbortSignal): Promise<MarkedWork>;
}

export interface MarkerOptions {
  readonly download: Pick<Download, 'handIns' | 'load' | 'naming'>;
  readonly pool: MarkingPool;
  readonly assignment?: Assignment;
  /** Pupils hand in runs of these, and the assignment's checks don't apply. */
  readonly mazes?: readonly SetMaze[];
  readonly decisions?: Decisions;
  readonly identity?: ClassIdentity;
  /** The solver's time for a maze that needs more than a glance. */
  readonly budgetMs?: number;
  /** The results or the progress may have changed. It comes often, so gather the calls before drawing. */
  readonly onChange?: () => void;
}

export interface MarkingProgress {
  readonly pupils: number;
  /** Those who have a result, though a longer search may still improve it. */
  readonly marked: number;
  readonly running: boolean;
}

type Row = Listed & { readonly label: string; readonly place: number };

const GLANCE = { budgetMs: 300, limitMs: 5000 };
const LONGEST_READING_MS = 60_000;
const NOTHING: MarkedWork = { work: '', files: [], otherFiles: [], mazes: [], settled: true };

function crashed({ files }: HandIn, error: unknown): MarkedWork {
  const cause = error instanceof Error ? error.message : String(error);
  const text = `These files could not be marked (${cause}). Try opening the maze by itself.`;
  return {
    ...NOTHING,
    work: files.map(({ size }) => size).join(),
    otherFiles: files.map(({ path, own }) => ({ path, own })),
    overview: { outcome: 'unreadable', title: '', notes: [{ kind: 'problem', text }] },
    crashed: true,
  };
}

/** Marks a class on any pool of workers, and applies the assignment and the teacher's decisions to it. */
export class ClassMarker {
  private assignment: Assignment;
  private readonly decisions: Map<string, Decision>;
  private hasWinner = false;
  private roster?: Roster;
  private readonly rows = new Map<string, Row>();
  private readonly marked = new Map<string, MarkedWork>();
  /** Results that still hold. A screen asks for all of them many times while a large class is marked. */
  private readonly known = new Map<string, PupilResult>();
  private readonly twins = new Twins<string>();
  private readonly sameRuns = new SameRuns();
  private readonly queue: MarkingQueue<MarkedWork>;
  private onIdle: (() => void)[] = [];

  constructor(private readonly options: MarkerOptions) {
    const { download, pool, mazes, budgetMs = SOLVER_MS } = options;
    this.assignment = options.assignment ?? [];
    this.decisions = new Map(Object.entries(options.decisions ?? {}));
    this.listPupils(download.handIns);
    this.queue = new MarkingQueue({
      lanes: pool.lanes,
      rounds: [
        { ...GLANCE, budgetMs: Math.min(GLANCE.budgetMs, budgetMs) },
        { budgetMs, limitMs: Math.min(2 ** 31 - 1, LONGEST_READING_MS + 3 * budgetMs) },
      ],
      attempt: async (key, ms, signal) => {
        const { maze, answers } = this.decisionOf(key);
        const files = await download.load(key);
        const withAnalysis = needsAnalysis(this.assignment);
        return pool.run({ files, choices: { maze, answers }, ms, mazes, withAnalysis }, signal);
      },
      onAnswer: (key, marked) => this.record(key, marked),
      onFailure: (key, error) => this.record(key, crashed(this.row(key), error)),
      onProgress: () => this.announce(),
    });
  }

  get progress(): MarkingProgress {
    const pupils = this.options.download.handIns.length;
    return { pupils, marked: this.marked.size, running: this.queue.left > 0 };
  }

  /** Marks whoever has no final result yet. It resolves once all is done, or stopped. */
  mark(): Promise<void> {
    const keys = this.options.download.handIns.map(({ key }) => key);
    this.queue.add(keys.filter((key) => !this.marked.get(key)?.settled));
    return this.idle();
  }

  stop(): void {
    this.queue.stop();
  }

  idle(): Promise<void> {
    return this.queue.left === 0 ? Promise.resolve() : new Promise((resolve) => this.onIdle.push(resolve));
  }

  /** Takes effect at once. Only a check that needs the analysis has mazes marked again, and they wait meanwhile. */
  setAssignment(assignment: Assignment): void {
    const asksMore = needsAnalysis(assignment) && !needsAnalysis(this.assignment);
    this.assignment = assignment;
    this.known.clear();
    if (asksMore) {
      const lacking = [...this.marked]
        .filter(([, { facts }]) => facts?.win && !facts.analysis)
        .map(([key]) => key);
      for (const key of lacking) this.record(key, undefined);
      this.queue.add([...this.queue.underWay, ...lacking]);
    }
    this.announce();
  }

  /** Adds a row for each pupil in it who handed nothing in, and takes the names that Canvas runs together. */
  setGradebook(gradebook: Roster | undefined): void {
    const { handIns } = this.options.download;
    this.roster = gradebook;
    this.listPupils(gradebook ? classList(gradebook, handIns, (key) => this.decisionOf(key)) : handIns);
    this.announce();
  }

  /** Gives the pupil's whole decision, to store. An answer or another maze has the pupil marked again. */
  decide(key: string, change: TeacherAction): Decision {
    const { points, outOf, files } = this.result(key);
    const { work = '', handed } = this.marked.get(key) ?? {};
    const seen = { work, handed, points, outOf, maze: files[0]?.own };
    const decision = changed(this.decisionOf(key), change, seen);
    this.decisions.set(key, decision);
    this.known.delete(key);
    if (('maze' in change || 'answers' in change) && this.row(key).files.length > 0) {
      this.record(key, undefined);
      this.queue.add([key]);
    } else if ('pupils' in change) this.setGradebook(this.roster);
    else this.announce();
    return decision;
  }

  decisionOf(key: string): Decision {
    // A former key may be another pupil's now.
    const former = this.rows.get(key)?.formerKeys?.filter((one) => !this.rows.has(one)) ?? [];
    return this.decisions.get(key) ?? Object.assign({}, ...former.map((one) => this.decisions.get(one)));
  }

  result(key: string): PupilResult {
    const result = this.known.get(key) ?? this.workOut(key);
    this.known.set(key, result);
    return result;
  }

  /** A row for every pupil from the start, in order of name. The gradebook's missing pupils come last. */
  results(): PupilResult[] {
    return [...this.rows.keys()].map((key) => this.result(key));
  }

  private workOut(key: string): PupilResult {
    const twins = this.alike(key).map((twin) => this.row(twin));
    const sameAs = twins.sort((one, other) => one.place - other.place).map(({ label }) => label);
    const { place: _, ...row } = this.row(key);
    const found = row.files.length === 0 ? NOTHING : this.marked.get(key);
    // Where nobody has won anything, the teacher has more likely chosen the wrong pack.
    const doubt = found?.wins && found.files.length > 0 && !this.hasWinner ? 'pack' : found?.doubt;
    const marked = found && { ...found, doubt };
    const { identity, download, mazes } = this.options;
    const known = { decision: this.decisionOf(key), stamp: identity?.[key], naming: download.naming };
    return resultOf({ ...row, sameAs }, { ...known, marked, assignment: this.assignment, mazes });
  }

  private listPupils(handIns: readonly Listed[]): void {
    this.rows.clear();
    const namesakes = grouped(handIns, ({ name }) => name);
    for (const [place, handIn] of handIns.entries()) {
      const { key, name, id } = handIn;
      const sharing = namesakes.get(name) ?? [];
      const label = sharing.length > 1 ? `${name} (${id ?? sharing.indexOf(handIn) + 1})` : name;
      this.rows.set(key, { ...handIn, label, place });
    }
    this.known.clear();
  }

  private row(key: string): Row {
    const row = this.rows.get(key);
    if (!row) throw new Error(`No pupil has the key ${key}.`);
    return row;
  }

  private alike(key: string): string[] {
    return (this.options.mazes ? this.sameRuns : this.twins).of(key);
  }

  private record(key: string, marked: MarkedWork | undefined): void {
    const before = this.alike(key);
    this.twins.set(key, marked?.fingerprint);
    this.sameRuns.set(key, marked?.plays);
    if (marked?.wins?.length && !this.hasWinner) {
      this.hasWinner = true;
      this.known.clear();
    }
    for (const touched of [key, ...before, ...this.alike(key)]) this.known.delete(touched);
    if (marked) this.marked.set(key, marked);
    else this.marked.delete(key);
  }

  private announce(): void {
    this.options.onChange?.();
    if (this.queue.left === 0) for (const resolve of this.onIdle.splice(0)) resolve();
  }
}
