/** The page's end of the worker: one request at a time, and a fresh worker when one is lost. */

import { DAMAGED, unpacked } from "./payload.js";

/** @typedef {string | File} Content */
/** @typedef {Record<string, any>} Reply */

const START_PATIENCE = 90_000;
const UNSUPPORTED =
  "This browser cannot run the calculator, which needs WebAssembly and workers. " +
  "Use a current Chrome, Edge, Firefox or Safari.";
const STOPPED = "The calculator stopped unexpectedly. Your input is still here.";
const NO_MEMORY =
  "The browser ran out of memory. Keep only the label columns, or use a count column.";
const UNREADABLE = "A file was moved or changed after it was chosen. Open it again.";
/** @type {Record<string, string>} */
const FAULTS = {
  MemoryError: NO_MEMORY,
  RangeError: NO_MEMORY,
  NotReadableError: UNREADABLE,
  NotFoundError: UNREADABLE,
};

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** The page itself stopped the worker, so nothing went wrong. */
export class Stopped extends Error {}

/** The worker fell silent, which a fresh one may well cure. */
export class Silent extends Error {}

export class Engine {
  /** The inputs that Python holds, so that they are sent only when they change. */
  sent = /** @type {Record<string, Content>} */ ({});
  heap = 0;
  ready = false;
  stopped = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {PromiseWithResolvers<Reply> | undefined} */
  #pending;
  /** @type {Error | undefined} */
  #failure;
  #started = deferred();
  #watchdog = 0;
  #onProgress;

  /** @param {(activity: string, share?: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
    this.#start().catch((error) => {
      this.stop(new Error(error.message === DAMAGED ? DAMAGED : UNSUPPORTED));
    });
  }

  async #start() {
    if (!(self.WebAssembly && self.DecompressionStream && Promise.withResolvers)) throw new Error();
    // Compiling here overlaps the worker's start, and a later worker gets the optimised code.
    compiled ??= unpacked("wasm").then(WebAssembly.compile);
    compiled.catch(() => {});
    const url = URL.createObjectURL(
      new Blob([await unpacked("worker")], { type: "text/javascript" }),
    );
    if (this.stopped) return;
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.stop(new Error(this.ready ? STOPPED : UNSUPPORTED));
    this.#worker = worker;
    /** @param {string} part */
    const send = async (part) => {
      const content = await unpacked(part);
      worker.postMessage({ part, content }, [content]);
    };
    const stdlib = send("stdlib");
    stdlib.catch(() => {});
    worker.postMessage({ part: "wasm", content: await compiled });
    await stdlib;
    await send("packages");
    URL.revokeObjectURL(url);
    if (!this.ready) this.#expect(START_PATIENCE, new Error(UNSUPPORTED));
  }

  /** @param {Record<string, any>} message */
  #receive({ ready, unsupported, progress, fault, reply, heap }) {
    if (unsupported) return this.stop(new Error(UNSUPPORTED));
    if (fault) return this.#fault(fault);
    if (progress) this.#onProgress(progress.activity, progress.share);
    if (ready) {
      this.ready = true;
      this.#started.resolve(undefined);
    }
    clearTimeout(this.#watchdog);
    if (reply) {
      this.heap = heap;
      this.#pending?.resolve(JSON.parse(reply));
    } else if (progress) this.#watch();
  }

  /** @param {string} name */
  #fault(name) {
    this.stop(new Error(FAULTS[name] ?? STOPPED));
  }

  /** A killed worker raises no event, so silence is the only sign. */
  #watch() {
    const small = Object.values(this.sent).every(
      (each) => typeof each === "string" && each.length < 1e5,
    );
    this.#expect(small ? 5_000 : 60_000, new Silent(STOPPED));
  }

  /**
   * @param {number} patience
   * @param {Error} error
   */
  #expect(patience, error) {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.stop(error), patience);
  }

  /** Resolves once Python is up. */
  get started() {
    return this.#started.promise;
  }

  /**
   * @param {Record<string, unknown>} request
   * @param {Record<string, Content>} inputs
   * @returns {Promise<Reply>}
   */
  ask(request, inputs = {}) {
    Object.assign(this.sent, inputs);
    const reply = this.#queue.then(async () => {
      await this.started;
      const read = await readFiles(inputs).catch(({ name }) => this.#fault(name));
      if (this.#failure) throw this.#failure;
      this.#pending = deferred();
      const buffers = Object.values(read ?? {}).filter((each) => typeof each !== "string");
      this.#worker?.postMessage({ request, inputs: read }, buffers);
      this.#watch();
      return this.#pending.promise;
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** @param {Error} reason */
  stop(reason = new Stopped()) {
    this.stopped = true;
    this.#failure ??= reason;
    clearTimeout(this.#watchdog);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#started.reject(reason);
    this.#pending?.reject(reason);
  }
}

/**
 * On a page opened from disk, WebKit does not let a worker read a File.
 * @param {Record<string, Content>} inputs
 * @returns {Promise<Record<string, string | ArrayBuffer>>}
 */
async function readFiles(inputs) {
  const entries = Object.entries(inputs).map(async ([side, content]) => [
    side,
    // Of a file past the limit, one byte more is enough for Python to refuse it.
    typeof content === "string" ? content : await content.slice(0, MOST_BYTES + 1).arrayBuffer(),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** @returns {PromiseWithResolvers<any>} */
function deferred() {
  /** @type {any} */
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  result.promise.catch(() => {});
  return result;
}
