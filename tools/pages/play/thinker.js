// The engine, at one task at a time. A task that was stopped is never heard of again.

import createEngine from "fivefold";

/** @typedef {keyof typeof TABLE_MB} Task */

// A browser without JSPI cannot interrupt a search, and none can a proof's check.
const PATIENCE_MS = 250;

/** The hash table, on a small device and on a large one. A move or a review searches only briefly. */
const TABLE_MB = {
  move: [4, 4],
  review: [8, 8],
  puzzle: [8, 8],
  analysis: [16, 64],
  proof: [32, 128],
};

/**
 * @param {Task} task
 * @returns {number}
 */
function tableSizeFor(task) {
  const { deviceMemory = 8 } = /** @type {{deviceMemory?: number}} */ (navigator);
  const isSmall = deviceMemory <= 4 || innerWidth < 600 || matchMedia("(pointer: coarse)").matches;
  return TABLE_MB[task][isSmall ? 0 : 1];
}

export class Thinker {
  constructor() {
    /** @type {{task: Task, engine: Promise<Fivefold.Engine>} | null} */
    this.hired = null;
    /** @type {AbortController | null} */
    this.job = null;
    /** @type {Promise<unknown>} Until the last job has let go of the engine. */
    this.idle = Promise.resolve();
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.job !== null;
  }

  /**
   * WebAssembly never hands memory back, so each kind of task gets a new engine.
   * @param {Task} task
   * @returns {Promise<Fivefold.Engine>}
   */
  engineFor(task) {
    if (this.hired?.task === task) return this.hired.engine;
    this.#dismiss();
    this.hired = { task, engine: createEngine({ hash_mb: tableSizeFor(task) }) };
    return this.hired.engine;
  }

  /**
   * @template Result
   * @param {Task} task
   * @param {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Result>} work
   * @param {(result: Result) => void} onResult
   * @param {(fault: unknown) => void} onFault
   */
  start(task, work, onResult, onFault) {
    this.stop();
    const job = new AbortController();
    this.job = job;
    /** @type {(tell: () => void) => void} */
    const finish = (tell) => {
      if (job.signal.aborted) return;
      this.job = null;
      tell();
    };
    const outcome = this.idle.then(() => this.#attempt(task, work, job.signal));
    this.idle = Promise.allSettled([outcome]);
    outcome.then(
      (result) => finish(() => onResult(result)),
      (fault) => finish(() => onFault(fault)),
    );
  }

  stop() {
    this.job?.abort();
    this.job = null;
  }

  #dismiss() {
    this.hired?.engine.then(
      (engine) => engine.close(),
      () => {},
    );
    this.hired = null;
  }

  /**
   * @template Result
   * @param {Task} task
   * @param {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Result>} work
   * @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  async #attempt(task, work, signal) {
    signal.throwIfAborted();
    let timer = 0;
    try {
      const engine = await this.engineFor(task);
      signal.throwIfAborted();
      signal.onabort = () => {
        timer = setTimeout(() => this.#dismiss(), PATIENCE_MS);
      };
      return await work(engine, signal);
    } catch (fault) {
      // It may have run out of memory, and a new one costs little.
      if (!signal.aborted) this.#dismiss();
      throw fault;
    } finally {
      signal.onabort = null;
      clearTimeout(timer);
    }
  }
}
