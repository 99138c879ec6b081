// What the module offers. fivefold.d.mts has its types, and docs/web.md its manual.

const MOST_FILE_BYTES = 16 << 20;
// WebAssembly has 2 GB for three such tables and the protocol's.
const MOST_HASH_MB = 512;

const version = "{{version}}";

// As text, which no bundler renames or adds its helpers to.
const WORKER_SOURCE = "{{worker}}";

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
 * @param {Fivefold.FileContent} input
 * @param {Fivefold.ReadRequest | Fivefold.FlatReadRequest} request
 * @returns {object} The request with the file in it.
 */
function withFile(input, request) {
  const data = typeof input === "string" ? new TextEncoder().encode(input) : input;
  const size = data instanceof Blob ? data.size : data?.byteLength;
  if (typeof size !== "number") throw new Error("read takes a text or a file's bytes");
  if (size > MOST_FILE_BYTES) {
    throw new Error(`${request.name ?? "the text"} is larger than ${MOST_FILE_BYTES >> 20} MB`);
  }
  // Without any name, errors would name keys that the caller never gave.
  const named = { ...request, name: request.name ?? "" };
  if (typeof input === "string") return { ...named, text: input, base64: null };
  if (data instanceof Blob) return { ...named, text: null, base64: data };
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  return { ...named, text: null, base64: base64Of(bytes) };
}

/**
 * It is made on the caller's thread, so that what JSON cannot hold fails only that call.
 * @param {string} name
 * @param {object} request
 * @param {Blob[]} [blobs] Collects the request's, which the text then names by their place.
 * @returns {string}
 */
function jobText(name, request, blobs) {
  const message = { ...request, id: null, call: name, progress: true };
  return JSON.stringify(message, (key, value) => {
    if (blobs && value instanceof Blob) return { blob: blobs.push(value) - 1 };
    const isNumeric = typeof value === "bigint" || typeof value === "number";
    if (!isNumeric || Number.isFinite(value)) return value;
    throw new Error(`${key}: expected a plain number, not the ${typeof value} ${value}`);
  });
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
    const source = `${WORKER_SOURCE}\nimport("${threads}").then((t) => serve(nodePort(t)));`;
    const { Worker: NodeWorker } = await import(
      /* webpackIgnore: true */ /* @vite-ignore */ threads
    );
    return new NodeWorker(source, { eval: true }).on("message", onReply).on("error", onFault);
  }
  const source = `${WORKER_SOURCE}\nserve(browserPort());`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = (event) => onReply(event.data);
  worker.onerror = onFault;
  worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  return worker;
}

/**
 * @param {Partial<Settings>} options
 * @returns {Settings}
 */
function settingsOf({ hash_mb = 32, seed = Math.floor(Math.random() * 2 ** 31), ...others }) {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new Error(`'${unknown}' is none of onLine, hash_mb, seed`);
  if (!Number.isInteger(hash_mb) || hash_mb < 1 || hash_mb > MOST_HASH_MB) {
    throw new Error(`hash_mb: expected a whole number from 1 to ${MOST_HASH_MB}, not ${hash_mb}`);
  }
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw new Error(`seed: expected a whole number from 0 to 2^53 - 1, not ${seed}`);
  }
  return { hash_mb, seed };
}

/** @type {typeof Fivefold.default} */
async function createEngine({ onLine = () => {}, ...options } = {}) {
  const settings = settingsOf(options);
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
      listeners.set(id, ({ progress, answer, error }) => {
        if (progress !== undefined) {
          if (!signal?.aborted) onProgress?.(progress);
          return;
        }
        listeners.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (signal?.aborted) reject(signal.reason);
        else if (error !== undefined) reject(new Error(error));
        else resolve(answer);
      });
    });
  }

  /**
   * @param {string} name
   * @param {object} request
   * @param {Fivefold.JobOptions<any> & {asBlob?: boolean}} [options]
   * @returns {Promise<any>}
   */
  async function run(name, request, options = {}) {
    if (ending) throw new Error(ending);
    options.signal?.throwIfAborted();
    /** @type {Blob[]} */
    const blobs = [];
    const json = jobText(name, request, blobs);
    const asBlob = name === "write" && options.asBlob;
    worker.postMessage({ job: { name, json, blobs, asBlob, id: ++lastId } });
    return outcomeOf(lastId, options);
  }

  /**
   * @param {string} name
   * @returns {(request?: object, options?: Fivefold.JobOptions<any>) => Promise<any>}
   */
  const caller = (name) => (request, options) => run(name, request ?? {}, options);

  /**
   * @param {Parameters<typeof withFile>[0]} input
   * @param {Parameters<typeof withFile>[1]} [request]
   * @param {Fivefold.JobOptions} [options]
   */
  async function read(input, request = {}, options = {}) {
    return run("read", withFile(input, request), options);
  }

  worker.postMessage({ start: { module: await compiledCore, settings } });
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
    season: caller("season"),
    threats: caller("threats"),
    solve: caller("solve"),
    puzzles: caller("puzzles"),
    judge: caller("judge"),
    hint: caller("hint"),
    explore: caller("explore"),
    diagram: caller("diagram"),
    levels: caller("levels"),
    defend: caller("defend"),
    advise: caller("advise"),
    bench: caller("bench"),
    memory: caller("memory"),
  };
}

/** @type {typeof Fivefold.createReferee} */
async function createReferee() {
  /** @type {Host} */
  const host = { onEvent: () => {}, pause: () => {}, wrap: (run) => run };
  const core = await startCore(await compiledCore, host, settingsOf({ hash_mb: 1 }));
  /**
   * @param {string} name
   * @returns {(request: object) => any}
   */
  const caller = (name) => (request) => {
    const { answer, error } = core.call(jobText(name, request));
    if (error !== undefined) throw new Error(error);
    return answer;
  };
  return {
    describe: caller("describe"),
    diagram: caller("diagram"),
    levels: () => caller("levels")({}),
    opening: caller("opening"),
    read: (text, request = {}) => caller("read")(withFile(text, request)),
  };
}
