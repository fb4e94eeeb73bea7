/** A short message at the foot of the window. */

import { find } from "./dom.js";

const SHOWN_FOR = 4_000;
let hiding = 0;

/** @param {string} message */
export function toast(message) {
  const element = find("#toast", HTMLElement);
  element.textContent = message;
  clearTimeout(hiding);
  hiding = window.setTimeout(() => element.replaceChildren(), SHOWN_FOR);
}
