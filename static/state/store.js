/** Holds the history of the input and what is open in the views, and tells who wants to know. */

import { act, starting } from "./history.js";
import { initial, sheetOf } from "./input.js";

/** @typedef {Record<string, string>} View */

// These stay as they are while the input is edited. The rest of the view is of one result.
const LASTING = ["width", "tab", "chart", "hide", "search"];
// These outlast even a new input.
const PERMANENT = ["width", "chart"];

export class Store {
  /** @type {View} */
  view = {};
  /** @type {((isInputChanged: boolean) => void)[]} */
  #listeners = [];

  /** @param {import("./input.js").Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.history = starting(initial(rules));
  }

  get input() {
    return this.history.present;
  }

  get sheet() {
    return sheetOf(this.input);
  }

  /** @param {(isInputChanged: boolean) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {import("./input.js").Action} action
   * @param {Record<string, string | null>} [shown] Changes to the view that go with it.
   */
  dispatch(action, shown = {}) {
    const [before, { exercise, tab }] = [this.input, this.sheet.example ?? {}];
    this.history = act(this.history, action, this.rules);
    if (this.input === before) return;
    const { example } = this.sheet;
    const isAnother =
      ["example", "open", "mode"].includes(action.type) || exercise !== example?.exercise;
    // The answer stays hidden while a teacher tries other inputs, but not after an exercise.
    const isHiding = this.view.hide === "yes" && !exercise && !example?.exercise;
    const kept = isAnother ? [...PERMANENT, ...(isHiding ? ["hide"] : [])] : LASTING;
    this.view = Object.fromEntries(Object.entries(this.view).filter(([key]) => kept.includes(key)));
    this.#show(
      { ...(example?.tab && (isAnother || !tab) ? { tab: example.tab } : {}), ...shown },
      true,
    );
  }

  /** @param {Record<string, string | null>} changes Null removes one. */
  show(changes) {
    this.#show(changes, false);
  }

  /**
   * @param {Record<string, string | null>} changes
   * @param {boolean} isInputChanged
   */
  #show(changes, isInputChanged) {
    const entries = Object.entries({ ...this.view, ...changes });
    this.view = /** @type {View} */ (
      Object.fromEntries(entries.filter(([, value]) => value !== null))
    );
    for (const listener of this.#listeners) listener(isInputChanged);
  }
}
