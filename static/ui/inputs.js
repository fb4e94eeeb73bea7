/** The controls around the input: they dispatch actions, and show the state. */

import { EMPTY } from "../state/input.js";
import { Box } from "./box.js";
import { find, on } from "./dom.js";

/** @typedef {import("../state/store.js").Store} Store */

/** @param {Store} store */
export function enableInputs(store) {
  const early = ["reference", "predicted"].map((side) => find(`#${side}`, HTMLTextAreaElement));
  const typedEarly = early.map((area) => (area.value === area.defaultValue ? null : area.value));
  const boxes = early.map(({ id }, at) => new Box(id, at, store));
  const menu = find("#examples", HTMLSelectElement);

  on("change", "[name=mode]", (radio) =>
    store.dispatch({ type: "mode", mode: radio.getAttribute("value") }),
  );
  on("change", "#examples", () =>
    store.dispatch({ type: "example", example: store.rules.examples[menu.value] }),
  );
  on("input", "#counts input", (field) => {
    const box = store.rules.modes[store.input.mode].counts.indexOf(field.id);
    const { value: text } = /** @type {HTMLInputElement} */ (field);
    store.dispatch({ type: "count", box, text, at: performance.now() });
  });
  on("change", "#more-files", (picker) => {
    const { files } = /** @type {HTMLInputElement} */ (picker);
    if (files?.length) store.dispatch({ type: "open", box: "more", files: [...files] });
    Object.assign(picker, { value: "" });
  });
  on("click", "#clear", () => {
    store.dispatch({ type: "clear" });
    const hasCounts = store.rules.modes[store.input.mode].counts.length;
    find(hasCounts ? "#counts input" : "#reference", HTMLElement).focus();
  });
  enableUndo(store);
  enableDropping(store);
  // On a slow link, a box can be typed in before this script has arrived.
  for (const [box, text] of typedEarly.entries()) {
    if (text !== null) store.dispatch({ type: "type", box, text, how: "all", isTyped: true });
  }
  store.subscribe((isInputChanged) => isInputChanged && render(store, boxes));
  render(store, boxes);
}

/** @param {Store} store */
function enableUndo(store) {
  for (const type of ["undo", "redo"]) on("click", `#${type}`, () => store.dispatch({ type }));
  on("keydown", "body", (_, event) => {
    const key = event.key?.toLowerCase();
    // Other fields, such as a search, have the browser's own undo.
    const isElsewhere =
      event.target instanceof Element &&
      event.target.matches("dialog *, .slot input:not([type=checkbox])");
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      isElsewhere ||
      !["z", "y"].includes(key)
    )
      return;
    event.preventDefault();
    store.dispatch({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
  });
}

/** A file is used wherever it is dropped, and never replaces the page. @param {Store} store */
function enableDropping(store) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    const target = event.target instanceof Element ? event.target.closest("[data-box]") : null;
    const { mode } = store.input;
    const room = store.rules.modes[mode].boxes.length;
    const box = target ? Number(target.getAttribute("data-box")) : undefined;
    // Pair counts have no box, and a contingency table has one. Further files can only be labels.
    store.dispatch({
      type: "open",
      files,
      box,
      mode: room === 2 || files.length === room ? mode : "labels",
    });
  });
}

/**
 * @param {Store} store
 * @param {Box[]} boxes
 */
function render({ input, sheet, history, rules }, boxes) {
  const mode = rules.modes[input.mode];
  const main = find("main", HTMLElement);
  Object.assign(main.dataset, {
    mode: input.mode,
    boxes: mode.boxes.length && sheet.boxes.length > 2 ? "many" : mode.boxes.length,
  });
  find(`[name=mode][value=${input.mode}]`, HTMLInputElement).checked = true;
  for (const [at, box] of boxes.entries()) {
    box.render(mode.boxes[at] ? sheet.boxes[at] : EMPTY, mode.boxes[at] ?? { label: "", hint: "" });
  }
  for (const [at, id] of mode.counts.entries()) {
    const field = find(`#${id}`, HTMLInputElement);
    if (field.value !== sheet.boxes[at].text) field.value = sheet.boxes[at].text;
  }
  find("#undo", HTMLElement).setAttribute("aria-disabled", String(!history.past.length));
  find("#redo", HTMLElement).setAttribute("aria-disabled", String(!history.future.length));

  const example = sheet.edits ? undefined : sheet.example;
  find("#examples", HTMLSelectElement).value = example?.name ?? "";
  const link = Object.assign(document.createElement("a"), { href: `#example=${example?.name}` });
  link.append("Link");
  link.setAttribute("aria-label", "Link to this example");
  // A teacher's note stays while the class edits the example.
  const lesson = sheet.example && !sheet.example.name ? sheet.example.lesson : example?.lesson;
  find("#lesson", HTMLElement).replaceChildren(
    lesson ? `${lesson} ` : "",
    example?.name ? link : "",
  );
}
