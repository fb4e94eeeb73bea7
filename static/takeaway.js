/** Copying and downloading. */

import { find, on } from "./dom.js";
import { pristineCopy } from "./payload.js";

/** @type {Record<string, string>} */
const TYPES = { json: "application/json", csv: "text/csv", svg: "image/svg+xml" };
let hiding = 0;

/** @param {string} message */
function toast(message) {
  const element = find("#toast", HTMLElement);
  element.textContent = message;
  clearTimeout(hiding);
  hiding = window.setTimeout(() => element.replaceChildren(), 4_000);
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./scorer.js").Scorer} scorer */
export function enableTakeaway(scorer) {
  /**
   * @param {string} name
   * @param {string} type
   */
  async function exported(name, type) {
    const reply = await scorer.ask({ kind: "export", name });
    if (!reply?.text) throw new Error(reply?.refusal ?? "There is no current score yet.");
    return new Blob([reply.text], { type });
  }

  on("click", "[data-download]", ({ dataset: { download: name = "" } }) => {
    exported(name, TYPES[name.split(".")[1]]).then(
      (file) => download(file, `fowlkes-mallows-${name}`),
      (error) => toast(error.message),
    );
  });
  on("click", "[data-copy]", async ({ dataset: { copy: name = "" } }) => {
    const text = exported(name, "text/plain");
    try {
      // Safari allows the write only within the click, so it is given a promise of the text.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
      toast("Copied.");
    } catch {
      text.then(
        (file) => {
          download(file, `fowlkes-mallows-${name}`);
          toast("The browser refused the clipboard, so this was downloaded instead.");
        },
        (error) => toast(error.message),
      );
    }
  });
  on("click", "#save", () => {
    pristineCopy().then(
      (file) => download(file, "fowlkes-mallows.html"),
      (error) => toast(error.message),
    );
  });
}
