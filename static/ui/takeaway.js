/** Copying, downloading and saving the page. */

import { copyOfPage, unpacked } from "../runtime/payload.js";
import { toSaved } from "../state/saved.js";
import { find, on } from "./dom.js";
import { toast } from "./toast.js";

/** @type {Record<string, string>} */
const TYPES = {
  json: "application/json",
  csv: "text/csv",
  svg: "image/svg+xml",
  html: "text/html",
};
const MOST_SAVED = 50_000_000;

/**
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Error} error */
const tell = (error) => toast(error.message);

/**
 * @param {import("../state/store.js").Store} store
 * @param {import("../runtime/scorer.js").Scorer} scorer
 */
export function enableTakeaway(store, scorer) {
  /**
   * @param {string} name
   * @param {string} type
   */
  async function exported(name, type) {
    const reply = await scorer.ask({ kind: "export", name }, "Making the export…");
    if (reply?.text === undefined) throw new Error(reply?.refusal ?? "The export was stopped.");
    return new File([reply.text], reply.name, { type });
  }

  on("click", "[data-download]", ({ dataset: { download: name = "" } }) => {
    exported(name, TYPES[name.split(".")[1]]).then((file) => download(file, file.name), tell);
  });
  on("click", "[data-copy]", async ({ dataset: { copy: name = "" } }) => {
    const file = exported(name, "text/plain");
    try {
      // Safari allows the write only within the click, so it is given a promise of the text.
      if (self.ClipboardItem)
        await navigator.clipboard.write([new ClipboardItem({ "text/plain": file })]);
      else await navigator.clipboard.writeText(await (await file).text());
      toast("Copied.");
    } catch {
      file.then((made) => {
        download(made, made.name);
        toast("The browser refused the clipboard, so this was downloaded instead.");
      }, tell);
    }
  });
  on("click", "#save", () =>
    copyOfPage().then((file) => download(file, "fowlkes-mallows.html"), tell),
  );

  const dialog = find("#saving", HTMLDialogElement);
  on("click", "#save-input", () => dialog.showModal());
  on("click", "#saving-cancel", () => dialog.close());
  on("click", "#saving-confirm", async () => {
    dialog.close();
    const size = store.sheet.boxes.reduce(
      (sum, { head, file }) => sum + (file?.size ?? head?.length ?? 0),
      0,
    );
    if (size > MOST_SAVED) return toast("This input is past the limit of 50 MB for a saved copy.");
    toSaved(store, find("#note", HTMLTextAreaElement).value)
      .then(copyOfPage)
      .then((file) => download(file, "fowlkes-mallows-with-input.html"), tell);
  });
  on("click", "#licences", async (details) => {
    find("pre", HTMLElement, details).textContent ||= new TextDecoder().decode(
      await unpacked("licences"),
    );
  });
}
