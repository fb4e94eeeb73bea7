/** Shows Python's replies: fills the slots, and keeps the state, the tab and the focus right. */

import { find } from "./dom.js";
import { patch } from "./render.js";

const ANNOUNCE_AFTER = 700;
// An export that ends sooner than this shows no progress.
const BUSY_AFTER = 250;

export class Result {
  #card = find("#result", HTMLElement);
  #main = find("main", HTMLElement);
  #announcing = 0;
  #announced = "";
  #waiting = 0;
  /** That of the latest reply. */
  #state = "starting";
  #isEditing = false;
  /** The control that opened the list of items, to which the focus goes back. */
  #opener = /** @type {Element | null} */ (null);
  /** Whether the page still shows the example that it was built with. */
  isFirst = true;
  /** Whether the result on show is that of the current input. */
  isCurrent = false;

  outdate() {
    this.isFirst = this.isCurrent = false;
    this.#main.toggleAttribute("data-stale", true);
    if (this.#card.dataset.state !== "starting") this.#card.dataset.state = "working";
    clearTimeout(this.#announcing);
  }

  /** @param {boolean} isEditing Whether Python is working out a change to the input. */
  setEditing(isEditing) {
    this.#isEditing = isEditing;
    if (this.isCurrent) this.#card.dataset.state = isEditing ? "working" : this.#state;
  }

  /** The worker has been asked. */
  begin() {
    if (!this.isCurrent && !this.isFirst) this.#card.dataset.state = "working";
    this.setBusy(this.isCurrent ? "Drawing…" : undefined);
    this.showActivity(this.isCurrent ? "Drawing…" : "Scoring…");
  }

  /** @param {import("../runtime/engine.js").Reply} reply */
  show({ state, slots = {}, owed = [], tab, tables, announcement = "" }) {
    const focused = document.activeElement;
    const wasListing = find("#items", HTMLElement).hasChildNodes();
    for (const id of [...owed, ...Object.keys(slots)]) {
      const slot = find(`#${id}`, HTMLElement);
      // A view that is owed stays as it is, faded, so that the page does not jump.
      if (!owed.includes(id)) patch(slot, slots[id]);
      if (owed.includes(id) && !this.isFirst) slot.setAttribute("aria-busy", "true");
      else slot.removeAttribute("aria-busy");
    }
    if (tab !== undefined) this.#showTab(tab);
    this.#keepFocus(focused, wasListing);
    if (!state) return;
    this.setBusy();
    this.#main.dataset.tables = tables?.boxes.join(" ") ?? "";
    this.#main.toggleAttribute("data-whole", Boolean(tables?.whole));
    this.#main.removeAttribute("data-stale");
    this.#state = state;
    this.#card.dataset.state = this.#isEditing ? "working" : state;
    // One announcement when typing pauses, not one for every key.
    const announcer = find("#announcer", HTMLElement);
    if (!this.isFirst && (!this.isCurrent || announcement !== this.#announced)) {
      clearTimeout(this.#announcing);
      announcer.replaceChildren();
      this.#announcing = window.setTimeout(() => announcer.append(announcement), ANNOUNCE_AFTER);
    }
    this.#announced = announcement;
    this.isCurrent = true;
  }

  /** @param {string} tab */
  #showTab(tab) {
    for (const panel of document.querySelectorAll("[role=tabpanel]")) {
      panel.toggleAttribute("hidden", panel.id !== tab);
    }
  }

  /**
   * @param {Element | null} focused
   * @param {boolean} wasListing
   */
  #keepFocus(focused, wasListing) {
    const isListing = find("#items", HTMLElement).hasChildNodes();
    /** @type {Element | null} */
    let next = null;
    if (isListing && !wasListing)
      [this.#opener, next] = [focused, find("#items-title", HTMLElement)];
    else if (focused && !(focused.isConnected && focused.getClientRects().length)) {
      // A control that has moved is a new element, with the same id.
      const twin = focused.id ? document.getElementById(focused.id) : null;
      const fallback = wasListing && !isListing ? this.#opener : null;
      next = twin?.getClientRects().length
        ? twin
        : (fallback ?? document.querySelector("[role=tab][tabindex='0']"));
    }
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  /**
   * @param {string} activity
   * @param {number} [share]
   */
  showActivity(activity, share) {
    find("#activity", HTMLElement).textContent = activity;
    const bar = find("#progress", HTMLProgressElement);
    if (share) bar.value = share;
    else bar.removeAttribute("value");
  }

  /** Shows progress and Cancel beside a score that stays valid. @param {string} [activity] */
  setBusy(activity) {
    clearTimeout(this.#waiting);
    this.#card.removeAttribute("data-busy");
    if (!activity) return;
    this.showActivity(activity);
    this.#waiting = window.setTimeout(
      () => this.#card.toggleAttribute("data-busy", true),
      BUSY_AFTER,
    );
  }

  /**
   * @param {string} state
   * @param {string} message
   */
  interrupt(state, message) {
    const slots = Object.fromEntries(
      [...document.querySelectorAll(".slot")].map(({ id }) => [id, []]),
    );
    const retry = ["button", { type: "button", id: "retry" }, "Try again"];
    const box = [
      "div",
      { class: "refusal" },
      ["h2", {}, "No score"],
      ["p", { role: "alert" }, message],
      retry,
    ];
    this.#isEditing = false;
    this.show({ state, tab: "", slots: { ...slots, headline: [box] } });
    this.isCurrent = false;
  }
}
