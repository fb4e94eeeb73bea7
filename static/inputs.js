/** Everything that the user has entered: the mode, the boxes, the counts and the switches. */

import { Box } from "./box.js";
import { find, on } from "./dom.js";

/** @typedef {import("./engine.js").Content} Content */
/** @typedef {{mode: string, boxes: Content[], counts: string[], flags: Record<string, string>}} Snapshot */
/** @typedef {{mode: string, boxes?: string[], counts?: string[], lesson: string}} Example */

/** @type {Record<string, string[]>} */
const HINTS = {
  labels: [
    "Paste, type or drop labels, or a table with both columns",
    "Paste, type or drop labels",
  ],
  contingency: ["3 1 0\n0 2 2", ""],
  pairs: ["", ""],
  linkage: ["A linkage or merge matrix, or flat labels", "A linkage or merge matrix"],
};

export class Inputs {
  /** @type {Record<string, string>} */
  flags = {};
  /** @type {Snapshot | null} */
  #previous = null;
  /** @type {Record<string, Example>} */
  #examples = JSON.parse(find("#example-data", HTMLElement).textContent ?? "");
  #menu = find("#examples", HTMLSelectElement);
  #undo = find("#undo", HTMLElement);
  #counts = ["tp", "fp", "fn", "tn"].map((id) => find(`#${id}`, HTMLInputElement));
  #countsAreExample = false;
  #main = find("main", HTMLElement);

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.boxes = ["reference", "predicted"].map(
      (side) => new Box(side, this.#beforeEdit.bind(this), this.#afterEdit.bind(this)),
    );
    for (const box of this.boxes) box.isExample = box.content === box.area.defaultValue;
    this.#setMode("labels");
    on("change", "[name=mode]", (radio) => this.#switchMode(radio.getAttribute("value") ?? ""));
    on("change", "#examples", () => this.showExample(this.#menu.value));
    on("input", "#counts", () => {
      this.#countsAreExample = false;
      this.#edited();
    });
    on("click", "#swap", () => this.#swap());
    on("click", "#clear", () => this.#clear());
    on("click", "#undo", () => this.#restore());
  }

  get mode() {
    return this.#main.dataset.mode ?? "";
  }

  /** What Python is to read for each side. @returns {Record<string, Content>} */
  get contents() {
    const [reference, predicted] = this.boxes.map((box) => box.content);
    if (this.mode !== "pairs") {
      return { reference, predicted: this.mode === "contingency" ? "" : predicted };
    }
    const counts = Object.fromEntries(this.#counts.map(({ id, value }) => [id, value]));
    return { reference: JSON.stringify(counts), predicted: "" };
  }

  /**
   * @param {string} flag
   * @param {string} value
   */
  setFlag(flag, value) {
    this.flags[flag] = value;
    this.changed();
  }

  /**
   * Write one side anew, after an item was moved in the picture.
   * @param {number} side
   * @param {string} text
   */
  rewrite(side, text) {
    const before = this.#snapshot();
    this.boxes[side].content = text;
    for (const flag of ["separator", "layout", "header"])
      delete this.flags[`${this.boxes[side].side}-${flag}`];
    this.#edited(before);
  }

  /** On a slow link, a box can be typed in before this script has arrived. */
  typedEarly() {
    for (const box of this.boxes) if (box.isExample) box.content = "";
    this.#edited();
  }

  /** @param {string} name */
  showExample(name) {
    if (!Object.hasOwn(this.#examples, name)) return;
    const { mode, boxes, counts, lesson } = this.#examples[name];
    const before = this.#holdsOwnInput(mode) ? this.#snapshot() : this.#previous;
    this.#setMode(mode);
    this.#fill(boxes, counts);
    for (const box of boxes ? this.boxes : []) box.isExample = true;
    if (counts) this.#countsAreExample = true;
    this.flags = {};
    this.#edited(before);
    this.#menu.value = name;
    const link = Object.assign(document.createElement("a"), { href: `#example=${name}` });
    link.append("Link to this example");
    find("#lesson", HTMLElement).replaceChildren(`${lesson} `, link);
  }

  /** @param {string} mode */
  #holdsOwnInput(mode) {
    if (mode === "pairs") return !this.#countsAreExample && this.#counts.some(({ value }) => value);
    return this.boxes.some((box) => box.content && !box.isExample);
  }

  /** The user's own input stays, to be read in the new way. @param {string} mode */
  #switchMode(mode) {
    if (this.#holdsOwnInput(mode)) {
      this.#setMode(mode);
      this.flags = {};
      this.#edited(this.#previous);
    } else {
      this.showExample(
        Object.keys(this.#examples).find((n) => this.#examples[n].mode === mode) ?? "",
      );
    }
  }

  /** @param {string} mode */
  #setMode(mode) {
    this.#main.dataset.mode = mode;
    find(`[name=mode][value=${mode}]`, HTMLInputElement).checked = true;
    for (const [index, box] of this.boxes.entries()) box.hint = HINTS[mode][index];
  }

  /**
   * @param {Box} box
   * @param {boolean} replacing
   */
  #beforeEdit(box, replacing) {
    const held = box.content !== box.area.value;
    this.#replaced = replacing && held ? this.#snapshot() : null;
    // Nobody means to score their own labels against the other half of an example.
    const other = this.#other(box);
    if (replacing && other.isExample) other.content = "";
  }

  /** @type {Snapshot | null} */
  #replaced = null;

  /** A switch was set for the input as it was, so only the other input's own switches stay. @param {Box} box */
  #afterEdit(box) {
    const other = this.#other(box);
    const kept = Object.entries(this.flags).filter(
      ([flag]) => other.content && flag.startsWith(other.side),
    );
    this.flags = Object.fromEntries(kept);
    this.#edited(this.#replaced);
  }

  /** @param {Box} box */
  #other(box) {
    return this.boxes[1 - this.boxes.indexOf(box)];
  }

  #swap() {
    const [reference, predicted] = this.boxes;
    /** @param {Box} box */
    const column = (box) => document.querySelector(`#option-${box.side}-column`);
    const [first, second] = [column(reference), column(predicted)];
    if (this.mode === "pairs") {
      const [, fp, fn] = this.#counts;
      [fp.value, fn.value] = [fn.value, fp.value];
    } else if (
      !predicted.content &&
      first instanceof HTMLSelectElement &&
      second instanceof HTMLSelectElement
    ) {
      Object.assign(this.flags, {
        "reference-column": second.value,
        "predicted-column": first.value,
      });
    } else {
      const examples = [predicted.isExample, reference.isExample];
      this.#fill([predicted.content, reference.content]);
      [reference.isExample, predicted.isExample] = examples;
      /** @param {string} side */
      const opposite = (side) => (side === "reference" ? "predicted" : "reference");
      const flags = Object.entries(this.flags);
      this.flags = Object.fromEntries(
        flags.map(([f, v]) => [f.replace(/^(reference|predicted)/, opposite), v]),
      );
    }
    this.#edited();
  }

  #clear() {
    const before = this.#holdsOwnInput(this.mode) ? this.#snapshot() : this.#previous;
    if (this.mode === "pairs") this.#fill(undefined, ["", "", "", ""]);
    else this.#fill(["", ""]);
    this.flags = {};
    this.#edited(before);
    (this.mode === "pairs" ? this.#counts[0] : this.boxes[0].area).focus();
  }

  /** @returns {Snapshot} */
  #snapshot() {
    const [boxes, counts] = [
      this.boxes.map((box) => box.content),
      this.#counts.map((c) => c.value),
    ];
    return { mode: this.mode, boxes, counts, flags: { ...this.flags } };
  }

  #restore() {
    if (!this.#previous) return;
    const { mode, boxes, counts, flags } = this.#previous;
    this.#setMode(mode);
    this.#fill(boxes, counts);
    this.flags = flags;
    this.#edited();
    find("#clear", HTMLElement).focus();
  }

  /**
   * @param {Content[]} [boxes]
   * @param {string[]} [counts]
   */
  #fill(boxes, counts) {
    for (const [index, content] of boxes?.entries() ?? []) this.boxes[index].content = content;
    for (const [index, value] of counts?.entries() ?? []) this.#counts[index].value = value;
    if (counts) this.#countsAreExample = false;
  }

  /** @param {Snapshot | null} undoTo */
  #edited(undoTo = null) {
    this.#previous = undoTo;
    this.#undo.hidden = !undoTo;
    this.#menu.value = "";
    find("#lesson", HTMLElement).replaceChildren();
    this.changed();
  }
}
