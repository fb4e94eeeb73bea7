/** Moving an item to another cluster: by dragging, by two clicks, or by the arrow keys. */

import { on } from "./dom.js";

/** @type {Record<string, "previousElementSibling" | "nextElementSibling">} */
const NEIGHBOURS = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" };

/** @param {(side: number, item: number, cluster: string) => void} move */
export function enableMoving(move) {
  /** @param {HTMLElement | null} chip */
  function choose(chip) {
    for (const each of document.querySelectorAll("button.chip")) {
      each.setAttribute("aria-pressed", String(each === chip));
    }
  }

  /** @param {Element | null | undefined} cluster */
  function chosenFor(cluster) {
    return cluster?.closest(".grouping")?.querySelector(".chip[aria-pressed=true]");
  }

  /** @param {Element | null | undefined} cluster */
  function moveTo(cluster) {
    const chip = chosenFor(cluster);
    choose(null);
    if (!(chip instanceof HTMLElement && cluster instanceof HTMLElement) || cluster.contains(chip))
      return;
    const side = cluster.closest(".grouping")?.getAttribute("data-grouping");
    chip.focus();
    move(Number(side), Number(chip.dataset.item), cluster.dataset.cluster ?? "");
  }

  on("click", ".cluster", (cluster, { target }) => {
    if (!(target instanceof HTMLElement && target.matches("button.chip"))) moveTo(cluster);
    else choose(target.getAttribute("aria-pressed") === "true" ? null : target);
  });
  on("keydown", "button.chip", (chip, event) => {
    if (event.key === "Escape") choose(null);
    if (!(event.key in NEIGHBOURS)) return;
    event.preventDefault();
    choose(chip);
    moveTo(chip.closest(".cluster")?.[NEIGHBOURS[event.key]]);
  });
  on("dragstart", "button.chip", (chip, event) => {
    event.dataTransfer?.setData("application/x-item", chip.id);
    choose(chip);
  });
  on("dragover", ".cluster", (cluster, event) => chosenFor(cluster) && event.preventDefault());
  on("drop", ".cluster", moveTo);
  on("dragend", "button.chip", () => choose(null));
}
