/** Keeps the result in step with the input. The latest input always wins. */

import { Engine, Silent, Stopped, sizeOf } from "./engine.js";
import { requestFor } from "./request.js";

/** @typedef {import("./engine.js").Reply} Reply */
/**
 * - scoring: the worker is reading the input, or drawing a view.
 * - following: the score is on show, and the slower parts are coming in.
 * - resting: there is nothing to do, or the user has cancelled.
 * @typedef {"scoring" | "following" | "resting"} State
 */

// Work on input that has been replaced is abandoned after about the time that a restart takes.
const ABANDON_AFTER = 700;
const FRAME = 20;
// The slower parts wait for a lull in the typing.
const LULL = 120;
// WebAssembly memory never shrinks, so a worker that grew past this is replaced when it can be.
const ROOMY_HEAP = 200e6;

export class Scorer {
  /** @type {State} */
  #state = "resting";
  /** Whether the store has changed since the worker was last told. */
  #isBehind = false;
  /** How many exports or edits are under way. */
  #errands = 0;
  #engine = this.#newEngine();
  /** Settles when the result on show is the store's. @type {Promise<void>} */
  #caughtUp = Promise.resolve();
  /** @type {(() => void)[]} */
  #waiting = [];
  #wake = () => {};
  #abandoning = 0;

  /**
   * @param {import("../state/store.js").Store} store
   * @param {import("../ui/result.js").Result} result
   */
  constructor(store, result) {
    this.store = store;
    this.result = result;
    store.subscribe((isInputChanged) => this.update(isInputChanged));
    this.#catchUp();
  }

  #newEngine() {
    return new Engine((activity, share) => this.result.showActivity(`${activity}…`, share));
  }

  /** @param {boolean} isInputChanged */
  update(isInputChanged) {
    const engine = this.#engine;
    if (isInputChanged) {
      this.result.outdate();
      const { inputs } = requestFor(this.store);
      const isReplaced = Object.entries(engine.held).some(([id, old]) => old && !(id in inputs));
      const isBusy = this.#errands > 0 || (this.#state !== "resting" && isReplaced);
      if (isBusy && engine.state === "ready") {
        this.#abandoning ||= window.setTimeout(() => engine.stop(), ABANDON_AFTER);
      }
    }
    this.#catchUp();
  }

  /** Stops whatever is under way. After an export, the score comes back by itself. */
  cancel() {
    const wasErrand = this.#errands > 0 && this.result.isCurrent;
    this.#isBehind = false;
    this.#engine.stop();
    if (wasErrand) this.#catchUp();
    else this.result.interrupt("empty", "Cancelled. Your input is still here.");
  }

  /**
   * A request about the result on show. It has no reply if the input changes meanwhile.
   * @param {Record<string, unknown>} request
   * @param {string} [activity] What to say if it takes long.
   * @returns {Promise<Reply | null>}
   */
  async ask(request, activity) {
    const { input } = this.store;
    await this.#caughtUp;
    const engine = this.#engine;
    this.#errands++;
    this.result.setBusy(activity);
    try {
      await engine.complete();
      const reply = input === this.store.input ? await engine.ask(request) : null;
      return input === this.store.input ? reply : null;
    } catch (error) {
      this.#failed(/** @type {Error} */ (error));
      return null;
    } finally {
      if (!--this.#errands) this.result.setBusy();
    }
  }

  /**
   * The action that an edit comes to. Until it is known, the score on show counts as out of date.
   * @param {Record<string, unknown>} details
   * @returns {Promise<import("../state/input.js").Action | undefined>}
   */
  async actionFor(details) {
    this.result.setEditing(true);
    const reply = await this.ask({ kind: "edit", ...details });
    this.result.setEditing(false);
    return reply?.action;
  }

  #catchUp() {
    if (!this.#isBehind) {
      this.#isBehind = true;
      this.#caughtUp = new Promise((resolve) => this.#waiting.push(resolve));
    }
    this.#wake();
    if (this.#state === "resting") this.#run();
  }

  #release() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  async #run() {
    this.#state = "scoring";
    // Two changes in one event, such as two dropped files, make one request.
    await null;
    for (let silences = 0; this.#isBehind; ) {
      try {
        await this.#score();
      } catch (error) {
        if (error instanceof Silent && !silences++) this.#isBehind = true;
        else this.#failed(/** @type {Error} */ (error));
      }
    }
    this.#state = "resting";
    this.#release();
  }

  async #score() {
    this.#state = "scoring";
    const isShrunk = 4 * sizeOf(requestFor(this.store).inputs) < sizeOf(this.#engine.held);
    if (this.#engine.heap > ROOMY_HEAP && isShrunk) this.#engine.stop();
    if (this.#engine.state === "stopped") this.#engine = this.#newEngine();
    const engine = this.#engine;
    if (engine.state === "starting") this.result.showActivity("Starting Python…");
    await engine.started;
    if (!this.result.isFirst || this.store.history.past.length) await engine.complete();
    await engine.idle;
    clearTimeout(this.#abandoning);
    this.#abandoning = 0;
    if (engine.state === "stopped") return;
    this.#isBehind = false;
    this.result.begin();

    const { request, inputs } = requestFor(this.store);
    let reply = await engine.ask(request, inputs);
    const owed = reply.owed?.length ?? 0;
    for (let step = 0; !this.#isBehind; step++) {
      this.result.show(reply);
      this.#release();
      if (!reply.more) break;
      this.#state = "following";
      // The score is painted before the view is asked for.
      if (step <= owed) await this.#pause(step === owed ? LULL : FRAME);
      await engine.complete();
      if (!this.#isBehind) reply = await engine.ask({ kind: "continue" });
    }
    if (!this.#isBehind) await engine.warmUp();
  }

  /** A change ends the pause. @param {number} duration */
  #pause(duration) {
    return new Promise((wake) => {
      this.#wake = () => wake(undefined);
      setTimeout(wake, duration);
    });
  }

  /** @param {Error} error */
  #failed(error) {
    if (error instanceof Stopped) return;
    this.#isBehind = false;
    this.result.interrupt("error", error.message);
  }
}
