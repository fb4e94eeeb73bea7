/** Arrow keys in the pair grid and the charts, and what pointing at a pair shows. */

import { on } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {HTMLElement} cell */
const placeOf = (cell) => (cell.dataset.at ?? "").split(",").map(Number);

/** @param {HTMLElement | null} pair */
export function explain(pair) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const reason = document.getElementById("pair-reason");
  if (reason) reason.textContent = pair?.getAttribute("aria-label") ?? "";
  if (!pair) return;
  const related = [
    `[data-count=${pair.className}]`,
    ...placeOf(pair).map((at) => `[data-item="${at}"]`),
  ];
  for (const element of document.querySelectorAll(related.join())) element.classList.add("lit");
}

export function enableGrids() {
  on("keydown", "[data-grid] [data-at]", (cell, event) => {
    if (event.key in STEPS) {
      const place = placeOf(cell).map((at, axis) => at + STEPS[event.key][axis]);
      const next = cell.closest("[data-grid]")?.querySelector(`[data-at="${place}"]`);
      /** @type {HTMLElement | null | undefined} */ (next)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else return;
    event.preventDefault();
  });
  // A grid is one tab stop: the cell that had the focus last.
  on("focusin", "[data-grid] [data-at]", (cell) => {
    for (const stop of cell.closest("[data-grid]")?.querySelectorAll('[tabindex="0"]') ?? []) {
      stop.setAttribute("tabindex", "-1");
    }
    cell.setAttribute("tabindex", "0");
  });
  on("focusin", ".pairs [data-at]", explain);
  on("pointerover", ".pairs [data-at]", explain);
  on("focusout", ".pairs [data-at]", () => explain(null));
  on("pointerout", ".pairs [data-at]", () =>
    explain(document.querySelector(".pairs [data-at]:focus")),
  );
}
