/** One label box. It holds typed text, or in its place a file or a large paste. */

import { find } from "./dom.js";

/** @typedef {import("./engine.js").Content} Content */

// A text area takes seconds to lay out much more than this.
const MOST_CHARACTERS = 60_000;
const MOST_LINES = 3_000;
const PREVIEW_LINES = 12;

/** @param {string} text */
const isLarge = (text) => text.length > MOST_CHARACTERS || text.split("\n").length > MOST_LINES;

export class Box {
  /** @type {Content | null} */
  #held = null;
  #hint = "";
  /** Whether the edit under way leaves most of the text as it is. */
  #amending = false;
  /** Whether the text is an example's, and was never typed in. */
  isExample = false;

  /**
   * @param {string} side
   * @param {(box: Box) => void} beforeReplace
   * @param {(box: Box, replaced: boolean) => void} afterEdit
   */
  constructor(side, beforeReplace, afterEdit) {
    const root = find(`#${side}-box`, HTMLElement);
    const picker = find("[type=file]", HTMLInputElement, root);
    this.side = side;
    this.area = find("textarea", HTMLTextAreaElement, root);
    this.note = find(".held", HTMLElement, root);

    /** @param {Content} content */
    const replace = (content) => {
      beforeReplace(this);
      this.content = content;
      afterEdit(this, true);
    };
    /**
     * @param {Event} event
     * @param {string} text
     */
    const intercept = (event, text) => {
      const { value, selectionStart, selectionEnd } = this.area;
      const whole = this.#held !== null || selectionEnd - selectionStart === value.length;
      // A pasted list takes an example's place. A single pasted label is an edit like any other.
      const overExample =
        this.isExample && event.type !== "beforeinput" && /[\s,;|]/.test(text.trim());
      if (overExample || isLarge(text)) {
        event.preventDefault();
        const spliced = () => value.slice(0, selectionStart) + text + value.slice(selectionEnd);
        replace(whole || overExample ? text : spliced());
      } else if (event.type === "beforeinput") {
        this.#amending = !whole && 2 * (selectionEnd - selectionStart + text.length) < value.length;
        if (whole || 2 * (selectionEnd - selectionStart) > value.length) beforeReplace(this);
      }
    };

    this.area.addEventListener("paste", (event) => {
      const [text, file] = [
        event.clipboardData?.getData("text/plain"),
        event.clipboardData?.files[0],
      ];
      if (text) intercept(event, text);
      else if (file) replace(file);
    });
    this.area.addEventListener("beforeinput", (event) => intercept(event, event.data ?? ""));
    this.area.addEventListener("input", () => {
      this.#hold(null);
      afterEdit(this, !this.#amending);
      this.#amending = false;
    });
    root.addEventListener("drop", (event) => {
      const [text, file] = [
        event.dataTransfer?.getData("text/plain"),
        event.dataTransfer?.files[0],
      ];
      if (file) replace(file);
      else if (text) intercept(event, text);
    });
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) replace(picker.files[0]);
      picker.value = "";
    });
    find("button", HTMLElement, this.note).addEventListener("click", () => {
      replace("");
      this.area.focus();
    });
  }

  /** @returns {Content} */
  get content() {
    return this.#held ?? this.area.value;
  }

  set content(content) {
    const fits = typeof content === "string" && !isLarge(content);
    this.area.value = fits ? content : "";
    this.#hold(fits ? null : content);
  }

  /** @param {string} text */
  set hint(text) {
    this.#hint = text;
    if (this.#held === null) this.area.placeholder = text;
  }

  /** The preview is a placeholder, so it can never be edited or scored. @param {string} text */
  preview(text) {
    if (this.#held !== null) this.area.placeholder = text;
  }

  /** @param {Content | null} content */
  #hold(content) {
    this.isExample = false;
    this.#held = content;
    this.note.hidden = content === null;
    this.area.placeholder = content === null ? this.#hint : "";
    if (typeof content === "string") {
      this.preview(content.slice(0, 2_000).split(/\r?\n/, PREVIEW_LINES).join("\n"));
    }
    const name =
      content instanceof File ? content.name.replace(/\p{C}/gu, "\ufffd") : "Large paste";
    find("span", HTMLElement, this.note).textContent = content === null ? "" : name;
  }
}
