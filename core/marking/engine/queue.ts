interface Round {
  /** For the solver. */
  readonly budgetMs: number;
  /** For the whole attempt, reading included. After that it is ended. */
  readonly limitMs: number;
}

interface QueueOptions<Answer> {
  readonly lanes: number;
  /** Shortest first. An answer that isn't `settled` has another round. No job starts one while another waits for an earlier one. */
  readonly rounds: readonly Round[];
  attempt(job: string, budgetMs: number, signal: AbortSignal): Promise<Answer>;
  onAnswer(job: string, answer: Answer): void;
  /** Only for a job that no round gave an answer. */
  onFailure(job: string, error: unknown): void;
  /** The number of jobs left may have changed. */
  onProgress(): void;
}

/** Gives every job a short try before any gets a long one, so a slow or crashing job holds up no other. */
export class MarkingQueue<Answer extends { readonly settled: boolean }> {
  /** By round. */
  private readonly waiting: Set<string>[];
  private readonly running = new Map<string, AbortController>();
  private readonly answered = new Set<string>();

  constructor(private readonly options: QueueOptions<Answer>) {
    this.waiting = options.rounds.map(() => new Set());
  }

  get left(): number {
    return this.waiting.reduce((sum, jobs) => sum + jobs.size, this.running.size);
  }

  get underWay(): string[] {
    return [...this.running.keys()];
  }

  /** These go before all that wait. One that is under way starts again. */
  add(jobs: readonly string[]): void {
    for (const job of jobs) this.drop(job);
    this.waiting[0] = new Set([...jobs, ...this.waiting[0]]);
    this.fill();
  }

  stop(): void {
    for (const job of [...this.running.keys()]) this.drop(job);
    for (const jobs of this.waiting) jobs.clear();
    this.options.onProgress();
  }

  private drop(job: string): void {
    this.running.get(job)?.abort();
    for (const jobs of [...this.waiting, this.running, this.answered]) jobs.delete(job);
  }

  private fill(): void {
    while (this.running.size < this.options.lanes) {
      const round = this.waiting.findIndex((jobs) => jobs.size > 0);
      if (round < 0) break;
      const [job] = this.waiting[round];
      this.waiting[round].delete(job);
      void this.run(job, round);
    }
    this.options.onProgress();
  }

  private async run(job: string, round: number): Promise<void> {
    const { rounds, attempt, onAnswer, onFailure } = this.options;
    const stop = new AbortController();
    this.running.set(job, stop);
    const timer = setTimeout(() => stop.abort(new Error('it took too long')), rounds[round].limitMs);
    const ended = new Promise<never>((_, reject) => {
      stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
    });
    const [result] = await Promise.allSettled([
      Promise.race([attempt(job, rounds[round].budgetMs, stop.signal), ended]),
    ]);
    clearTimeout(timer);
    if (this.running.get(job) !== stop) return;
    this.running.delete(job);

    const next = this.waiting.at(round + 1);
    if (result.status === 'fulfilled') {
      this.answered.add(job);
      onAnswer(job, result.value);
    } else if (!next && !this.answered.has(job)) onFailure(job, result.reason);
    if (result.status === 'rejected' || !result.value.settled) next?.add(job);
    this.fill();
  }
}
