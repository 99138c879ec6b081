// The worker's side of an engine. It gets core.js and this file alone.

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} name
 * @property {string} json As the core takes it, but with `{blob: 0}` for the first of the blobs.
 * @property {Blob[]} blobs Passing a large text would hold up the caller, and passing these does not.
 * @property {boolean} [asBlob] Whether the file that is written goes back in the same way.
 *
 * @typedef {{module: WebAssembly.Module, settings: Settings}} Start
 * @typedef {{start?: Start, text?: string, job?: Job, cancel?: number}} Order
 * @typedef {CoreEvent & {id?: number, ready?: true, ended?: true}} Reply
 *
 * @typedef {object} Port
 * @property {(reply: Reply) => void} post
 * @property {(take: (order: Order) => void) => void} listen
 * @property {(due: () => boolean) => Omit<Host, "onEvent">} pausing
 *   How a search lets orders in whenever that is `due`.
 */

/**
 * Without shared memory, a page's worker hears nothing until it returns to its event loop.
 * JavaScript promise integration (JSPI) lets it do so from the depths of a search, at no cost.
 * @returns {Port}
 */
function browserPort() {
  const { Suspending, promising } = /** @type {any} */ (WebAssembly);
  // A timer would be slowed down in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  return {
    post: (reply) => postMessage(reply),
    listen: (take) => addEventListener("message", (event) => take(event.data)),
    pausing: (due) =>
      Suspending
        ? { pause: new Suspending(() => due() && nextTask()), wrap: promising }
        : { pause: () => {}, wrap: (run) => run },
  };
}

/**
 * @param {any} threads The module node:worker_threads.
 * @returns {Port}
 */
function nodePort({ parentPort, receiveMessageOnPort }) {
  const takeWaiting = () => {
    for (let waiting = receiveMessageOnPort(parentPort); waiting; ) {
      parentPort.emit("message", waiting.message);
      waiting = receiveMessageOnPort(parentPort);
    }
  };
  return {
    post: (reply) => parentPort.postMessage(reply),
    listen: (take) => parentPort.on("message", take),
    pausing: (due) => ({ pause: () => due() && takeWaiting(), wrap: (run) => run }),
  };
}

/**
 * Does one thing at a time, in the order in which they came.
 * @param {Port} port
 */
function serve(port) {
  const PAUSE_EVERY_MS = 10;
  /** @type {Core} */
  let core;
  /** @type {Job | undefined} */
  let running;
  /** @type {Map<number, boolean>} The jobs that have not ended, and whether they are cancelled. */
  const jobs = new Map();
  let queue = Promise.resolve();
  let lastPause = 0;

  const due = () => {
    const isDue = performance.now() - lastPause >= PAUSE_EVERY_MS;
    if (isDue) lastPause = performance.now();
    return isDue;
  };
  /** @param {CoreEvent} event */
  const onEvent = (event) => {
    const file = running?.asBlob && /** @type {Fivefold.WrittenFile | string} */ (event.answer);
    port.post({ ...(file ? { answer: packed(file) } : event), id: running?.id });
  };

  /**
   * @param {Fivefold.WrittenFile | string} file
   * @returns {Fivefold.WrittenBlob}
   */
  function packed(file) {
    if (typeof file === "string") return { blob: new Blob([file]), warnings: [] };
    const { text, base64 = "", warnings } = file;
    const content = text ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return { blob: new Blob([content]), warnings };
  }

  /**
   * @param {Job} job
   * @returns {Promise<string>} Its JSON, with what the blobs hold.
   */
  async function unpacked({ json, blobs }) {
    if (blobs.length === 0) return json;
    const contents = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
    return JSON.stringify(JSON.parse(json), (key, value) => {
      if (value?.blob === undefined) return value;
      const bytes = new Uint8Array(contents[value.blob]);
      return key === "base64" ? base64Of(bytes) : new TextDecoder().decode(bytes);
    });
  }

  /** @param {() => unknown} work */
  function enqueue(work) {
    queue = queue.then(work).then(
      () => {},
      (fault) => port.post({ ended: true, error: `the engine has failed: ${fault}` }),
    );
  }

  /** @param {Job} job */
  async function run(job) {
    const { id, name } = job;
    running = job;
    const json = await unpacked(job).catch((fault) => ({ error: fault.message }));
    if (typeof json !== "string") onEvent(json);
    else if (jobs.get(id)) onEvent({ error: "cancelled" });
    else if (name === "memory") onEvent({ answer: core.memoryBytes() });
    else onEvent(await core.callWithPauses(json));
    jobs.delete(id);
    running = undefined;
  }

  async function answerLines() {
    const { answer: goesOn } = await core.callWithPauses(JSON.stringify({ call: "protocol" }));
    if (!goesOn) port.post({ ended: true });
  }

  port.listen(({ start, text, job, cancel }) => {
    if (start) {
      enqueue(async () => {
        const host = { onEvent, ...port.pausing(due) };
        core = await startCore(start.module, host, start.settings);
        port.post({ ready: true });
      });
    } else if (text !== undefined) {
      core.call(JSON.stringify({ call: "protocol", text }));
      enqueue(answerLines);
    } else if (job) {
      jobs.set(job.id, false);
      enqueue(() => run(job));
    } else if (cancel !== undefined && jobs.has(cancel)) {
      jobs.set(cancel, true);
      if (cancel === running?.id) core.stop();
      else port.post({ id: cancel, error: "cancelled" }); // its turn may never come
    }
  });
}
