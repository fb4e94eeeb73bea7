/** Keeps the result in step with the input. The latest input always wins. */

import { find, on } from "./dom.js";
import { Engine, Silent, Stopped } from "./engine.js";
import { patch } from "./render.js";

/** @typedef {import("./engine.js").Reply} Reply */
/** @typedef {import("./engine.js").Content} Content */

// Reading input that has been replaced is abandoned after about the time that a restart takes.
const ABANDON_AFTER = 800;
const FRAME = 25;
const EXTRAS_AFTER = 120;
const ANNOUNCE_AFTER = 700;
// WebAssembly memory never shrinks, so a worker that grew past this is replaced when it can be.
const ROOMY_HEAP = 200e6;

/** @param {Content[]} contents */
const sizeOf = (contents) =>
  contents.reduce((sum, each) => sum + (typeof each === "string" ? each.length : each.size), 0);

export class Scorer {
  #result = find("#result", HTMLElement);
  #engine = this.#newEngine();
  #dirty = true;
  #running = false;
  #wake = () => {};
  #abandoning = 0;
  #announcing = 0;
  #edited = false;

  /** @param {import("./inputs.js").Inputs} inputs */
  constructor(inputs) {
    this.inputs = inputs;
    on("click", "#cancel", () => {
      this.#dirty = false;
      this.#engine.stop();
      this.#interrupted("empty", "Cancelled. Your input is still here.");
      find("#retry", HTMLElement).focus();
    });
    on("click", "#retry", () => this.update());
    this.#run();
  }

  #newEngine() {
    return new Engine((activity, share) => this.#showActivity(`${activity}…`, share));
  }

  /** Call on every change of input. */
  update() {
    this.#dirty = this.#edited = true;
    this.#result.toggleAttribute("data-stale", true);
    if (this.#result.dataset.state !== "starting") this.#result.dataset.state = "working";
    clearTimeout(this.#announcing);
    const [engine, contents] = [this.#engine, this.inputs.contents];
    const replaced = Object.entries(engine.sent).some(
      ([side, old]) => old && old !== contents[side],
    );
    if (this.#running && replaced && engine.ready && !this.#abandoning) {
      this.#abandoning = window.setTimeout(() => this.#dirty && engine.stop(), ABANDON_AFTER);
    }
    this.#wake();
    if (!this.#running) this.#run();
  }

  /**
   * A request about the result on show. It has no reply once that result is out of date.
   * @param {Record<string, unknown>} request
   * @returns {Promise<Reply | null>}
   */
  async ask(request) {
    if (this.#result.dataset.state !== "done") return null;
    try {
      const reply = await this.#engine.ask(request);
      if (this.#dirty) return null;
      this.#show(reply);
      return reply;
    } catch (error) {
      this.#failed(/** @type {Error} */ (error));
      return null;
    }
  }

  async #run() {
    this.#running = true;
    // Two changes in one event, such as both files of a swap, make one request.
    await null;
    for (let silences = 0; this.#dirty; ) {
      try {
        await this.#score();
      } catch (error) {
        if (error instanceof Silent && !silences++) this.#dirty = true;
        else if (!this.#dirty || !this.#engine.ready) this.#failed(/** @type {Error} */ (error));
      }
    }
    this.#running = false;
  }

  async #score() {
    clearTimeout(this.#abandoning);
    this.#abandoning = 0;
    const shrunk =
      4 * sizeOf(Object.values(this.inputs.contents)) < sizeOf(Object.values(this.#engine.sent));
    if (this.#engine.heap > ROOMY_HEAP && shrunk) this.#engine.stop();
    if (this.#engine.stopped) this.#engine = this.#newEngine();
    const engine = this.#engine;
    if (!engine.ready) this.#showActivity("Starting Python…");
    await engine.started;
    this.#dirty = false;
    if (this.#result.dataset.state === "starting" && this.#edited)
      this.#result.dataset.state = "working";
    this.#showActivity("Scoring…");

    const fresh = Object.entries(this.inputs.contents).filter(
      ([side, now]) => engine.sent[side] !== now,
    );
    const changed = fresh.map(([side, now]) => [side, typeof now === "string" ? null : now.name]);
    const flags = { ...this.inputs.switches.flags, as: this.inputs.mode };
    const request = { kind: "score", changed: Object.fromEntries(changed), flags };
    let reply = await engine.ask(request, Object.fromEntries(fresh));
    const owed = reply.owed?.length;
    for (let step = 0; !this.#dirty; step++) {
      this.#show(reply);
      if (!reply.more) return;
      // The headline is painted before the sections are asked for, and the extras wait for a lull.
      if (step === 0 || step === owed) await this.#pause(step === owed ? EXTRAS_AFTER : FRAME);
      if (!this.#dirty) reply = await engine.ask({ kind: "continue" });
    }
  }

  /** New input ends the pause. @param {number} duration */
  #pause(duration) {
    return new Promise((wake) => {
      this.#wake = () => wake(undefined);
      setTimeout(wake, duration);
    });
  }

  /** @param {Reply} reply */
  #show({ state, slots = {}, owed = [], previews = {}, extras, announcement = "" }) {
    const focused = document.activeElement?.id;
    for (const id of [...owed, ...Object.keys(slots)]) {
      const slot = find(`#${id}`, HTMLElement);
      if (id in slots) patch(slot, slots[id]);
      // The opening example's sections came with the page, and are not out of date.
      slot.ariaBusy = id in slots || !this.#edited ? null : "true";
    }
    // A control that has moved is a new element, with the same id.
    if (focused && document.activeElement?.id !== focused)
      document.getElementById(focused)?.focus();
    for (const box of this.inputs.boxes) if (box.side in previews) box.preview(previews[box.side]);
    for (const bar of extras ? document.querySelectorAll("progress.extras") : []) {
      bar.setAttribute("value", extras);
    }
    if (!state) return;
    this.#result.dataset.state = state;
    this.#result.removeAttribute("data-stale");
    // One announcement when typing pauses, not one for every key.
    const announce = () => patch(find("#announcer", HTMLElement), [announcement]);
    if (this.#edited) this.#announcing = window.setTimeout(announce, ANNOUNCE_AFTER);
  }

  /**
   * @param {string} activity
   * @param {number} [share]
   */
  #showActivity(activity, share) {
    find("#activity", HTMLElement).textContent = activity;
    const bar = find("#progress", HTMLProgressElement);
    if (share) bar.value = share;
    else bar.removeAttribute("value");
  }

  /** @param {Error} error */
  #failed(error) {
    if (error instanceof Stopped) return;
    this.#dirty = false;
    this.#interrupted("error", error.message);
  }

  /**
   * @param {string} state
   * @param {string} message
   */
  #interrupted(state, message) {
    const slots = Object.fromEntries(
      [...document.querySelectorAll(".live[id], .summary")].map(({ id }) => [id, []]),
    );
    const retry = ["button", { type: "button", id: "retry" }, "Try again"];
    const box = [
      "div",
      { class: "refusal" },
      ["h2", {}, "No score"],
      ["p", { role: "alert" }, message],
      retry,
    ];
    this.#show({ state, slots: { ...slots, headline: [box] } });
  }
}
