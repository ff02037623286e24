/** Runs jobs one at a time, in order. A job that fails does not stop the next. */
export class WriteQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<Value>(job: () => Promise<Value>): Promise<Value> {
    const outcome = this.#last.then(job);
    this.#last = outcome.catch(() => undefined);
    return outcome;
  }

  /** Resolves once every job queued so far has ended. */
  async drained(): Promise<void> {
    await this.#last;
  }
}
