// What the module offers. fivefold.d.mts has its types, and docs/web.md its manual.

const MOST_FILE_BYTES = 16 << 20;

const compiledCore = WebAssembly.compile(bytesOfBase64("{{core}}"));

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function bytesOfBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/**
 * @param {(reply: Reply) => void} onReply
 * @returns {Promise<{postMessage: (order: Order) => void, terminate: () => void}>}
 */
async function startWorker(onReply) {
  /** @param {{message: string}} fault */
  const onFault = ({ message }) =>
    onReply({ ended: true, error: `the engine has failed: ${message}` });
  if (typeof Worker === "undefined") {
    const threads = "node:worker_threads";
    const source = `import("${threads}").then((t) => (${serve})(${startCore}, (${nodePort})(t)))`;
    const { Worker: NodeWorker } = await import(threads);
    return new NodeWorker(source, { eval: true }).on("message", onReply).on("error", onFault);
  }
  const source = `(${serve})(${startCore}, (${browserPort})())`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = (event) => onReply(event.data);
  worker.onerror = onFault;
  worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  return worker;
}

/** @type {typeof Fivefold.default} */
async function createEngine({ onLine = () => {} } = {}) {
  /** @type {Map<number, (reply: Reply) => void>} By the job's id. Starting is job 0. */
  const listeners = new Map();
  let lastId = 0;
  let ending = "";

  const worker = await startWorker((reply) => {
    if (ending) return;
    if (reply.line !== undefined) onLine(reply.line);
    else if (reply.ended) close(reply.error);
    else listeners.get(reply.id ?? 0)?.(reply);
  });

  function close(cause = "the engine is closed") {
    ending ||= cause;
    worker.terminate();
    for (const listener of listeners.values()) listener({ error: ending });
  }

  /**
   * @param {number} id
   * @param {Fivefold.JobOptions<any>} options
   * @returns {Promise<any>}
   */
  function outcomeOf(id, { signal, onProgress }) {
    const cancel = () => worker.postMessage({ cancel: id });
    signal?.addEventListener("abort", cancel);
    return new Promise((resolve, reject) => {
      listeners.set(id, ({ progress, result, error }) => {
        if (progress !== undefined) {
          if (!signal?.aborted) onProgress?.(progress);
          return;
        }
        listeners.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (signal?.aborted) reject(signal.reason);
        else if (error !== undefined) reject(new Error(error));
        else resolve(result);
      });
    });
  }

  /**
   * @param {Omit<Job, "id">} job
   * @param {Fivefold.JobOptions<any>} [options]
   * @returns {Promise<any>}
   */
  async function run(job, options = {}) {
    if (ending) throw new Error(ending);
    options.signal?.throwIfAborted();
    worker.postMessage({ job: { ...job, id: ++lastId } });
    return outcomeOf(lastId, options);
  }

  /**
   * @param {string} name
   * @returns {(request?: object, options?: Fivefold.JobOptions<any>) => Promise<any>}
   */
  const caller = (name) => (request, options) => run({ name, request: request ?? {} }, options);

  /** @type {Fivefold.Engine["read"]} */
  async function read(input, request = {}, options = {}) {
    const file = typeof input === "string" ? new TextEncoder().encode(input) : input;
    if (file.length <= MOST_FILE_BYTES) return run({ name: "read", request, file }, options);
    throw new Error(`${request.name ?? "the text"} is larger than ${MOST_FILE_BYTES >> 20} MB`);
  }

  worker.postMessage({ module: await compiledCore });
  await outcomeOf(0, {});
  return {
    send: (line) => {
      if (!ending) worker.postMessage({ text: String(line) });
    },
    close: () => close(),
    read,
    write: caller("write"),
    move: caller("move"),
    analyse: caller("analyse"),
    heat: caller("heat"),
    review: caller("review"),
    solve: caller("solve"),
    defend: caller("defend"),
    advise: caller("advise"),
    bench: caller("bench"),
    memory: caller("memory"),
  };
}

/** @type {typeof Fivefold.createReferee} */
async function createReferee() {
  /** @type {CoreEvent} */
  let last;
  const core = await startCore(await compiledCore, {
    onEvent: (event) => {
      last = event;
    },
    pause: () => 0,
    wrap: (run) => run,
  });
  /**
   * @param {string} name
   * @returns {(request: object, file?: Uint8Array) => any}
   */
  const caller = (name) => (request, file) => {
    core.call(name, request, file);
    if (last.error !== undefined) throw new Error(last.error);
    return last.result;
  };
  return {
    describe: caller("describe"),
    opening: caller("opening"),
    read: (text, request = {}) => caller("read")(request, new TextEncoder().encode(text)),
  };
}
