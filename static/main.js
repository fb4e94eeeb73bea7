/** Connects the page's parts. */

import { find, on } from "./dom.js";
import { enableGrids } from "./grids.js";
import { Inputs } from "./inputs.js";
import { enableMoving } from "./moving.js";
import { arrived } from "./payload.js";
import { Scorer } from "./scorer.js";
import { enableTakeaway } from "./takeaway.js";

const inputs = new Inputs(() => scorer.update());
const scorer = new Scorer(inputs);
if (!inputs.boxes.every((box) => box.isExample)) inputs.typedEarly();

function showLinkedExample() {
  inputs.showExample(new URLSearchParams(location.hash.slice(1)).get("example") ?? "");
}
showLinkedExample();
addEventListener("hashchange", showLinkedExample);

on("change", "[data-option]", (control) => {
  const field = /** @type {HTMLInputElement} */ (control);
  if (field.reportValidity()) inputs.setFlag(field.dataset.option ?? "", field.value);
});
on("click", "[data-set]", ({ dataset }) => inputs.setFlag(dataset.set ?? "", dataset.value ?? ""));
on("click", "[data-view]", ({ dataset }) => {
  scorer.ask({ kind: "show", name: dataset.view, value: dataset.value });
});
on("click", "#licences", async (details) => {
  find("pre", HTMLElement, details).textContent ||= (await arrived("licences")).textContent;
});

// A file dropped beside a box must not replace the page, and the input with it.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}

enableGrids();
enableTakeaway(scorer);
enableMoving(async (side, item, cluster) => {
  // A picture that is about to be redrawn may number its clusters differently.
  if (find("#picture", HTMLElement).ariaBusy) return;
  const reply = await scorer.ask({ kind: "move", side, item, cluster });
  if (reply) inputs.rewrite(side, reply.text);
});
