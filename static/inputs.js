/** Everything that the user has entered: the mode, the boxes, the counts and the switches. */

import { Box } from "./box.js";
import { find, on } from "./dom.js";
import { Switches } from "./switches.js";

/** @typedef {import("./engine.js").Content} Content */
/**
 * @typedef {object} Snapshot
 * @property {string} mode
 * @property {Content[]} boxes
 * @property {boolean[]} examples
 * @property {string[]} counts
 * @property {boolean} own
 * @property {Switches} switches
 */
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
  switches = new Switches("labels");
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
      (side) => new Box(side, this.#beforeReplace.bind(this), this.#afterEdit.bind(this)),
    );
    for (const box of this.boxes) box.isExample = box.content === box.area.defaultValue;
    this.#setMode("labels");
    on("change", "[name=mode]", (radio) => this.#switchMode(radio.getAttribute("value") ?? ""));
    on("change", "#examples", () => this.showExample(this.#menu.value));
    on("input", "#counts input", ({ id }) => {
      // TN is optional, so the example's would otherwise be scored with the user's counts.
      if (this.#countsAreExample && id !== "tn") this.#counts[3].value = "";
      this.#countsAreExample = false;
      this.#edited();
    });
    on("click", "#reset", () => {
      this.switches = new Switches(this.mode);
      this.changed();
      this.boxes[0].area.focus();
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
    this.switches.set(flag, value);
    this.changed();
  }

  /**
   * Write one side anew, after an item was moved in the picture.
   * @param {number} side
   * @param {string} text
   */
  rewrite(side, text) {
    const box = this.boxes[side];
    const { isExample } = box;
    if (this.#holdsOwnInput(this.mode) || !this.#previous?.own) this.#previous = this.#snapshot();
    Object.assign(box, { content: text, isExample });
    this.switches.forgetLayout(box.side);
    this.#edited();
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
    this.#keepForUndo(mode);
    this.#setMode(mode);
    this.#fill(boxes, counts);
    for (const box of boxes ? this.boxes : []) box.isExample = true;
    if (counts) this.#countsAreExample = true;
    else this.switches = new Switches(mode);
    this.#edited();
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
      if (![this.switches.mode, "pairs"].includes(mode)) this.switches = new Switches(mode);
      this.#edited();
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

  /** @param {Box} box */
  #beforeReplace(box) {
    if (box.content) this.#keepForUndo(this.mode);
    // Nobody means to score their own labels against the other half of an example.
    const other = this.#other(box);
    if (other.isExample) other.content = "";
  }

  /**
   * @param {Box} box
   * @param {boolean} replaced
   */
  #afterEdit(box, replaced) {
    const other = this.#other(box);
    if (replaced) this.switches.keepOnly(other.content ? other.side : null);
    this.#edited();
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
      this.switches.set("reference-column", second.value);
      this.switches.set("predicted-column", first.value);
    } else {
      const examples = [predicted.isExample, reference.isExample];
      this.#fill([predicted.content, reference.content]);
      [reference.isExample, predicted.isExample] = examples;
      this.switches.swap();
    }
    this.#edited();
  }

  #clear() {
    this.#keepForUndo(this.mode);
    if (this.mode === "pairs") this.#fill(undefined, ["", "", "", ""]);
    else {
      this.#fill(["", ""]);
      this.switches = new Switches(this.mode);
    }
    this.#edited();
    (this.mode === "pairs" ? this.#counts[0] : this.boxes[0].area).focus();
  }

  /** Call before the fields of a mode are overwritten. @param {string} mode */
  #keepForUndo(mode) {
    if (this.#holdsOwnInput(mode)) this.#previous = this.#snapshot();
  }

  /** @returns {Snapshot} */
  #snapshot() {
    return {
      mode: this.mode,
      boxes: this.boxes.map((box) => box.content),
      examples: this.boxes.map((box) => box.isExample),
      counts: this.#counts.map(({ value }) => value),
      own: this.#holdsOwnInput("labels") || this.#holdsOwnInput("pairs"),
      switches: new Switches(this.switches.mode, this.switches.flags),
    };
  }

  /** What Undo overwrites is kept in turn, so that it can never lose input. */
  #restore() {
    if (!this.#previous) return;
    const { mode, boxes, examples, counts, switches } = this.#previous;
    const current = this.#snapshot();
    this.#previous = current.own ? current : null;
    this.#setMode(mode);
    this.#fill(
      boxes,
      counts.every((count, at) => count === this.#counts[at].value) ? undefined : counts,
    );
    for (const [index, box] of this.boxes.entries()) box.isExample = examples[index];
    this.switches = switches;
    this.#edited();
    if (!this.#previous) find("#clear", HTMLElement).focus();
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

  #edited() {
    this.#undo.hidden = !this.#previous;
    this.#menu.value = "";
    find("#lesson", HTMLElement).replaceChildren();
    this.changed();
  }
}
