/** Acts on the controls that Python draws. Each says in a data attribute what it changes. */

import { isEmpty } from "../state/input.js";
import { find, on } from "./dom.js";

const RESIZED_AFTER = 150;

/**
 * @param {import("../state/store.js").Store} store
 * @param {import("../runtime/scorer.js").Scorer} scorer
 */
export function enableControls(store, scorer) {
  /** Python works out the action. @param {Record<string, unknown>} details */
  async function edit(details) {
    const action = await scorer.actionFor(details);
    if (action) store.dispatch(action);
  }
  /** @param {Element} control */
  const entered = (control) => /** @type {HTMLInputElement} */ (control).value;

  on("click", "[data-set], [data-view], [data-act]", ({ dataset: { set, view, act } }) => {
    const shown = view ? JSON.parse(view) : {};
    if (set || act)
      store.dispatch(
        set ? { type: "set", changes: JSON.parse(set) } : JSON.parse(act ?? ""),
        shown,
      );
    else store.show(shown);
    if (shown.tab) bringTabsIntoView();
  });
  on("change", "[data-option]", (control) => {
    const value = control instanceof HTMLSelectElement ? control.value || null : entered(control);
    store.dispatch({ type: "set", changes: { [control.dataset.option ?? ""]: value } });
  });
  on("change", "[data-edit]", (control) =>
    edit({ ...JSON.parse(control.dataset.edit ?? ""), value: entered(control) }),
  );
  on("change", "[data-entered]", (field) =>
    store.show({ [field.dataset.entered ?? ""]: entered(field) }),
  );
  on("input", "[data-typed]", (field) => {
    store.show({ [field.dataset.typed ?? ""]: entered(field), [field.dataset.resets ?? ""]: null });
  });
  on("click", "[data-exercise]", ({ dataset }) =>
    edit({ how: "exercise", number: Number(dataset.exercise) }),
  );
  on("click", "[data-print]", () => print());
  on("click", "#swap", () => {
    // Only Python knows which two columns of a single table are the sides.
    const isOneInput = store.sheet.boxes.filter((each) => !isEmpty(each)).length === 1;
    if (isOneInput) edit({ how: "swap" });
    else store.dispatch({ type: "swap" });
  });
  on("click", "#retry", () => scorer.update(true));
  on("click", "#cancel", () => {
    scorer.cancel();
    document.getElementById("retry")?.focus();
  });
  on(
    "keydown",
    "body",
    (_, { key }) => key === "Escape" && store.view.items && store.show({ items: null }),
  );
  on("keydown", "[role=tab]", (tab, event) => {
    const tabs = [...find("#tabs", HTMLElement).children];
    const at = tabs.indexOf(tab);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    const next = /** @type {HTMLElement} */ (tabs.at(to));
    next.focus();
    next.click();
  });
  followWidth(store);
  return edit;
}

/** Whatever a click opens must be in view. */
function bringTabsIntoView() {
  const { top } = find("#tabs", HTMLElement).getBoundingClientRect();
  if (top < 0 || top > 0.7 * innerHeight) find("#tabs", HTMLElement).scrollIntoView();
}

/** Python lays the charts out, so it is told how much room there is. @param {import("../state/store.js").Store} store */
function followWidth(store) {
  const measure = () => String(find("#views", HTMLElement).clientWidth);
  store.view = { ...store.view, width: measure() };
  let waiting = 0;
  new ResizeObserver(() => {
    clearTimeout(waiting);
    waiting = window.setTimeout(
      () => measure() !== store.view.width && store.show({ width: measure() }),
      RESIZED_AFTER,
    );
  }).observe(find("#views", HTMLElement));
}
