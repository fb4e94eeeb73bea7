/** The page's end of the worker: one request at a time, and word when the worker is lost. */

import { deferred } from "./deferred.js";
import { DAMAGED, latePackages, unpacked } from "./payload.js";

/** @typedef {Record<string, any>} Reply */
/** @typedef {Record<string, string | File>} Inputs By their ids. */

const START_PATIENCE = 90_000;
const [SMALL_PATIENCE, LARGE_PATIENCE, SMALL_INPUT] = [8_000, 60_000, 100_000];
const UNSUPPORTED =
  "This browser cannot run the calculator, which needs WebAssembly and workers. " +
  "Use a current Chrome, Edge, Firefox or Safari.";
const STOPPED = "The calculator stopped unexpectedly. Your input is still here.";
const NO_MEMORY =
  "The browser ran out of memory. Keep only the label columns, or use a count column.";
const UNREADABLE = "A file was moved or changed after it was chosen. Open it again.";
// WebAssembly traps where a library aborts, as the Parquet reader does on some damage.
const ABORTED =
  "A reader stopped, so a file is probably damaged. Get a whole copy, or save it again.";
/** @type {Record<string, string>} */
const FAULTS = { MemoryError: NO_MEMORY, RangeError: NO_MEMORY, RuntimeError: ABORTED };

/** From the first worker, so that a later one gets the optimised code. @type {unknown} */
let compiled;

/** The page itself stopped the worker, so nothing went wrong. */
export class Stopped extends Error {}

/** The worker fell silent, which a fresh one may well cure. */
export class Silent extends Error {}

/** @param {Inputs} inputs */
export const sizeOf = (inputs) =>
  Object.values(inputs).reduce(
    (sum, each) => sum + (typeof each === "string" ? each.length : each.size),
    0,
  );

export class Engine {
  /** @type {"starting" | "ready" | "stopped"} */
  state = "starting";
  /** The inputs that the worker holds, so that each is sent once. @type {Inputs} */
  held = {};
  heap = 0;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {ReturnType<typeof deferred> | undefined} */
  #pending;
  /** Rejects when the worker is stopped. */
  #life = deferred();
  #started = deferred();
  /** @type {Promise<void> | undefined} */
  #completed;
  /** @type {Promise<Reply> | undefined} */
  #warmed;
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
    if (!(self.WebAssembly && self.DecompressionStream)) throw new Error();
    const script = new Blob([await unpacked("worker")], { type: "text/javascript" });
    if (this.state === "stopped") return;
    const url = URL.createObjectURL(script);
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.stop(new Error(this.state === "ready" ? STOPPED : UNSUPPORTED));
    this.#worker = worker;
    /** @param {string} part */
    const send = async (part) => {
      const content = await unpacked(part);
      worker.postMessage({ part, content }, [content]);
    };
    if (compiled) worker.postMessage({ part: "wasm", content: compiled });
    else await send("wasm");
    await send("stdlib");
    await send("packages");
    URL.revokeObjectURL(url);
    if (this.state === "starting") this.#expect(START_PATIENCE, new Error(UNSUPPORTED));
  }

  /** @param {Record<string, any>} message */
  #receive({ ready, unsupported, progress, fault, unreadable, reply, heap }) {
    if (unsupported) return this.stop(new Error(UNSUPPORTED));
    if (fault) return this.stop(new Error(FAULTS[fault] ?? STOPPED));
    clearTimeout(this.#watchdog);
    if (ready) {
      this.state = "ready";
      compiled = ready.module;
      this.#started.resolve();
    } else if (progress) {
      this.#onProgress(progress.activity, progress.share);
      this.#watch();
    } else {
      this.heap = heap ?? this.heap;
      this.#pending?.resolve(unreadable ? null : JSON.parse(reply));
    }
  }

  /** A killed worker raises no event, so silence is the only sign. */
  #watch() {
    const isSmall = Object.values(this.held).every(
      (each) => typeof each === "string" && each.length < SMALL_INPUT,
    );
    this.#expect(isSmall ? SMALL_PATIENCE : LARGE_PATIENCE, new Silent(STOPPED));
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
    return this.state === "stopped" ? this.#life.promise : this.#started.promise;
  }

  /** Resolves once every request so far is answered, or the worker is stopped. */
  get idle() {
    return this.#queue;
  }

  /** Once, loads what the first file will need. */
  async warmUp() {
    await this.complete();
    this.#warmed ??= this.ask({ kind: "warm_up" });
    await this.#warmed;
  }

  /** Sends the packages at the end of the file, which the first result does not wait for. */
  complete() {
    this.#completed ??= latePackages().then(
      (packages) => this.#worker?.postMessage({ packages }),
      (error) => {
        this.stop(error);
        throw error;
      },
    );
    return this.#completed;
  }

  /**
   * @param {Record<string, unknown>} request
   * @param {Inputs} [inputs] All that the request is about.
   * @returns {Promise<Reply>}
   */
  ask(request, inputs) {
    const fresh = Object.fromEntries(
      Object.entries(inputs ?? {}).filter(([id]) => !(id in this.held)),
    );
    this.held = inputs ?? this.held;
    const reply = this.#queue.then(async () => {
      await this.started;
      // On a page opened from disk, WebKit does not let a worker read a File.
      const answer =
        (await this.#post(request, fresh)) ?? (await this.#post(request, await this.#read(fresh)));
      return /** @type {Reply} */ (answer);
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /**
   * @param {Record<string, unknown>} request
   * @param {Record<string, string | File | ArrayBuffer>} inputs
   * @returns {Promise<Reply | null>}
   */
  #post(request, inputs) {
    if (this.state === "stopped") return this.#life.promise;
    this.#pending = deferred();
    const buffers = Object.values(inputs).filter((each) => each instanceof ArrayBuffer);
    this.#worker?.postMessage({ request, inputs }, buffers);
    this.#watch();
    return this.#pending.promise;
  }

  /** @param {Inputs} inputs */
  async #read(inputs) {
    const entries = Object.entries(inputs).map(async ([id, content]) => [
      id,
      typeof content === "string" ? content : await content.slice(0, MOST_BYTES).arrayBuffer(),
    ]);
    return Promise.all(entries).then(Object.fromEntries, () => this.stop(new Error(UNREADABLE)));
  }

  /** @param {Error} reason */
  stop(reason = new Stopped()) {
    this.state = "stopped";
    clearTimeout(this.#watchdog);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    for (const each of [this.#life, this.#started, this.#pending]) each?.reject(reason);
  }
}
