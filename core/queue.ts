/** Runs jobs one after another. A job that fails doesn't stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Waits for every job, also those added meanwhile. */
  async settled(): Promise<void> {
    for (let awaited: unknown; awaited !== this.last; await awaited) awaited = this.last;
  }
}
