/** A text area prints badly, so its text is copied into plain elements that can flow. */

import { find } from "./dom.js";

const MOST_CHARACTERS = 6_000;
// Lines shorter than this, with no separator, are one label each, and are set side by side.
const LONGEST_LABEL = 40;

/** @param {import("../state/store.js").Store} store */
export function enablePrinting(store) {
  addEventListener("beforeprint", () => {
    // A sheet of exercises prints alone.
    document.body.toggleAttribute(
      "data-sheet",
      document.querySelector("#practice:not([hidden]) .sheet") !== null,
    );
    for (const [at, side] of ["reference", "predicted"].entries()) {
      const { head = "", text = "" } = store.sheet.boxes[at] ?? {};
      const whole = (head + text).trimEnd();
      const lines = whole.slice(0, MOST_CHARACTERS).split("\n");
      const isList =
        store.input.mode === "labels" &&
        lines.every((line) => line.length < LONGEST_LABEL && !/[,;\t]/.test(line));
      const rest = whole.length > MOST_CHARACTERS ? " … (the rest is not printed)" : "";
      find(`#${side}-box .printed`, HTMLElement).textContent =
        lines.join(isList ? ", " : "\n") + rest;
    }
  });
}
