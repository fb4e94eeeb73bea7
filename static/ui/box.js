/** One text box: turns its events into actions, and shows what the state says that it holds. */

import { EMPTY, isEmpty, isLarge } from "../state/input.js";
import { find } from "./dom.js";
import { toast } from "./toast.js";

/** @typedef {import("../state/input.js").Content} Content */

// A text area can hold this much, if the user asks for it and waits a moment.
const MOST_EDITABLE = 1_000_000;
const PREVIEW_BYTES = 1_000;

/** @param {string} text */
const printable = (text) => text.replace(/[^\P{C}\n\t]/gu, "\ufffd");

/** The text of a file, or null if it is not plain UTF-8. @param {Blob} file */
async function textOf(file) {
  const text = await file.text().catch(() => "\0");
  return /[\0\ufffd]/.test(text.slice(0, -1)) ? null : text;
}

export class Box {
  /** @type {Content} */
  #shown = EMPTY;
  /** Whether the edit under way leaves most of the text as it is. */
  #isAmending = false;
  #hint = "";

  /**
   * @param {string} side
   * @param {number} box
   * @param {import("../state/store.js").Store} store
   */
  constructor(side, box, store) {
    this.box = box;
    this.store = store;
    this.root = find(`#${side}-box`, HTMLElement);
    this.area = find("textarea", HTMLTextAreaElement, this.root);
    this.area.addEventListener("paste", (event) => this.#transfer(event, event.clipboardData));
    this.area.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) this.#transfer(event, event.dataTransfer);
    });
    this.area.addEventListener("copy", (event) => this.#copy(event));
    this.area.addEventListener("cut", (event) => this.#copy(event) && this.#type("", "all"));
    this.area.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    this.area.addEventListener("input", () => {
      this.#type(this.area.value, this.#isAmending ? "part" : "all");
      this.#isAmending = false;
    });
    // A box that a table has made needless shows once it has the focus. It goes only at the next
    // change, since going on blur would move the button that is being pressed.
    this.root.addEventListener("focusin", () => this.root.toggleAttribute("data-visited", true));
    const picker = find("[type=file]", HTMLInputElement, this.root);
    picker.addEventListener("change", () => {
      if (picker.files?.length) store.dispatch({ type: "open", box, files: [...picker.files] });
      picker.value = "";
    });
    find(".remove", HTMLElement, this.root).addEventListener("click", () => {
      store.dispatch({ type: "remove", box });
      this.area.focus();
    });
    find(".unfold", HTMLElement, this.root).addEventListener("click", () => this.#unfold());
  }

  /**
   * @param {string} text
   * @param {string} how
   */
  #type(text, how, isTyped = true) {
    if (this.#shown.file && isTyped) toast("The file was replaced. Undo brings it back.");
    this.store.dispatch({ type: "type", box: this.box, text, how, isTyped, at: performance.now() });
  }

  get #selectsAll() {
    const { value, selectionStart, selectionEnd } = this.area;
    return selectionEnd - selectionStart === value.length && !(this.#shown.head && !value);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #transfer(event, data) {
    const [text, files] = [data?.getData("text/plain"), [...(data?.files ?? [])]];
    if (text) this.#insert(event, text, true);
    else if (files.length) this.store.dispatch({ type: "open", box: this.box, files });
  }

  /** To select all of a large paste's end is to select the whole. @param {ClipboardEvent} event */
  #copy(event) {
    const { head, text } = this.#shown;
    if (!head || !this.#selectsAll) return false;
    event.clipboardData?.setData("text/plain", head + text);
    event.preventDefault();
    return true;
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    const { value, selectionStart, selectionEnd } = this.area;
    const removed = selectionEnd - selectionStart;
    const isMostly = 2 * removed > value.length && !this.#shown.head && removed > 1;
    this.#isAmending = !(this.#selectsAll || isMostly);
    if (event.data) this.#insert(event, event.data, false);
  }

  /**
   * The browser inserts the text, unless it replaces everything or is too large to lay out.
   * @param {Event} event
   * @param {string} text
   * @param {boolean} isPasted
   */
  #insert(event, text, isPasted) {
    const { value, selectionStart, selectionEnd } = this.area;
    // A pasted list takes an example's place. A single pasted label is an edit like any other.
    const isList = isPasted && /[\s,;|]/.test(text.trim());
    const replaces =
      (this.#selectsAll && (isPasted || isLarge(text))) || (isList && this.#shown.isExample);
    if (!replaces && !isLarge(text)) return;
    event.preventDefault();
    if (replaces) this.#type(text.replaceAll("\r\n", "\n"), "all", false);
    else this.#type(value.slice(0, selectionStart) + text + value.slice(selectionEnd), "large");
  }

  async #unfold() {
    const { head = "", text, file } = this.#shown;
    const isTooLarge = (file?.size ?? head.length) > MOST_EDITABLE;
    const whole = isTooLarge ? null : file ? await textOf(file) : head + text;
    if (whole === null) {
      const why = isTooLarge
        ? "is too large to edit here"
        : "is not plain UTF-8 text, so it cannot be edited here";
      return toast(`This ${why}. It is scored whole.`);
    }
    this.store.dispatch({ type: "unfold", box: this.box, text: whole.replaceAll("\r\n", "\n") });
    this.area.focus();
  }

  /**
   * @param {Content} content
   * @param {{label: string, hint: string}} field
   */
  render(content, { label, hint }) {
    find(".title", HTMLElement, this.root).textContent = label;
    this.root.toggleAttribute("data-visited", this.root.contains(document.activeElement));
    if (content === this.#shown && hint === this.#hint) return;
    const isNewHead = content.head !== this.#shown.head;
    [this.#shown, this.#hint] = [content, hint];
    const { text, head, file, isTyped } = content;
    if (this.area.value !== text) this.area.value = text;
    if (head && isNewHead) this.area.scrollTop = this.area.scrollHeight;
    this.area.placeholder = file ? "" : hint;
    const name = file ? printable(file.name) : head ? "Large paste: only its end is shown" : "";
    find(".name", HTMLElement, this.root).textContent = name;
    this.root.dataset.holds = file
      ? "file"
      : head
        ? "large"
        : isEmpty(content)
          ? "nothing"
          : isTyped
            ? "typed"
            : "pasted";
    // The preview is a placeholder, so it can never be edited or scored.
    if (file) {
      textOf(file.slice(0, PREVIEW_BYTES)).then((start) => {
        if (this.#shown === content)
          this.area.placeholder = printable(start?.replaceAll("\r", "") ?? "");
      });
    }
  }
}
