// Runs the WebAssembly core on this thread, through the four functions of fivefold.h.
// Workers get this file and worker.js alone, so it may use no name from engine.js.

/**
 * @typedef {object} CoreEvent It has one of these.
 * @property {string} [line] Of the protocol.
 * @property {unknown} [progress]
 * @property {unknown} [answer]
 * @property {string} [error]
 *
 * @typedef {object} Host
 * @property {(event: CoreEvent) => void} onEvent
 * @property {WebAssembly.ImportValue} pause Called during searches.
 * @property {(run: Function) => Function} wrap Prepares a function that may pause.
 *
 * @typedef {{hash_mb: number, seed: number}} Settings
 *
 * @typedef {object} Core
 * @property {(request: string) => CoreEvent} call From a request's JSON to its reply.
 * @property {(request: string) => Promise<CoreEvent>} callWithPauses
 * @property {() => void} stop
 * @property {() => number} memoryBytes
 */

/**
 * @param {WebAssembly.Module} module
 * @param {Host} host
 * @param {Settings} settings
 * @returns {Promise<Core>}
 */
async function startCore(module, host, settings) {
  const NOT_SUPPORTED = 52;
  const buffer = () => /** @type {WebAssembly.Memory} */ (exports.memory).buffer;

  /** @type {Record<string, WebAssembly.ImportValue>} */
  const provided = {
    pause: host.pause,
    /** @type {(start: number) => void} */
    output: (start) => host.onEvent(eventAt(start)),
    /** @type {(clock: number, precision: bigint, result: number) => number} */
    clock_time_get: (_clock, _precision, result) => {
      new DataView(buffer()).setBigUint64(
        result,
        BigInt(Math.round(performance.now() * 1e6)),
        true,
      );
      return 0;
    },
    environ_sizes_get: () => 0,
    environ_get: () => 0,
    emscripten_notify_memory_growth: () => 0,
    /** @type {(status: number) => never} */
    proc_exit: (status) => {
      throw new Error(`it ended with status ${status}`);
    },
  };
  // There are no files. Any other import that is missing makes the start fail.
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: space, name } of WebAssembly.Module.imports(module)) {
    const refuse = () => (space === "env" ? -NOT_SUPPORTED : NOT_SUPPORTED);
    const isForFiles = space.startsWith("wasi") || name.startsWith("__syscall_");
    imports[space] = { ...imports[space], [name]: provided[name] ?? (isForFiles ? refuse : NaN) };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  const functions = /** @type {Record<string, Function>} */ (exports);

  /**
   * @param {number} start
   * @returns {CoreEvent}
   */
  function eventAt(start) {
    const rest = new Uint8Array(buffer(), start);
    return JSON.parse(new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))));
  }

  /**
   * @param {string} text
   * @returns {number} Where it now lies as a C string, which the caller must free.
   */
  function handOver(text) {
    const bytes = new TextEncoder().encode(text);
    const start = functions.malloc(bytes.length + 1);
    if (start === 0) throw new Error("out of memory");
    const room = new Uint8Array(buffer(), start, bytes.length + 1);
    room.set(bytes);
    room[bytes.length] = 0;
    return start;
  }

  /**
   * @param {number} request
   * @param {number} reply
   */
  function finish(request, reply) {
    functions.free(request);
    return eventAt(reply);
  }

  functions._initialize();
  const settingsText = handOver(JSON.stringify(settings));
  const engine = functions.fivefold_open(settingsText, 0, 0);
  functions.free(settingsText);
  if (engine === 0) throw new Error("out of memory");
  const pausingCall = host.wrap(functions.fivefold_call);
  return {
    call: (text) => {
      const request = handOver(text);
      return finish(request, functions.fivefold_call(engine, request));
    },
    callWithPauses: async (text) => {
      const request = handOver(text);
      return finish(request, await pausingCall(engine, request));
    },
    stop: () => functions.fivefold_stop(engine),
    memoryBytes: () => buffer().byteLength,
  };
}

/**
 * @param {Uint8Array & {toBase64?: () => string}} bytes
 * @returns {string}
 */
function base64Of(bytes) {
  // Node 20 and browsers before 2025 lack it. The loop holds up a page on a large file.
  if (bytes.toBase64) return bytes.toBase64();
  const PIECE = 8192; // a function takes only so many arguments
  let letters = "";
  for (let i = 0; i < bytes.length; i += PIECE) {
    letters += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + PIECE));
  }
  return btoa(letters);
}
