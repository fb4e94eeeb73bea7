/** Connects the page's parts. */

import { Scorer } from "./runtime/scorer.js";
import { restoring } from "./state/saved.js";
import { Store } from "./state/store.js";
import { enableControls } from "./ui/controls.js";
import { find } from "./ui/dom.js";
import { enableGrids } from "./ui/grids.js";
import { enableInputs } from "./ui/inputs.js";
import { enableMoving } from "./ui/moving.js";
import { enablePrinting } from "./ui/printing.js";
import { Result } from "./ui/result.js";
import { enableTakeaway } from "./ui/takeaway.js";

/** @param {string} id */
const data = (id) => JSON.parse(find(`#${id}`, HTMLElement).textContent ?? "");

const store = new Store(data("rules"));
const result = new Result();
const scorer = new Scorer(store, result);
const edit = enableControls(store, scorer);
enableInputs(store);
enableGrids();
enableTakeaway(store, scorer);
enablePrinting(store);
enableMoving((side, item, cluster) => {
  // A picture that is about to be redrawn may number its clusters differently.
  if (result.isCurrent && !find("#picture", HTMLElement).hasAttribute("aria-busy")) {
    edit({ how: "move", side, item, cluster });
  }
});

const saved = data("saved-input");
if (saved) store.dispatch(restoring(saved), saved.view);

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [name, exercise] = [link.get("example") ?? "", link.get("exercise") ?? ""];
  if (Object.hasOwn(store.rules.examples, name)) {
    store.dispatch({ type: "example", example: store.rules.examples[name] });
  } else if (/^[1-9]\d{0,5}$/.test(exercise)) {
    // Until Python has set the exercise, no other score must pass for its answer.
    if (result.isFirst) store.dispatch({ type: "clear" });
    edit({ how: "exercise", number: Number(exercise) });
  }
}
followLink();
addEventListener("hashchange", followLink);
