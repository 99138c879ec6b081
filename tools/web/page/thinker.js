// The engine, at one task at a time. A task that was stopped is never heard of again.

// A browser without JSPI cannot interrupt a search, and none can a proof's check.
const PATIENCE_MS = 250;

class Thinker {
  constructor() {
    this.engine = createEngine();
    /** @type {AbortController | null} */
    this.task = null;
    /** @type {Promise<unknown>} Until the last task has let go of the engine. */
    this.idle = Promise.resolve();
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.task !== null;
  }

  /**
   * @template Result
   * @param {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Result>} work
   * @param {(result: Result) => void} onResult
   * @param {(fault: unknown) => void} onFault
   * @param {Promise<unknown>} [notBefore] The result is held back until then.
   */
  start(work, onResult, onFault, notBefore) {
    this.stop();
    const task = new AbortController();
    this.task = task;
    /** @type {(tell: () => void) => void} */
    const finish = (tell) => {
      if (task.signal.aborted) return;
      this.task = null;
      tell();
    };
    const outcome = this.idle.then(() => this.attempt(work, task.signal));
    this.idle = Promise.allSettled([outcome]);
    Promise.all([outcome, notBefore]).then(
      ([result]) => finish(() => onResult(result)),
      (fault) => finish(() => onFault(fault)),
    );
  }

  stop() {
    this.task?.abort();
    this.task = null;
  }

  /**
   * @private
   * @template Result
   * @param {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Result>} work
   * @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  async attempt(work, signal) {
    const engine = await this.engine;
    signal.throwIfAborted();
    const replace = () => {
      engine.close();
      this.engine = createEngine();
    };
    let timer = 0;
    signal.onabort = () => {
      timer = setTimeout(replace, PATIENCE_MS);
    };
    try {
      return await work(engine, signal);
    } catch (fault) {
      // It may have run out of memory, and a new one costs little.
      if (!signal.aborted) replace();
      throw fault;
    } finally {
      signal.onabort = null;
      clearTimeout(timer);
    }
  }
}
