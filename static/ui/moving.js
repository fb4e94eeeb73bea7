/** Moving an item to another cluster: by dragging, by two clicks, or by the arrow keys. */

import { on } from "./dom.js";

/** @type {Record<string, "previousElementSibling" | "nextElementSibling">} */
const NEIGHBOURS = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" };
const DRAG_AFTER = 5;

/** @param {(side: number, item: number, cluster: string) => void} move */
export function enableMoving(move) {
  // Whether the latest press was a drag, whose click is then not a choice.
  let dragged = false;

  /** @param {HTMLElement | null} chip */
  function choose(chip) {
    for (const each of document.querySelectorAll("button.chip")) {
      each.setAttribute("aria-pressed", String(each === chip));
    }
    // While dragging, the targets must not move.
    for (const cluster of dragged ? [] : document.querySelectorAll(".cluster")) {
      const isBeside = cluster.closest(".grouping")?.contains(chip) && !cluster.contains(chip);
      cluster.classList.toggle("open", Boolean(isBeside));
    }
  }

  /** @param {Element | null | undefined} cluster */
  function chosenFor(cluster) {
    return cluster?.closest(".grouping")?.querySelector(".chip[aria-pressed=true]");
  }

  /** @param {Element | null | undefined} cluster */
  function moveTo(cluster) {
    const chip = chosenFor(cluster);
    for (const each of document.querySelectorAll(".cluster.open")) each.classList.remove("open");
    choose(null);
    if (!(chip instanceof HTMLElement && cluster instanceof HTMLElement) || cluster.contains(chip))
      return;
    const side = cluster.closest(".grouping")?.getAttribute("data-grouping");
    chip.focus();
    move(Number(side), Number(chip.dataset.item), cluster.dataset.cluster ?? "");
  }

  on("click", ".cluster", (cluster, { target, detail }) => {
    if (dragged && detail) return;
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
  // Pointer events, because native dragging works neither by touch nor, in Firefox, on buttons.
  on("pointerdown", ".cluster", (_, down) => {
    const chip = down.target;
    dragged = false;
    if (down.button || !(chip instanceof HTMLButtonElement && chip.matches(".chip"))) return;
    chip.setPointerCapture(down.pointerId);
    chip.onpointermove = ({ pageX, pageY }) => {
      const [x, y] = [pageX - down.pageX, pageY - down.pageY];
      dragged ||= Math.hypot(x, y) > DRAG_AFTER;
      if (!dragged) return;
      choose(chip);
      chip.style.translate = `${x / (chip.currentCSSZoom ?? 1)}px ${y / (chip.currentCSSZoom ?? 1)}px`;
    };
    chip.onpointerup = chip.onpointercancel = ({ type, clientX, clientY }) => {
      chip.onpointermove = chip.onpointerup = chip.onpointercancel = null;
      chip.style.translate = "";
      const under = type === "pointerup" ? document.elementFromPoint(clientX, clientY) : null;
      if (dragged) moveTo(under?.closest(".cluster"));
    };
  });
}
